//! The flourish at the end of a game: the discs are counted out, side against side, or a captured
//! king falls. Afterwards everything goes back to its square.

use std::f32::consts::PI;

use bevy::prelude::*;
use tabuleiro_rules::disc::Position;
use tabuleiro_rules::{Ending, Rules, Seat, Side};

use super::geometry::{DISC_THICKNESS, Geometry, place_of};
use super::pieces::OnBoard;
use super::{Furniture, Scene, tally};
use crate::base::{Phase, Play, Settings, Sound};
use crate::play::{Happened, Hold, Purpose, Session};
use crate::scene::{Glance, Motion, Moving};
use crate::ui::AnyPress;

/// Seconds before the first piece moves, and for the longer of the two counts.
const BREATH: f32 = 0.35;
const COUNT: f32 = 2.0;
/// Seconds for one piece's way, for the look at them all, and for their way back.
const FLIGHT: f32 = 0.4;
const LOOK: f32 = 0.9;
const RETURN: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_game.in_set(Scene::Trays));
    app.add_systems(
        Update,
        perform
            .run_if(resource_exists::<Geometry>)
            .in_set(Phase::Animate),
    );
}

#[derive(Component, Default)]
#[require(Furniture, Moving, Glance)]
pub(crate) struct Finale {
    /// Empty until the last move's pieces have settled.
    parts: Vec<Part>,
    clock: f32,
}

/// What one piece does.
struct Part {
    piece: Entity,
    /// For whom it counts; a king counts for nobody.
    side: Option<Side>,
    home: Transform,
    goal: Transform,
    start: f32,
}

impl Part {
    fn share(&self, clock: f32) -> f32 {
        ((clock - self.start) / FLIGHT).clamp(0.0, 1.0)
    }
}

impl Finale {
    /// The discs that each side has had counted so far, while the count goes on.
    pub(super) fn counted(&self) -> Option<[u32; 2]> {
        let landed = |side| {
            self.parts
                .iter()
                .filter(|it| it.side == Some(side) && it.share(self.clock) == 1.0)
                .count()
        };
        let counts = Side::BOTH.map(|side| landed(side) as u32);
        (1..self.parts.len())
            .contains(&(counts.iter().sum::<u32>() as usize))
            .then_some(counts)
    }
}

fn follow_game(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    (session, purpose, settings, press): (
        Res<Session>,
        Res<State<Purpose>>,
        Res<Settings>,
        AnyPress,
    ),
    (finales, mut poses): (
        Query<(Entity, &Finale)>,
        Query<&mut Transform, With<OnBoard>>,
    ),
) {
    let news = happened
        .read()
        .filter(|it| !matches!(it, Happened::Amended))
        .last();
    for (entity, finale) in finales.iter().filter(|_| news.is_some() || press.is_made()) {
        commands.entity(entity).despawn();
        for part in &finale.parts {
            if let Ok(mut pose) = poses.get_mut(part.piece) {
                *pose = part.home;
            }
        }
    }
    let ending = session
        .position()
        .as_disc()
        .and_then(Position::outcome)
        .map(|it| it.ending);
    let is_played_out = matches!(news, Some(Happened::Played(_)))
        && ending.is_some_and(|it| it != Ending::Resigned);
    if is_played_out && *purpose == Purpose::Play && !settings.reduces_motion() {
        commands.spawn(Finale::default());
    }
}

/// Each side fills the places of the discs that count from its own end, a disc for a disc.
fn cast(
    position: &Position,
    geometry: Geometry,
    on_board: &Query<(Entity, &OnBoard, Has<Moving>)>,
) -> Vec<Part> {
    let part = |place: IVec2, side, goal, start| {
        let (piece, ..) = on_board.iter().find(|it| it.1.place == place)?;
        Some(Part {
            piece,
            side,
            home: geometry.resting(place),
            goal,
            start,
        })
    };
    let seats = Seat::ALL.into_iter().take(position.seats());
    let captured = seats.filter(|&seat| position.free_around_king(seat).is_empty());
    let fall = |place: IVec2| {
        let rest = geometry.resting(place);
        // Toward the middle, and onto the discs that have caught it.
        let inward = (-rest.translation).with_y(0.0).normalize_or(Vec3::X);
        let lying = Transform::from_translation(rest.translation + Vec3::Y * 0.28 + inward * 0.08);
        part(
            place,
            None,
            lying.with_rotation(Quat::from_axis_angle(Vec3::Y.cross(inward), 1.45)),
            2.0 * BREATH,
        )
    };
    let mut parts: Vec<_> = captured
        .filter_map(|seat| fall(place_of(position.king(seat)?)))
        .collect();

    let mut discs: Vec<_> = tally::scorers(position).collect();
    discs.sort_by_key(|(place, _)| (place.y, place.x));
    let of = |side: Side| discs.iter().filter(move |it| it.1 == side).count();
    let beat = (COUNT / of(Side::First).max(of(Side::Second)).max(1) as f32).min(0.12);
    for side in Side::BOTH {
        let own = discs
            .iter()
            .filter(|it| it.1 == side)
            .zip(&discs)
            .zip(0_u8..);
        parts.extend(own.filter_map(|((disc, slot), number)| {
            part(
                disc.0,
                Some(side),
                geometry.resting(slot.0),
                BREATH + beat * f32::from(number),
            )
        }));
        discs.reverse();
    }
    parts
}

fn perform(
    mut commands: Commands,
    finale: Single<(Entity, &mut Finale, &mut Glance)>,
    (session, geometry, hold, time): (Res<Session>, Res<Geometry>, Res<Hold>, Res<Time>),
    (on_board, mut poses): (
        Query<(Entity, &OnBoard, Has<Moving>)>,
        Query<&mut Transform, With<OnBoard>>,
    ),
    mut sounds: MessageWriter<Play>,
) {
    let (entity, mut finale, mut glance) = finale.into_inner();
    if finale.parts.is_empty() {
        if on_board.iter().all(|(.., is_moving)| !is_moving) {
            // A move that the tutor questions may yet be taken back.
            let position = session.position().as_disc().filter(|_| !hold.0);
            finale.parts = position.map_or(Vec::new(), |it| cast(it, *geometry, &on_board));
            if finale.parts.is_empty() {
                commands.entity(entity).despawn();
            }
        }
        return;
    }
    let before = finale.clock;
    finale.clock += time.delta_secs();
    let (parts, clock) = (&finale.parts, finale.clock);
    let end = parts.iter().map(|it| it.start).fold(0.0, f32::max) + FLIGHT + LOOK;
    *glance = Glance::at(clock / (end + 0.3));
    for part in parts {
        let (share, distance) = (
            part.share(clock),
            part.home.translation.distance(part.goal.translation),
        );
        if share == 1.0 && part.share(before) < 1.0 {
            let rising = Play {
                sound: Sound::Place,
                volume: 0.6,
                pitch: 1.0 + 0.3 * part.start,
            };
            sounds.write(part.side.map_or(Sound::Knock.into(), |_| rising));
        }
        if clock > end {
            let back = Motion::to(part.home, RETURN)
                .lifted(0.22 * distance)
                .sounding(Sound::Place);
            commands.entity(part.piece).try_insert(back);
        } else if let Ok(mut pose) = poses.get_mut(part.piece) {
            // It lands on top of a disc that has not left yet, and sinks as that one goes.
            let tenant = parts
                .iter()
                .find(|it| it.home == part.goal && it.piece != part.piece);
            let perch = tenant.map_or(0.0, |it| {
                DISC_THICKNESS * (1.0 - 3.0 * it.share(clock)).max(0.0)
            });
            let eased = EaseFunction::SmoothStep.sample_clamped(share);
            let hop =
                f32::from(part.side.is_some()) * (0.35 + 0.15 * distance) * (PI * share).sin();
            pose.translation = part
                .home
                .translation
                .lerp(part.goal.translation + Vec3::Y * perch, eased)
                + Vec3::Y * hop;
            pose.rotation = part.home.rotation.slerp(part.goal.rotation, eased);
        }
    }
    if clock > end {
        commands.entity(entity).despawn();
    }
}
