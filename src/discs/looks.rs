//! What each piece looks like.

use std::collections::HashMap;

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::disc::Piece;

use super::geometry::{DISC_RADIUS, DISC_THICKNESS};
use crate::table::shapes::{Shape, arc};

const BLACK: Srgba = Srgba::rgb(0.075, 0.075, 0.085);
const WHITE: Srgba = Srgba::rgb(0.93, 0.915, 0.87);

pub fn colour_of(side: Side) -> Srgba {
    [BLACK, WHITE][side.index()]
}

/// The meshes of the pieces, each made when it is first needed.
#[derive(Resource, Default)]
pub struct Looks(HashMap<Piece, Handle<Mesh>>);

impl Looks {
    pub fn mesh(&mut self, piece: Piece, meshes: &mut Assets<Mesh>) -> Mesh3d {
        Mesh3d(
            self.0
                .entry(piece)
                .or_insert_with(|| meshes.add(shape(piece)))
                .clone(),
        )
    }
}

/// A piece with its middle at the origin and the face that it shows on top.
pub fn shape(piece: Piece) -> Shape {
    let [top, bottom] = match piece {
        Piece::Disc(side) => [side, side.other()].map(colour_of),
        _ => [Srgba::gray(0.5); 2],
    };
    let turned_over = Transform::from_rotation(Quat::from_rotation_x(std::f32::consts::PI));
    [
        half_disc().tinted(top),
        half_disc().tinted(bottom).placed(turned_over),
    ]
    .into_iter()
    .collect()
}

/// A rounded edge and a face that is very slightly domed, so that it catches the light.
fn half_disc() -> Shape {
    const EDGE: f32 = 0.058;
    const DOME: f32 = 0.014;
    let (shoulder, top) = (DISC_RADIUS - EDGE, DISC_THICKNESS / 2.0);
    let edge = arc(Vec2::new(shoulder, top - DOME - EDGE), EDGE, 0.0, 0.9);
    let face = [0.9_f32, 0.7, 0.35, 0.0]
        .map(|share| Vec2::new(shoulder * share, top - DOME * share * share));
    let profile: Vec<_> = [Vec2::new(DISC_RADIUS, 0.0)]
        .into_iter()
        .chain(edge)
        .chain(face)
        .collect();
    Shape::lathe(&profile, 40)
}
