//! What is drawn on the board to help: legal squares, the last move, a preview, a hint, the cursor.

use std::collections::HashMap;

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use tabuleiro_rules::disc::{Action, Cell, Event, Flip, Piece, Placed, Position, Square};
use tabuleiro_rules::{Game, Rules, Seat};

use super::cursor::Cursor;
use super::die::Rolling;
use super::finale::Finale;
use super::geometry::{Geometry, place_of};
use super::held::Held;
use super::marks::{self, Mark};
use super::pieces::OnBoard;
use super::{Furniture, Scene, in_play};
use crate::base::{Device, Screen, Settings};
use crate::play::{Highlight, Hint, Marks, Purpose, Session, Spot};
use crate::scene::{Lettering, Materials, Moving};
use crate::ui::Focus;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        choose_markers
            .pipe(add_advice)
            .pipe(show_markers)
            .run_if(resource_exists::<Geometry>)
            .in_set(Scene::Markers),
    );
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Marker(pub IVec2, pub Mark);

fn on(square: Square, mark: Mark) -> Marker {
    Marker(place_of(square), mark)
}

fn choose_markers(
    (session, settings, hint, held): (Res<Session>, Res<Settings>, Res<Hint>, Res<Held>),
    (cursor, purpose, geometry): (Res<Cursor>, Res<State<Purpose>>, Res<Geometry>),
    (device, focus, screen): (Res<Device>, Res<Focus>, Res<State<Screen>>),
    (moving, rolling): (Query<(), (With<OnBoard>, With<Moving>)>, Rolling),
    finales: Query<(), With<Finale>>,
) -> Vec<Marker> {
    let mut markers = Vec::new();
    if *screen.get() != Screen::Table {
        return markers;
    }
    let aimed = match *device {
        _ if focus.has_page() || !finales.is_empty() => None,
        _ if device.points() && cursor.armed.is_some() => cursor.armed,
        Device::Mouse => cursor.hovered,
        Device::Touch => None,
        Device::Keyboard | Device::Gamepad => Some(cursor.place).filter(|_| !focus.is_on_panel()),
    };
    let position = in_play(&session, **purpose);
    if let Some(position) = position.filter(|_| moving.is_empty() && finales.is_empty()) {
        // The position in which play has ended is left clean.
        let goes_on = position.outcome().is_none() || *purpose != Purpose::Play;
        let guard = |(king, way, hostile)| {
            Marker(
                king,
                Mark::Guard {
                    way: way * geometry.way,
                    hostile,
                },
            )
        };
        markers.extend(
            around_kings(position)
                .into_iter()
                .filter(|_| goes_on)
                .map(guard),
        );
        // The legal squares would give the roll away while the die is still in the air.
        if session.person_to_act().is_some() && !rolling.is_on() {
            let action = aimed
                .filter(|_| settings.show_flip_preview || cursor.armed.is_some())
                .and_then(|place| held.action_on(position, geometry.square(place)?).ok());
            markers.extend(action.into_iter().flat_map(|it| preview(position, it)));
            markers.extend(held.from.map(|from| on(from, Mark::Moving)));
            if settings.show_legal_moves {
                add_where_free(&mut markers, legal(position, &held));
            }
        }
        if settings.show_move_numbers && purpose.is_free_play() {
            add_where_free(&mut markers, numbers(session.game(), position));
        }
        if settings.show_last_move && goes_on {
            add_where_free(&mut markers, last_move(session.game()));
        }
    }
    let hinted = hint.action().and_then(|action| action.as_disc()?.target());
    markers.extend(
        hinted
            .filter(|_| position.is_some())
            .map(|at| on(at, Mark::Hint)),
    );

    // An editor has no preview to show the mouse where it is.
    let cursor = aimed.filter(|_| !device.points() || position.is_none() || cursor.armed.is_some());
    markers.extend(cursor.map(|place| Marker(place, Mark::Cursor)));
    markers
}

fn add_advice(In(mut markers): In<Vec<Marker>>, given: Res<Marks>) -> Vec<Marker> {
    let mut advice = Vec::new();
    for (action, highlight) in [(given.good, Highlight::Good), (given.bad, Highlight::Bad)] {
        let action = action.and_then(|action| action.as_disc().copied());
        let target = action.and_then(|action| action.target());
        let mut marks = Vec::from_iter(target.map(|to| on(to, Mark::Highlight(highlight))));
        if let (Some(Action::Move { from, .. }), Highlight::Good) = (action, highlight) {
            marks.push(on(from, Mark::Moving));
        }
        add_where_free(&mut advice, marks);
    }
    let named = given
        .spots
        .iter()
        .filter_map(|&(spot, highlight)| match spot {
            Spot::Square(square) => Some(on(square, Mark::Highlight(highlight))),
            Spot::Point(..) => None,
        });
    add_where_free(&mut advice, named);
    // Where moves are judged, a dot would only clutter a square that says more.
    let judged = given.good.or(given.bad).is_some();
    markers.retain(|marker| {
        let is_taken = judged && advice.iter().any(|it| it.0 == marker.0);
        let is_dot = matches!(
            marker.1,
            Mark::Legal(_) | Mark::LegalBonus(_) | Mark::Otherwise
        );
        !is_dot || given.values.is_empty() && !is_taken && !given.hides_legal
    });
    markers.extend(advice);
    markers
}

fn add_where_free(markers: &mut Vec<Marker>, more: impl IntoIterator<Item = Marker>) {
    for marker in more {
        if markers.iter().all(|other| other.0 != marker.0) {
            markers.push(marker);
        }
    }
}

fn legal(position: &Position, held: &Held) -> Vec<Marker> {
    let side = match held.piece {
        Some(Placed::Coloured { face, .. }) => face,
        _ => position.seat_to_move().side(),
    };
    let target = |square| match position.cell(square) {
        Cell::Bonus => on(square, Mark::LegalBonus(side)),
        _ => on(square, Mark::Legal(side)),
    };
    let all = |squares: Vec<Square>, mark| squares.into_iter().map(move |square| on(square, mark));
    (held.targets().into_iter().map(target))
        .chain(all(held.targets_of_any_piece(), Mark::Otherwise))
        .chain(all(held.sources(), Mark::Movable))
        .collect()
}

/// For each square that counts around a king: the king's place, the way to it, and whether it has
/// turned hostile.
pub(crate) fn around_kings(position: &Position) -> Vec<(IVec2, IVec2, bool)> {
    let ways = (-1..=1).flat_map(|row| (-1..=1).map(move |col| IVec2::new(col, row)));
    let reach = if position.ruleset().orthogonal { 1 } else { 2 };
    let ways = ways.filter(|way| (1..=reach).contains(&way.length_squared()));
    let around = |(seat, king): (Seat, Square)| {
        let free = position.free_around_king(seat);
        ways.clone().map(move |way| {
            let hostile = free.iter().all(|&it| place_of(it) != place_of(king) + way);
            (place_of(king), way, hostile)
        })
    };
    let seats = Seat::ALL.into_iter().take(position.seats());
    let kings = seats.filter_map(|seat| Some((seat, position.king(seat)?)));
    kings.flat_map(around).collect()
}

fn preview(position: &Position, action: Action) -> Vec<Marker> {
    let flipped = |flip: &Flip| match flip.to {
        Piece::Disc(side) => on(flip.square, Mark::WouldFlip(side)),
        piece => on(flip.square, Mark::WouldBecome(piece)),
    };
    let events = position.clone().apply(&action).unwrap_or_default();
    let marks = |event: Event| match event {
        Event::Placed { square, piece, .. }
        | Event::Moved {
            to: square, piece, ..
        } => vec![on(square, Mark::Ghost(piece))],
        Event::Flipped { flips, .. } => flips.iter().map(flipped).collect(),
        _ => Vec::new(),
    };
    events.into_iter().flat_map(marks).collect()
}

/// On each black or white disc, the number of the move that placed it.
fn numbers(game: &Game, position: &Position) -> Vec<Marker> {
    let placed = game.line()[..game.ply()]
        .iter()
        .filter_map(|step| step.action().as_disc()?.target());
    let count = placed.clone().count();
    let number = |(square, number)| match position.cell(square) {
        Cell::Piece(Piece::Disc(side)) => Some(on(
            square,
            Mark::Number {
                number,
                side,
                is_last: number == count,
            },
        )),
        _ => None,
    };
    placed.zip(1..).filter_map(number).collect()
}

fn last_move(game: &Game) -> Vec<Marker> {
    let played = &game.line()[..game.ply()];
    let last = played.iter().rfind(|step| {
        step.action()
            .as_disc()
            .is_some_and(|action| action.target().is_some())
    });
    let marks = |event: &Event| match event {
        Event::Placed { square, .. } | Event::Moved { to: square, .. } => {
            vec![on(*square, Mark::LastPlaced)]
        }
        Event::Flipped { flips, .. } => flips
            .iter()
            .map(|flip| on(flip.square, Mark::LastFlipped))
            .collect(),
        _ => Vec::new(),
    };
    last.iter()
        .flat_map(|step| step.events())
        .filter_map(|event| event.as_disc())
        .flat_map(marks)
        .collect()
}

fn show_markers(
    In(wanted): In<Vec<Marker>>,
    mut commands: Commands,
    shown: Query<(Entity, &Marker)>,
    (geometry, materials, lettering): (Res<Geometry>, Res<Materials>, Res<Lettering>),
    mut meshes: ResMut<Assets<Mesh>>,
    mut made: Local<HashMap<(Mark, bool), Handle<Mesh>>>,
) {
    for (entity, _) in shown.iter().filter(|(_, marker)| !wanted.contains(marker)) {
        commands.entity(entity).despawn();
    }
    for &marker in wanted
        .iter()
        .filter(|&marker| shown.iter().all(|(_, other)| other != marker))
    {
        let Marker(place, mark) = marker;
        let mesh = made
            .entry((mark, geometry.coloured))
            .or_insert_with(|| meshes.add(marks::shape(mark, geometry.coloured, &lettering)))
            .clone();
        let material = match mark {
            Mark::Ghost(_) => &materials.ghost,
            Mark::Number { .. } => &lettering.ink,
            _ => &materials.marker,
        };
        let at = Transform::from_translation(geometry.centre_of(place) + Vec3::Y * 0.006);
        commands.spawn((
            Furniture,
            marker,
            Mesh3d(mesh),
            MeshMaterial3d(material.clone()),
            at,
            NotShadowCaster,
        ));
    }
}
