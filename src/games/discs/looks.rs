//! The mesh of each thing.

use std::collections::HashMap;
use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use tabuleiro_rules::Seat;
use tabuleiro_rules::disc::Piece;

use super::faces::{GOLD, Patch, STONE, crown_metal, ground, patches};
use super::geometry::{DISC_RADIUS, DISC_THICKNESS};
use super::shown::Thing;
use crate::scene::{Finish, Materials, Shape, Vertex, arc};

/// How far each layer of paint lies above the last.
const COAT: f32 = 0.0012;
/// How far the middle of an unpainted face rises above its edge.
const DOME: f32 = 0.03;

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
            Thing::Wall => &materials.matte,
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
        Detail::InTray => half_disc(0.0, detail).tinted(ground(thing)),
        _ => face(underside, Detail::Underside),
    };
    [face(thing, detail), underside.placed(turned_over)]
        .into_iter()
        .collect()
}

/// Level patches of paint, within a radius.
pub(crate) fn painting(patches: Vec<Patch>, radius: f32) -> Shape {
    let fan = |(layer, Patch(corners, paint)): (usize, Patch)| {
        let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
        let fan = Shape::sheet(2, corners.len() + 1, |row, column| {
            let at = [corners[column % corners.len()], middle][row] * radius;
            let at = Vec3::new(at.x, COAT * (layer + 1) as f32, at.y);
            Vertex::new(at, Vec3::Y, Vec2::ZERO)
        });
        fan.tinted(paint)
    };
    patches.into_iter().enumerate().map(fan).collect()
}

fn face(thing: Thing, detail: Detail) -> Shape {
    let patches = patches(thing);
    let dome = if patches.is_empty() { DOME } else { 0.0 };
    let paint = painting(patches, DISC_RADIUS).moved(Vec3::Y * DISC_THICKNESS / 2.0);
    [half_disc(dome, detail).tinted(ground(thing)), paint]
        .into_iter()
        .collect()
}

/// Two courses of bricks.
fn wall() -> Shape {
    const COURSE: f32 = 0.17;
    const BEVEL: f32 = 0.035;
    let profile: Vec<_> = [Vec2::new(BEVEL, 0.0)]
        .into_iter()
        .chain(arc(Vec2::new(0.0, COURSE - BEVEL), BEVEL, 0.0, 1.0))
        .collect();
    let brick = |(x, z, course, shade): (f32, f32, f32, f32)| {
        let half = if x == 0.0 {
            Vec2::new(0.44, 0.2)
        } else {
            Vec2::new(0.2, 0.44)
        };
        let top = Shape::slab(half).moved(Vec3::Y * COURSE);
        let brick: Shape = [Shape::moulding(half, &profile), top].into_iter().collect();
        brick
            .tinted(STONE.darker(shade))
            .moved(Vec3::new(x, course * COURSE, z))
    };
    #[rustfmt::skip]
    let bricks = [
        (-0.24, 0.0, 0.0, 0.05), (0.24, 0.0, 0.0, 0.02), (0.0, -0.24, 1.0, 0.0), (0.0, 0.24, 1.0, 0.03),
    ];
    bricks.map(brick).into_iter().collect()
}

/// A small coin with a star.
fn bonus() -> Shape {
    const RADIUS: f32 = 0.235;
    const HEIGHT: f32 = 0.07;
    let profile = [
        (RADIUS, 0.0),
        (RADIUS, 0.6 * HEIGHT),
        (0.87 * RADIUS, HEIGHT),
        (0.0, HEIGHT),
    ]
    .map(Vec2::from);
    let star = painting(patches(Thing::Bonus), RADIUS).moved(Vec3::Y * HEIGHT);
    [Shape::lathe(&profile, 24).tinted(GOLD), star]
        .into_iter()
        .collect()
}

/// A short turned king, which hides little behind it. Partners' crowns have five points and three.
fn king(seat: Seat) -> Shape {
    #[rustfmt::skip]
    const BODY: [(f32, f32); 11] = [
        (0.35, 0.0), (0.36, 0.05), (0.35, 0.1), (0.3, 0.14), (0.22, 0.2), (0.16, 0.32), (0.13, 0.48),
        (0.14, 0.56), (0.2, 0.6), (0.2, 0.63), (0.0, 0.64),
    ];
    #[rustfmt::skip]
    const CROWN: [(f32, f32); 6] = [
        (0.15, 0.63), (0.17, 0.7), (0.23, 0.82), (0.2, 0.82), (0.1, 0.76), (0.0, 0.78),
    ];
    let lathe = |profile: &[(f32, f32)]| {
        let profile: Vec<_> = profile.iter().copied().map(Vec2::from).collect();
        Shape::lathe(&profile, 20)
    };
    let points = [5_u8, 3][seat.index() / 2];
    let bead = [(0.0, -0.06), (0.055, -0.03), (0.055, 0.03), (0.0, 0.06)].map(Vec2::from);
    let beads = (0..points).map(|point| {
        let out = Vec2::from_angle(f32::from(point) / f32::from(points) * TAU - PI / 2.0) * 0.21;
        Shape::lathe(&bead, 8).moved(Vec3::new(out.x, 0.86, out.y))
    });
    let crown: Shape = beads.chain([lathe(&CROWN)]).collect();
    let body = lathe(&BODY).tinted(ground(Thing::Piece(Piece::King(seat))));
    [body, crown.tinted(crown_metal(seat))]
        .into_iter()
        .collect()
}

/// A rounded edge and a domed face, which catches the light. Paint needs a flat face to lie on.
fn half_disc(dome: f32, detail: Detail) -> Shape {
    const EDGE: f32 = 0.05;
    let (shoulder, top) = (DISC_RADIUS - EDGE, DISC_THICKNESS / 2.0);
    let (segments, degrees, shares): (_, &[f32], &[f32]) = match detail {
        Detail::Full => (32, &[40.0, 80.0], &[0.8, 0.42, 0.0]),
        Detail::Underside => (32, &[55.0], &[0.8, 0.0]),
        Detail::InTray => (20, &[55.0], &[0.8, 0.0]),
    };
    let edge = degrees.iter().map(|degrees| {
        Vec2::new(shoulder, 0.0)
            + Vec2::from_angle(degrees.to_radians()) * Vec2::new(EDGE, top - dome)
    });
    let face = shares
        .iter()
        .map(|share| Vec2::new(shoulder * share, top - dome * share * share));
    let profile: Vec<_> = [Vec2::new(DISC_RADIUS, 0.0)]
        .into_iter()
        .chain(edge)
        .chain(face)
        .collect();
    Shape::lathe(&profile, segments)
}
