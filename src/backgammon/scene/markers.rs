//! What is drawn on the case to help: checkers that can move, their targets, the last play, a hint.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{Action, BAR, Board, Event, OFF, Step};

use super::case::is_open;
use super::checkers::{Checker, shown_board};
use super::woodwork::spike;
use super::{Furniture, Layer, looks};
use crate::backgammon::geometry::{CHECKER_RADIUS, CHECKER_THICKNESS, POINT_LENGTH};
use crate::backgammon::picking::PickCursor;
use crate::backgammon::{Case, Entry, Exhibit, events, position};
use crate::coach::Overlay;
use crate::computer::Hint;
use crate::dice::Toss;
use crate::input::Device;
use crate::schedule::Screen;
use crate::session::{Purpose, Session};
use crate::settings::Settings;
use crate::table::shapes::Shape;
use crate::table::{Lettering, Materials, Moving};
use crate::ui::Focus;

const AMBER: Srgba = Srgba::rgb(0.96, 0.56, 0.14);
const GOLD: Srgba = Srgba::rgb(1.0, 0.82, 0.25);
const MINT: Srgba = Srgba::rgb(0.3, 0.85, 0.55);
const SKY: Srgba = Srgba::rgb(0.3, 0.78, 1.0);
const LIME: Srgba = Srgba::rgb(0.55, 1.0, 0.62);
const ALARM: Srgba = Srgba::rgb(1.0, 0.3, 0.24);

pub(super) fn plugin(app: &mut App) {
    let markers = of_position
        .pipe(of_entry)
        .pipe(of_advice)
        .pipe(of_editor)
        .pipe(show_markers);
    app.add_systems(Update, markers.run_if(is_open).in_set(Layer::Markers));
}

/// A kind of marker. Places are in the mover's numbering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// On a checker that can move from this place.
    Movable(u8),
    /// Over a place that the checker can reach, and where it would lie there.
    Target(u8),
    Landing,
    Cursor,
    /// Where a checker of the last play was, and on it where it is.
    Departed,
    Arrived,
    /// An arrow for one step of a hint, this far.
    Hint(Vec3),
    /// The same for a play that the coach recommends, and for one that it faults.
    Good(Vec3),
    Bad(Vec3),
    Highlight(u8),
    /// How many checkers a tall stack of this side's has.
    Count(Side, u8),
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Marker(pub Mark, Transform);

type Resting<'w, 's> = Query<'w, 's, (&'static Checker, &'static Transform), Without<Moving>>;

impl Marker {
    fn at(mark: Mark, middle: Vec3) -> Marker {
        Marker(mark, Transform::from_translation(middle))
    }

    /// On a checker, once it has come to rest.
    fn on(mark: Mark, resting: &Resting, side: Side, place: u8, number: u8) -> Option<Marker> {
        let is_it = |it: &Checker| (it.side, it.place, it.index + 1) == (side, place, number);
        let (_, pose) = resting.iter().find(|(checker, _)| is_it(checker))?;
        (place != OFF).then(|| Marker::at(mark, pose.translation))
    }
}

fn of_position(
    (session, case, entry, exhibit): (Res<Session>, Res<Case>, Res<Entry>, Res<Exhibit>),
    (settings, resting): (Res<Settings>, Resting),
) -> Vec<Marker> {
    let Some(board) = shown_board(&session, &entry, &exhibit) else {
        return Vec::new();
    };
    let mut markers = Vec::new();
    for side in Side::BOTH {
        for place in 1..=BAR {
            let count = board.count(side, place);
            if count > if place == BAR { 3 } else { 5 } {
                markers.extend(Marker::on(
                    Mark::Count(side, count),
                    &resting,
                    side,
                    place,
                    count,
                ));
            }
        }
    }
    if let Some((side, before)) = last_play(&session).filter(|_| settings.show_last_move) {
        for place in 1..=BAR {
            let (was, is) = (before.count(side, place), board.count(side, place));
            let left = (is..was).map(|index| case.checker(side, place, index).translation);
            markers.extend(left.map(|at| Marker::at(Mark::Departed, at)));
            let come = |number| Marker::on(Mark::Arrived, &resting, side, place, number);
            markers.extend((was + 1..=is).filter_map(come));
        }
    }
    markers
}

/// Who made the play that no roll has followed yet, and the board before it.
fn last_play(session: &Session) -> Option<(Side, &Board)> {
    let game = session.game();
    for ply in (0..game.ply()).rev() {
        match events(game.line()[ply].events()).next()? {
            Event::Moved { side, .. } => {
                return Some((side, game.position_at(ply).as_backgammon()?.board()));
            }
            Event::Shaking(_)
            | Event::Rolled { .. }
            | Event::OpeningRolled { .. }
            | Event::NewGame { .. } => break,
            _ => {}
        }
    }
    None
}

fn of_entry(
    In(mut markers): In<Vec<Marker>>,
    (case, entry, settings): (Res<Case>, Res<Entry>, Res<Settings>),
    (device, focus, screen): (Res<Device>, Res<Focus>, Res<State<Screen>>),
    (resting, tosses): (Resting, Query<(), With<Toss>>),
) -> Vec<Marker> {
    let waiting = tosses.is_empty() && *screen.get() == Screen::Table;
    let Some(draft) = entry.draft().filter(|_| waiting) else {
        return markers;
    };
    let (side, count) = (draft.side(), |place| {
        draft.board().count(draft.side(), place)
    });
    let aimed = match *device {
        _ if focus.has_page() || focus.is_on_panel() => None,
        Device::Mouse => entry.hovered,
        Device::Touch => None,
        Device::Keyboard | Device::Gamepad => entry.cursor,
    };
    if entry.selected().is_none() && settings.show_legal_moves {
        let ring = |from| Marker::on(Mark::Movable(from), &resting, side, from, count(from));
        markers.extend(entry.sources().filter_map(ring));
    }
    let from = entry
        .selected()
        .or(aimed.filter(|_| settings.show_legal_moves));
    for target in from.map_or(&[][..], |from| entry.targets(from)) {
        let landing = case.checker(side, target.to, count(target.to)).translation;
        markers.push(Marker(Mark::Target(target.to), case.foot(side, target.to)));
        markers.extend((target.to != OFF).then(|| Marker::at(Mark::Landing, landing)));
    }
    let steered = !device.points() || entry.selected().is_some();
    if let Some(place) = aimed.filter(|place| steered && entry.stops().contains(place)) {
        let index = count(place) - u8::from(entry.selected().is_none());
        let at = case.checker(side, place, index).translation;
        markers.push(Marker::at(
            Mark::Cursor,
            at + Vec3::Y * f32::from(place == OFF) * 0.4,
        ));
    }
    markers
}

fn of_advice(
    In(mut markers): In<Vec<Marker>>,
    (session, case, exhibit, hint): (Res<Session>, Res<Case>, Res<Exhibit>, Res<Hint>),
    (overlay, entry): (Res<Overlay>, Res<Entry>),
) -> Vec<Marker> {
    let lit = exhibit
        .during(&session)
        .into_iter()
        .flat_map(|it| &it.highlights);
    markers
        .extend(lit.map(|&(side, place)| Marker(Mark::Highlight(place), case.foot(side, place))));
    let arrows = |action| arrows(&session, *case, action);
    let hinted = arrows(hint.action()).into_iter();
    markers.extend(hinted.map(|(_, start, way)| Marker::at(Mark::Hint(way), start)));
    // The coach's arrows are for the position as it was before any checker was touched.
    if entry.can_take_back() || entry.selected().is_some() {
        return markers;
    }
    let (good, mut bad) = (arrows(overlay.good), arrows(overlay.bad));
    if !good.is_empty() {
        markers.retain(|marker| !matches!(marker.0, Mark::Movable(_)));
    }
    for (step, start, way) in good {
        // What both plays do is not the error.
        if let Some(shared) = bad.iter().position(|it| it.0 == step) {
            bad.remove(shared);
        }
        markers.push(Marker::at(Mark::Good(way), start));
    }
    markers.extend(
        bad.into_iter()
            .map(|(_, start, way)| Marker::at(Mark::Bad(way), start)),
    );
    markers
}

/// For each step of a play: its two places, where its arrow starts, and how far that goes.
fn arrows(
    session: &Session,
    case: Case,
    action: Option<tabuleiro_rules::Action>,
) -> Vec<([u8; 2], Vec3, Vec3)> {
    let action = action.and_then(|action| action.as_backgammon().copied());
    let (Some(Action::Play(play)), Some(position)) = (action, position(session)) else {
        return Vec::new();
    };
    let side = position.turn();
    let mut counts = *position.board().counts(side);
    let arrow = |step: &Step| {
        let (from, to) = (usize::from(step.from), usize::from(step.to));
        counts[from] = counts[from].saturating_sub(1);
        let start = case.checker(side, step.from, counts[from]).translation;
        let end = case.checker(side, step.to, counts[to]).translation;
        counts[to] += 1;
        (
            [step.from, step.to],
            start.with_y(start.y.max(0.62)),
            (end - start).with_y(0.0),
        )
    };
    play.steps().iter().map(arrow).collect()
}

fn of_editor(
    In(mut markers): In<Vec<Marker>>,
    (session, case, cursor, device): (Res<Session>, Res<Case>, Res<PickCursor>, Res<Device>),
) -> Vec<Marker> {
    let shown = cursor
        .0
        .filter(|_| session.purpose == Purpose::Editor && !device.points());
    markers.extend(shown.map(|it| {
        let first = case.checker(it.side, it.place, 0).translation;
        Marker::at(
            Mark::Cursor,
            first + Vec3::Y * f32::from(it.place == OFF) * 0.4,
        )
    }));
    markers
}

fn show_markers(
    In(wanted): In<Vec<Marker>>,
    mut commands: Commands,
    shown: Query<(Entity, &Marker)>,
    (case, materials, lettering): (Res<Case>, Res<Materials>, Res<Lettering>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (entity, _) in shown.iter().filter(|(_, marker)| !wanted.contains(marker)) {
        commands.entity(entity).despawn();
    }
    for &marker in wanted
        .iter()
        .filter(|&it| shown.iter().all(|(_, other)| other != it))
    {
        let material = match marker.0 {
            Mark::Count(..) => &lettering.ink,
            _ => &materials.marker,
        };
        let mesh = meshes.add(shape(marker.0, *case, &lettering));
        let look = (
            Mesh3d(mesh),
            MeshMaterial3d(material.clone()),
            NotShadowCaster,
        );
        commands.spawn((Furniture, marker, marker.1, look));
    }
}

fn shape(mark: Mark, case: Case, lettering: &Lettering) -> Shape {
    let (top, floor) = (
        Vec3::Y * (CHECKER_THICKNESS / 2.0 + 0.006),
        Vec3::NEG_Y * 0.09,
    );
    let ring = |width: f32| Shape::ring(CHECKER_RADIUS, CHECKER_RADIUS - width);
    let glow = |place: u8| match place {
        OFF => Shape::slab(Vec2::new(0.56, 2.3)).moved(Vec3::new(0.0, 0.012, -2.3)),
        BAR.. => Shape::slab(Vec2::new(0.55, 1.5)).moved(Vec3::new(0.0, 0.012, -1.4)),
        _ => spike(1.0, POINT_LENGTH + 0.15).moved(Vec3::Y * 0.012),
    };
    match mark {
        Mark::Movable(_) => ring(0.075).tinted(MINT).moved(top),
        Mark::Target(place) => glow(place).tinted(MINT.with_alpha(0.72)),
        Mark::Landing => ring(0.08).tinted(Srgba::WHITE.with_alpha(0.9)).moved(top),
        Mark::Cursor => Shape::ring(0.6, 0.45).tinted(GOLD).moved(top * 1.1),
        Mark::Departed => ring(0.05).tinted(AMBER.with_alpha(0.85)).moved(floor),
        Mark::Arrived => Shape::ring(0.33, 0.25).tinted(AMBER).moved(top),
        Mark::Hint(way) => edged_arrow(way, 1.0, SKY).moved(top * 1.5),
        Mark::Good(way) => edged_arrow(way, 1.0, LIME).moved(top * 1.5),
        Mark::Bad(way) => edged_arrow(way, 0.6, ALARM).moved(top * 1.2),
        Mark::Highlight(place) => glow(place).tinted(SKY.with_alpha(0.7)),
        Mark::Count(side, count) => (lettering.write(&count.to_string(), 0.44))
            .tinted(looks::colour_of(case, side.other()))
            .placed(Transform::from_translation(top * 1.2).with_rotation(case.facing())),
    }
}

/// An arrow with a dark edge, which shows on a point of any colour.
fn edged_arrow(way: Vec3, girth: f32, colour: Srgba) -> Shape {
    const HEAD: f32 = 0.46;
    let shaft = (way.length() - HEAD).max(0.1);
    let arrow = |edge: f32| {
        let half = Vec2::new(0.07 * girth, shaft / 2.0) + edge;
        Shape::from_iter([
            Shape::slab(half).moved(Vec3::NEG_Z * shaft / 2.0),
            spike(0.4 + 3.0 * edge, HEAD + 3.5 * edge).moved(Vec3::NEG_Z * (shaft - edge)),
        ])
    };
    let edge = arrow(0.03).tinted(Srgba::BLACK).moved(Vec3::NEG_Y * 0.004);
    Shape::from_iter([edge, arrow(0.0).tinted(colour)])
        .placed(Transform::IDENTITY.looking_to(way, Vec3::Y))
}
