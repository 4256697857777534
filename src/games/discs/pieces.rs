//! The things on the board. They go from whatever they show to what the position holds, so a move,
//! an undo, an edit and a new game are all the same thing here.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tabuleiro_rules::disc::{Event, Piece};

use super::geometry::{DISC_RADIUS, DISC_THICKNESS, FELT, Geometry, place_of};
use super::looks::{Detail, Looks};
use super::shown::{self, Thing};
use super::trays::Trays;
use super::{Furniture, Scene, carvings};
use crate::base::{Phase, Play, Settings, Sound};
use crate::play::{Happened, Marks, Session};
use crate::scene::shade::Contact;
use crate::scene::{Materials, Motion};

/// Seconds from the tray to the board, for one flip, and between one disc of a line and the next.
const TRAVEL: f32 = 0.42;
const FLIP: f32 = 0.42;
const WAVE: f32 = 0.09;
/// Seconds for a thing to appear from nowhere, and between things that leave a tray together.
const POP: f32 = 0.16;
const STAGGER: f32 = 0.008;

pub(super) fn plugin(app: &mut App) {
    let follow = follow_position.run_if(resource_exists::<Geometry>);
    app.add_systems(Update, follow.in_set(Scene::Pieces));
    app.add_systems(Update, fall_from_edge.after(Phase::Animate));
}

/// A thing that stands on a place, or is on its way there.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct OnBoard {
    pub place: IVec2,
    pub thing: Thing,
}

/// The second half of a flip that stops on the disc's edge: its new look, its pose and its fall.
#[derive(Component)]
struct OnEdge(Mesh3d, Transform, Motion);

#[derive(SystemParam)]
struct Hands<'w, 's> {
    commands: Commands<'w, 's>,
    geometry: Res<'w, Geometry>,
    materials: Res<'w, Materials>,
    settings: Res<'w, Settings>,
    trays: ResMut<'w, Trays>,
    looks: ResMut<'w, Looks>,
    meshes: ResMut<'w, Assets<Mesh>>,
}

fn follow_position(
    (session, marks): (Res<Session>, Res<Marks>),
    mut happened: MessageReader<Happened>,
    shown: Query<(Entity, &OnBoard)>,
    mut hands: Hands,
) {
    let flanked: Vec<_> = happened.read().flat_map(flanked).collect();
    if !(session.is_changed() || marks.is_changed() || hands.geometry.is_changed()) {
        return;
    }
    let mut leaving: Vec<_> = shown.iter().map(|(entity, &on)| (entity, on)).collect();
    let (mut coming, mut turning) = (Vec::new(), Vec::new());
    for (place, thing) in shown::wanted(&session, &marks) {
        let now = OnBoard { place, thing };
        let stays = |(_, was): &(_, OnBoard)| was.place == place && was.thing.is_same_body(thing);
        match leaving.iter().position(stays).map(|at| leaving.remove(at)) {
            None => coming.push(now),
            Some((entity, was)) if was != now || flanked.contains(&place) => {
                turning.push((entity, was.thing, now));
            }
            Some(_) => {}
        }
    }
    if hands.geometry.is_changed() {
        for on in coming {
            hands.spawn(on);
        }
        return;
    }

    // A single piece that comes or goes is where the wave of flips starts.
    let alone = |moved: &mut dyn Iterator<Item = &OnBoard>| {
        let mut pieces = moved.filter(|on| on.thing != Thing::Bonus);
        pieces.next().filter(|_| pieces.next().is_none()).copied()
    };
    let landed = alone(&mut coming.iter());
    let origin = landed.or(alone(&mut leaving.iter().map(|(_, on)| on)));
    let wait = if landed.is_some() { TRAVEL } else { 0.0 };
    for (entity, was, now) in turning {
        hands.turn(entity, was, now, origin.map(|on| on.place), wait);
    }
    for (order, on) in coming.into_iter().enumerate() {
        let moved = leaving.iter().position(|(_, was)| was.thing == on.thing);
        match (hands.trays.emptied.claim(on.thing), moved) {
            (Some(slot), _) => hands.bring(on, slot, order as f32 * STAGGER),
            (None, Some(moved)) => hands.step(leaving.remove(moved).0, on),
            (None, None) => hands.conjure(on),
        }
    }
    for (order, (entity, on)) in leaving.into_iter().enumerate() {
        hands.take_away(entity, on, order as f32 * STAGGER);
    }
}

/// The places of the discs that a move flanked. An immutable among them turns, and ends as it was.
fn flanked(happened: &Happened) -> Vec<IVec2> {
    let Happened::Played(events) = happened else {
        return Vec::new();
    };
    let flips = events.iter().flat_map(|event| match event.as_disc() {
        Some(Event::Flipped { flips, .. }) => flips.as_slice(),
        _ => &[],
    });
    flips.map(|flip| place_of(flip.square)).collect()
}

fn sound(sound: Sound, volume: f32) -> Play {
    Play {
        volume,
        ..sound.into()
    }
}

/// What a thing sounds like when it is set down on the felt.
fn sound_of(thing: Thing) -> Sound {
    match thing {
        Thing::Wall | Thing::Piece(Piece::King(_)) => Sound::Thud,
        Thing::Bonus | Thing::Joker => Sound::Coin,
        Thing::Piece(_) => Sound::Place,
    }
}

impl Hands<'_, '_> {
    fn spawn(&mut self, on: OnBoard) -> EntityCommands<'_> {
        let look = self
            .looks
            .of(on.thing, Detail::Full, &mut self.meshes, &self.materials);
        let radius = match on.thing {
            Thing::Wall => carvings::WALL,
            Thing::Bonus => carvings::COIN,
            Thing::Piece(Piece::King(_)) => 0.88 * DISC_RADIUS,
            _ => DISC_RADIUS,
        };
        let contact = Contact {
            is_square: on.thing == Thing::Wall,
            radius,
            height: DISC_THICKNESS / 2.0,
            floor: FELT,
        };
        self.commands.spawn((
            Furniture,
            on,
            look,
            contact,
            self.geometry.resting(on.place),
        ))
    }

    /// Takes hold of a thing, whatever it was doing.
    fn grasp(&mut self, entity: Entity, on: OnBoard) -> EntityCommands<'_> {
        let look = self
            .looks
            .of(on.thing, Detail::Full, &mut self.meshes, &self.materials);
        let mut held = self.commands.entity(entity);
        held.remove::<OnEdge>().insert((on, look));
        held
    }

    fn bring(&mut self, on: OnBoard, from: Transform, delay: f32) {
        let flight = Motion::to(self.geometry.resting(on.place), TRAVEL)
            .after(delay)
            .lifted(1.3)
            .sounding(sound(
                sound_of(on.thing),
                if delay == 0.0 { 1.0 } else { 0.2 },
            ));
        self.spawn(on).insert((from, flight));
    }

    fn conjure(&mut self, on: OnBoard) {
        let rest = self.geometry.resting(on.place);
        let growth = Motion::to(rest, POP).sounding(sound(sound_of(on.thing), 0.4));
        self.spawn(on)
            .insert((rest.with_scale(Vec3::splat(0.2)), growth));
    }

    /// A king hops to its square, and a disc slides.
    fn step(&mut self, entity: Entity, on: OnBoard) {
        let hops = matches!(on.thing, Thing::Piece(Piece::King(_)));
        let step = Motion::to(self.geometry.resting(on.place), TRAVEL)
            .lifted(if hops { 0.4 } else { 0.02 })
            .sounding(sound(sound_of(on.thing), if hops { 1.0 } else { 0.45 }));
        self.grasp(entity, on).insert(step);
    }

    fn take_away(&mut self, entity: Entity, on: OnBoard, delay: f32) {
        let flight = match self.trays.filled.claim(on.thing) {
            Some(slot) if on.thing == Thing::Bonus => Motion::to(slot, 2.0 * TRAVEL)
                .after(0.6 * TRAVEL)
                .lifted(2.4)
                .turning(Vec3::X, 4.0 * PI)
                .sounding(Sound::Coin),
            Some(slot) => Motion::to(slot, TRAVEL)
                .after(delay)
                .lifted(1.1)
                .sounding(sound(Sound::Clack, 0.3)),
            None => {
                let rest = self.geometry.resting(on.place);
                Motion::to(rest.with_scale(Vec3::splat(0.2)), POP)
            }
        };
        self.grasp(entity, on)
            .remove::<OnBoard>()
            .insert(flight.vanishing());
    }

    /// The new face starts underneath, and the disc tumbles away from the origin of the wave.
    fn turn(&mut self, entity: Entity, was: Thing, on: OnBoard, origin: Option<IVec2>, wait: f32) {
        let rest = self.geometry.resting(on.place);
        let away = origin.map_or(Vec2::X, |origin| {
            ((on.place - origin) * self.geometry.way).as_vec2()
        });
        let steps = (away.abs().max_element() - 1.0).max(0.0);
        let axis = Vec3::new(away.y, 0.0, -away.x).normalize_or(Vec3::Z);
        let delay = wait + WAVE * steps;
        let click = Play {
            pitch: 1.0 + 0.07 * steps,
            ..Sound::Flip.into()
        };
        let grey = Thing::Piece(Piece::Grey);
        if (was == grey || on.thing == grey) && !self.settings.reduces_motion() {
            // Half a step: up on its edge, then back for a disc that turns grey, and on for the rest.
            let edge = |way: f32| {
                Transform::from_translation(rest.translation + Vec3::Y * (DISC_RADIUS + 0.05))
                    .with_rotation(Quat::from_axis_angle(axis, way * FRAC_PI_2))
            };
            let (way, pause) = if was == grey {
                (-1.0, 0.0)
            } else {
                (1.0, 0.14)
            };
            let fall = Motion::to(rest, FLIP / 2.0).after(pause).sounding(click);
            let (mesh, _) =
                self.looks
                    .of(on.thing, Detail::Full, &mut self.meshes, &self.materials);
            let rise = Motion::to(edge(1.0), FLIP / 2.0).after(delay);
            let second_half = OnEdge(mesh, edge(way), fall);
            self.commands.entity(entity).insert((on, rise, second_half));
            return;
        }
        // An immutable spins further than the others, to no effect.
        let (seconds, lift, angle) = if was == on.thing {
            (1.7 * FLIP, 0.9, 4.0 * PI)
        } else {
            (FLIP, 0.62, PI)
        };
        let turn = Motion::to(rest, seconds)
            .after(delay)
            .lifted(lift)
            .turning(axis, angle)
            .sounding(click);
        self.grasp(entity, on).insert((rest, turn));
    }
}

fn fall_from_edge(mut commands: Commands, discs: Query<(Entity, &OnEdge), Without<Motion>>) {
    for (entity, OnEdge(mesh, pose, fall)) in &discs {
        commands
            .entity(entity)
            .remove::<OnEdge>()
            .insert((mesh.clone(), *pose, fall.clone()));
    }
}
