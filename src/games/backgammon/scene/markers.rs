//! What is drawn on the case to help: checkers that can move, their targets, the last play, a hint.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::Phase as Moment;
use tabuleiro_rules::backgammon::{Action, BAR, Board, Event, OFF, Step};

use super::case::is_open;
use super::checkers::Checker;
use super::marks::{Mark, shape};
use super::{Furniture, Layer, shown_board};
use crate::base::{Device, Screen, Settings};
use crate::games::backgammon::entry::Entry;
use crate::games::backgammon::picking::PickCursor;
use crate::games::backgammon::{Case, events, position};
use crate::play::{Hint, Marks, Purpose, Session, Spot};
use crate::scene::{Lettering, Materials, Moving, Toss};
use crate::ui::Focus;

pub(super) fn plugin(app: &mut App) {
    let markers = of_position
        .pipe(of_entry)
        .pipe(of_advice)
        .pipe(of_editor)
        .pipe(show_markers);
    app.add_systems(Update, markers.run_if(is_open).in_set(Layer::Markers));
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Marker(pub Mark, Transform);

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
    (session, case, entry, marks): (Res<Session>, Res<Case>, Res<Entry>, Res<Marks>),
    (settings, resting): (Res<Settings>, Resting),
) -> Vec<Marker> {
    let Some(board) = shown_board(&session, &entry, &marks) else {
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
    // The position in which a game has ended is left clean.
    if matches!(
        position(session)?.phase(),
        Moment::BetweenGames | Moment::Over
    ) {
        return None;
    }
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
    (session, case, hint): (Res<Session>, Res<Case>, Res<Hint>),
    (marks, entry): (Res<Marks>, Res<Entry>),
) -> Vec<Marker> {
    for &(spot, _) in &marks.spots {
        if let Spot::Point(side, place) = spot {
            markers.push(Marker(Mark::Highlight(place), case.foot(side, place)));
        }
    }
    let arrows = |action| arrows(&session, *case, action);
    let hinted = arrows(hint.action()).into_iter();
    markers.extend(hinted.map(|(_, start, way)| Marker::at(Mark::Hint(way), start)));
    // These arrows are for the position as it was before any checker was touched.
    if entry.can_take_back() || entry.selected().is_some() {
        return markers;
    }
    let (good, mut bad) = (arrows(marks.good), arrows(marks.bad));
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
    (purpose, case): (Res<State<Purpose>>, Res<Case>),
    (cursor, device): (Res<PickCursor>, Res<Device>),
) -> Vec<Marker> {
    let shown = cursor
        .0
        .filter(|_| *purpose == Purpose::Editor && !device.points());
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
