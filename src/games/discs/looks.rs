//! The mesh of each thing.

use std::collections::HashMap;
use std::f32::consts::PI;

use bevy::prelude::*;

use tabuleiro_rules::disc::Piece;

use super::carvings::{bonus, king, wall};
use super::faces::{GOLD, Patch, ground, patches};
use super::geometry::{DISC_RADIUS, DISC_THICKNESS};
use super::shown::Thing;
use crate::scene::{Finish, Materials, Shape, Vertex};

/// How far each layer of paint lies above the last.
const COAT: f32 = 0.0012;
/// How curved a face is lit.
const DOME: f32 = 0.16;

/// How finely a disc is made. Tiny triangles are slow to draw, and make rims sparkle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Detail {
    Full,
    Underside,
    InTray,
}

/// The meshes of the things, each made when it is first needed.
#[derive(Resource, Default)]
pub(crate) struct Looks(HashMap<(Thing, Detail), Handle<Mesh>>);

impl Looks {
    pub(crate) fn of(
        &mut self,
        thing: Thing,
        detail: Detail,
        meshes: &mut Assets<Mesh>,
        materials: &Materials,
    ) -> (Mesh3d, MeshMaterial3d<Finish>) {
        let mesh = self
            .0
            .entry((thing, detail))
            .or_insert_with(|| meshes.add(shape(thing, detail)));
        let material = match thing {
            Thing::Wall => &materials.stone,
            _ => &materials.gloss,
        };
        (Mesh3d(mesh.clone()), MeshMaterial3d(material.clone()))
    }
}

/// A thing that stands half a disc's thickness below the origin, with the face that it shows on top.
pub(crate) fn shape(thing: Thing, detail: Detail) -> Shape {
    let standing = |shape: Shape| shape.moved(Vec3::NEG_Y * DISC_THICKNESS / 2.0);
    let underside = match thing {
        Thing::Wall => return standing(wall()),
        Thing::Bonus => return standing(bonus()),
        Thing::Piece(Piece::King(seat)) => return standing(king(seat)),
        Thing::Piece(Piece::Disc(side)) => Thing::Piece(Piece::Disc(side.other())),
        Thing::Piece(Piece::Coloured { colour, face }) => Thing::Piece(Piece::Coloured {
            colour,
            face: face.other(),
        }),
        _ => thing,
    };
    let turned_over = Transform::from_rotation(Quat::from_rotation_x(PI));
    let underside = match detail {
        Detail::InTray => half_disc(detail).tinted(ground(underside)),
        _ => face(underside, Detail::Underside),
    };
    [face(thing, detail), underside.placed(turned_over)]
        .into_iter()
        .collect()
}

/// Level patches of paint, within a radius. Gold is leaf.
pub(crate) fn painting(patches: Vec<Patch>, radius: f32) -> Shape {
    let fan = |(layer, Patch(corners, paint)): (usize, Patch)| {
        let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
        let fan = Shape::sheet(2, corners.len() + 1, |row, column| {
            let at = [corners[column % corners.len()], middle][row] * radius;
            let at = Vec3::new(at.x, COAT * (layer + 1) as f32, at.y);
            Vertex::new(at, Vec3::Y, Vec2::ZERO)
        });
        if paint == GOLD {
            fan.metal(paint)
        } else {
            fan.tinted(paint)
        }
    };
    patches.into_iter().enumerate().map(fan).collect()
}

fn face(thing: Thing, detail: Detail) -> Shape {
    let paint = painting(patches(thing), DISC_RADIUS).moved(Vec3::Y * DISC_THICKNESS / 2.0);
    let body = match thing {
        Thing::Joker => half_disc(detail).metal(GOLD),
        _ => half_disc(detail).tinted(ground(thing)),
    };
    Shape::from_iter([body, paint]).domed(DOME)
}

/// Half of a tournament disc: a flat face and a rounded rim.
fn half_disc(detail: Detail) -> Shape {
    const RIM: f32 = 0.048;
    let (segments, degrees): (_, &[f32]) = match detail {
        Detail::Full => (36, &[15.0, 52.0, 90.0]),
        Detail::Underside => (36, &[15.0, 90.0]),
        Detail::InTray => (20, &[15.0, 90.0]),
    };
    // It is widest at the seam, which keeps the lower colour from glinting when seen from above.
    let shoulder = Vec2::new(DISC_RADIUS - 0.009, DISC_THICKNESS / 2.0) - RIM;
    let rim = degrees
        .iter()
        .map(|degrees| shoulder + RIM * Vec2::from_angle(degrees.to_radians()));
    let profile: Vec<_> = [Vec2::X * DISC_RADIUS]
        .into_iter()
        .chain(rim)
        .chain([Vec2::Y * DISC_THICKNESS / 2.0])
        .collect();
    Shape::lathe(&profile, segments)
}
