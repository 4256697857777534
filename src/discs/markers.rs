//! What is drawn on the board to help: legal squares, the last move, a preview, a hint, the cursor.

use std::collections::HashMap;

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use tabuleiro_rules::disc::{Event, Piece, Position, Square};
use tabuleiro_rules::{Game, Side};

use super::cursor::{Cursor, action_on, legal_squares};
use super::geometry::{DISC_THICKNESS, Geometry};
use super::looks::colour_of;
use super::{Furniture, Scene};
use crate::computer::Hint;
use crate::input::Device;
use crate::schedule::Screen;
use crate::session::Session;
use crate::settings::Settings;
use crate::table::shapes::Shape;
use crate::table::{Materials, Stage};
use crate::ui::Focus;

const AMBER: Srgba = Srgba::rgb(0.96, 0.56, 0.14);
const GOLD: Srgba = Srgba::rgb(1.0, 0.85, 0.42);
const SKY: Srgba = Srgba::rgb(0.42, 0.86, 1.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        choose_markers
            .pipe(show_markers)
            .run_if(resource_exists::<Geometry>)
            .in_set(Scene::Markers),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Legal(Side),
    LastPlaced,
    LastFlipped,
    /// The disc that would be placed.
    Ghost(Side),
    WouldFlip(Side),
    Hint,
    Cursor,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Marker(pub Square, pub Mark);

fn choose_markers(
    (session, settings, hint, cursor): (Res<Session>, Res<Settings>, Res<Hint>, Res<Cursor>),
    (device, focus, screen, stage): (Res<Device>, Res<Focus>, Res<State<Screen>>, Stage),
) -> Vec<Marker> {
    let Some(position) = session
        .position()
        .as_disc()
        .filter(|_| *screen.get() == Screen::Table)
    else {
        return Vec::new();
    };
    let mut markers = Vec::new();
    let aimed = match *device {
        _ if focus.has_page() => None,
        Device::Mouse => cursor.hovered,
        Device::Touch => None,
        Device::Keyboard | Device::Gamepad => cursor.square.filter(|_| !focus.is_on_panel()),
    };
    if stage.is_settled() {
        if let Some(seat) = session.person_to_act() {
            if let Some(square) = aimed.filter(|_| settings.show_flip_preview) {
                markers.extend(preview(position, square, seat.side()));
            }
            if settings.show_legal_moves {
                add_where_free(
                    &mut markers,
                    legal_squares(position)
                        .into_iter()
                        .map(|square| Marker(square, Mark::Legal(seat.side()))),
                );
            }
        }
        if settings.show_last_move {
            add_where_free(&mut markers, last_move(session.game()));
        }
    }
    markers.extend(
        hint.action()
            .and_then(|action| action.as_disc()?.target())
            .map(|square| Marker(square, Mark::Hint)),
    );
    markers.extend(
        aimed
            .filter(|_| !device.points())
            .map(|square| Marker(square, Mark::Cursor)),
    );
    markers
}

fn add_where_free(markers: &mut Vec<Marker>, more: impl IntoIterator<Item = Marker>) {
    for marker in more {
        if markers.iter().all(|other| other.0 != marker.0) {
            markers.push(marker);
        }
    }
}

fn preview(position: &Position, square: Square, side: Side) -> Vec<Marker> {
    let action = action_on(square);
    let ghost = position
        .check(&action)
        .ok()
        .map(|()| Marker(square, Mark::Ghost(side)));
    position
        .flips(&action)
        .iter()
        .map(|flip| Marker(flip.square, Mark::WouldFlip(side)))
        .chain(ghost)
        .collect()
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
            vec![Marker(*square, Mark::LastPlaced)]
        }
        Event::Flipped { flips, .. } => flips
            .iter()
            .map(|flip| Marker(flip.square, Mark::LastFlipped))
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
    (geometry, materials): (Res<Geometry>, Res<Materials>),
    mut meshes: ResMut<Assets<Mesh>>,
    mut made: Local<HashMap<Mark, Handle<Mesh>>>,
) {
    for (entity, _) in shown.iter().filter(|(_, marker)| !wanted.contains(marker)) {
        commands.entity(entity).despawn();
    }
    for &marker in wanted
        .iter()
        .filter(|&marker| shown.iter().all(|(_, other)| other != marker))
    {
        let Marker(square, mark) = marker;
        let mesh = made
            .entry(mark)
            .or_insert_with(|| meshes.add(shape(mark)))
            .clone();
        let material = if matches!(mark, Mark::Ghost(_)) {
            &materials.ghost
        } else {
            &materials.marker
        };
        let place = Transform::from_translation(geometry.centre(square) + Vec3::Y * 0.006);
        commands.spawn((
            Furniture,
            marker,
            Mesh3d(mesh),
            MeshMaterial3d(material.clone()),
            place,
            NotShadowCaster,
        ));
    }
}

fn shape(mark: Mark) -> Shape {
    let on_disc = Vec3::Y * DISC_THICKNESS;
    match mark {
        Mark::Legal(side) => {
            Shape::ring(0.13, 0.0).tinted(colour_of(side).with_alpha([0.75, 0.5][side.index()]))
        }
        Mark::LastPlaced => Shape::ring(0.105, 0.0).tinted(AMBER).moved(on_disc),
        Mark::LastFlipped => Shape::ring(0.105, 0.068).tinted(AMBER).moved(on_disc),
        Mark::Ghost(side) => super::looks::shape(Piece::Disc(side))
            .tinted(colour_of(side))
            .moved(on_disc / 2.0),
        Mark::WouldFlip(side) => Shape::ring(0.2, 0.0).tinted(colour_of(side)).moved(on_disc),
        Mark::Hint => Shape::ring(0.44, 0.36).tinted(SKY),
        Mark::Cursor => Shape::moulding(
            Vec2::splat(0.46),
            &[Vec2::new(0.07, 0.0), Vec2::new(0.035, 0.03), Vec2::ZERO],
        )
        .tinted(GOLD),
    }
}
