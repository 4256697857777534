//! The pieces on the board. They go from whatever they show to what the position holds, so a move,
//! an undo and a new game are all the same thing here.

use std::collections::HashMap;
use std::f32::consts::PI;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::disc::{Cell, Piece, Square};

use super::geometry::Geometry;
use super::looks::Looks;
use super::{Furniture, Scene, trays};
use crate::session::Session;
use crate::sound::{Play, Sound};
use crate::table::{Materials, Motion};

/// Seconds from the tray to the board, for one flip, and between one disc of a line and the next.
const TRAVEL: f32 = 0.42;
const FLIP: f32 = 0.42;
const WAVE: f32 = 0.09;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_position
            .run_if(resource_exists::<Geometry>)
            .in_set(Scene::Pieces),
    );
}

/// A piece that stands on a square, or is on its way there.
#[derive(Component, Clone, Copy)]
pub struct OnBoard {
    pub square: Square,
    pub piece: Piece,
}

#[derive(SystemParam)]
struct Hands<'w, 's> {
    commands: Commands<'w, 's>,
    geometry: Res<'w, Geometry>,
    materials: Res<'w, Materials>,
    looks: ResMut<'w, Looks>,
    meshes: ResMut<'w, Assets<Mesh>>,
}

fn follow_position(session: Res<Session>, shown: Query<(Entity, &OnBoard)>, mut hands: Hands) {
    let Some(position) = session
        .position()
        .as_disc()
        .filter(|_| session.is_changed() || hands.geometry.is_changed())
    else {
        return;
    };
    let shown: HashMap<_, _> = shown
        .iter()
        .map(|(entity, on)| (on.square, (entity, on.piece)))
        .collect();
    let held = |square| match position.cell(square) {
        Cell::Piece(piece) => Some(piece),
        _ => None,
    };
    // A single disc that comes or goes is where the wave of flips starts.
    let moved: Vec<_> = position
        .squares()
        .filter(|square| shown.contains_key(square) != held(*square).is_some())
        .collect();
    let origin = moved.first().copied().filter(|_| moved.len() == 1);
    let wait = if origin.and_then(held).is_some() {
        TRAVEL
    } else {
        0.0
    };

    let stock = trays::stock(session.game());
    let mut handled = [0; 2];
    let mut slot_for = |piece: Piece, returning: bool| {
        let side = if let Piece::Disc(side) = piece {
            side
        } else {
            Side::First
        };
        let (top, earlier) = (stock[side.index()], handled[side.index()]);
        handled[side.index()] += 1;
        let slot = if returning {
            top.saturating_sub(earlier + 1)
        } else {
            top + earlier
        };
        (side, slot, earlier as f32 * 0.012)
    };
    for square in position.squares() {
        match (shown.get(&square).copied(), held(square)) {
            (None, Some(piece)) if hands.geometry.is_changed() => {
                drop(hands.spawn(OnBoard { square, piece }))
            }
            (None, Some(piece)) => hands.bring(OnBoard { square, piece }, slot_for(piece, false)),
            (Some((entity, piece)), None) => hands.take_away(entity, slot_for(piece, true)),
            (Some((entity, was)), Some(piece)) if was != piece => {
                hands.flip(entity, OnBoard { square, piece }, origin, wait)
            }
            _ => {}
        }
    }
}

impl Hands<'_, '_> {
    fn spawn(&mut self, on: OnBoard) -> EntityCommands<'_> {
        let look = (
            self.looks.mesh(on.piece, &mut self.meshes),
            MeshMaterial3d(self.materials.gloss.clone()),
        );
        self.commands
            .spawn((Furniture, on, look, self.geometry.resting(on.square)))
    }

    fn bring(&mut self, on: OnBoard, (side, slot, delay): (Side, usize, f32)) {
        let from = self.geometry.slot(side, slot);
        let flight = Motion::to(self.geometry.resting(on.square), TRAVEL)
            .after(delay)
            .lifted(1.3);
        let volume = if delay == 0.0 { 1.0 } else { 0.2 };
        self.spawn(on).insert((
            from,
            flight.sounding(Play {
                volume,
                ..Sound::Place.into()
            }),
        ));
    }

    fn take_away(&mut self, entity: Entity, (side, slot, delay): (Side, usize, f32)) {
        let flight = Motion::to(self.geometry.slot(side, slot), TRAVEL)
            .after(delay)
            .lifted(1.1)
            .vanishing();
        self.commands
            .entity(entity)
            .remove::<OnBoard>()
            .insert(flight.sounding(Play {
                volume: 0.3,
                ..Sound::Clack.into()
            }));
    }

    /// The new face starts underneath, and the disc tumbles away from the origin of the wave.
    fn flip(&mut self, entity: Entity, on: OnBoard, origin: Option<Square>, wait: f32) {
        let rest = self.geometry.resting(on.square);
        let away = origin.map_or(Vec3::X, |origin| {
            self.geometry.centre(on.square) - self.geometry.centre(origin)
        });
        let steps = away.abs().max_element() - 1.0;
        let axis = Vec3::Y.cross(away).normalize_or(Vec3::Z);
        let sound = Play {
            pitch: 1.0 + 0.07 * steps,
            ..Sound::Flip.into()
        };
        let turn = Motion::to(rest, FLIP)
            .after(wait + WAVE * steps)
            .lifted(0.62)
            .turning(axis, PI)
            .sounding(sound);
        self.commands.entity(entity).insert((
            on,
            self.looks.mesh(on.piece, &mut self.meshes),
            rest,
            turn,
        ));
    }
}
