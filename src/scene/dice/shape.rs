//! A cube with rounded edges, whose faces the caller decorates.

use bevy::prelude::*;
use tabuleiro_dice::{EDGE_RADIUS, FACE_NORMALS};

use crate::scene::{Shape, Vertex};

/// Rows of vertices over each half of a rounded edge.
const EDGE_ROWS: usize = 4;
/// Half the flat part of a unit face, and how curved it is lit.
const FLAT: f32 = 0.5 - EDGE_RADIUS;
const DOME: f32 = 0.12;

/// The rotation that leaves a number, from 1 to 6, on top.
pub(crate) fn showing(face: u8) -> Quat {
    let normal = FACE_NORMALS[usize::from(face.clamp(1, 6) - 1)];
    match Vec3::from(normal) {
        // The shortest arc has no axis of its own here.
        Vec3::NEG_Y => Quat::from_rotation_x(std::f32::consts::PI),
        normal => Quat::from_rotation_arc(normal, Vec3::Y),
    }
}

/// A die with its middle at the origin. `markings` gives what each face from 1 to 6 bears, as a
/// level shape around the origin on a face whose side is 1.
pub(crate) fn die_shape(size: f32, colour: Srgba, markings: impl Fn(u8) -> Shape) -> Shape {
    let blank = top_face().domed(DOME).tinted(colour);
    cube_of(size, |number| {
        Shape::from_iter([blank.clone(), markings(number).moved(Vec3::Y * 0.504)])
    })
}

/// The same with the usual spots, sunk into its faces.
pub(crate) fn spotted_die(size: f32, colour: Srgba, spots: Srgba) -> Shape {
    let rim = top_face()
        .without((2 * EDGE_ROWS - 1).pow(2) / 2)
        .tinted(colour);
    // The cells do not share their corners with the rim, so this shows through any crack.
    let backing = Shape::slab(Vec2::splat(FLAT + 0.02))
        .moved(Vec3::Y * 0.42)
        .tinted(colour);
    cube_of(size, |number| {
        let cell = |index: usize| {
            let (x, z) = (index as i8 % 3 - 1, index as i8 / 3 - 1);
            let is_spot = match (x * z, x, z) {
                (_, 0, 0) => number % 2 == 1,
                (-1, ..) => number >= 2,
                (1, ..) => number >= 4,
                (_, _, z) => z == 0 && number == 6,
            };
            let shape = match is_spot {
                true => dimple(colour, spots),
                false => Shape::slab(Vec2::splat(FLAT / 3.0)).tinted(colour),
            };
            shape.moved(Vec3::new(x.into(), 0.0, z.into()) * FLAT / 1.5 + Vec3::Y * 0.5)
        };
        (0..9)
            .map(cell)
            .chain([rim.clone(), backing.clone()])
            .collect::<Shape>()
            .domed(DOME)
    })
}

/// Puts six faces together, each given as the top of a unit die.
fn cube_of(size: f32, face: impl Fn(u8) -> Shape) -> Shape {
    let turned = |number: u8| {
        let turn = Transform::from_rotation(showing(number).inverse());
        face(number).placed(turn.with_scale(Vec3::splat(size)))
    };
    (1..=6).map(turned).collect()
}

/// A ninth of a face, with a painted hollow in it.
fn dimple(colour: Srgba, paint: Srgba) -> Shape {
    const SEGMENTS: usize = 16;
    let bowl = [
        (0.112, 0.0),
        (0.1, -0.004),
        (0.075, -0.036),
        (0.04, -0.056),
        (0.0, -0.062),
    ]
    .map(Vec2::from);
    let land = Shape::sheet(2, SEGMENTS + 1, |row, column| {
        let out = Vec2::from_angle(column as f32 / SEGMENTS as f32 * std::f32::consts::TAU);
        let at = out * [FLAT / 3.0 / out.abs().max_element(), bowl[0].x][row];
        Vertex::new(Vec3::new(at.x, 0.0, at.y), Vec3::Y, Vec2::ZERO)
    });
    Shape::from_iter([
        land.tinted(colour),
        Shape::lathe(&bowl[..2], SEGMENTS).tinted(colour),
        Shape::lathe(&bowl[1..], SEGMENTS).tinted(paint),
    ])
}

/// A sixth of a unit die, with the same rounding as the simulated one.
fn top_face() -> Shape {
    let along = |index: usize| match index.checked_sub(EDGE_ROWS) {
        None => -0.5 + EDGE_RADIUS * index as f32 / (EDGE_ROWS - 1) as f32,
        Some(index) => FLAT + EDGE_RADIUS * index as f32 / (EDGE_ROWS - 1) as f32,
    };
    Shape::sheet(2 * EDGE_ROWS, 2 * EDGE_ROWS, |row, column| {
        let sharp = Vec3::new(along(column), 0.5, along(row));
        let core = sharp.clamp(Vec3::splat(-FLAT), Vec3::splat(FLAT));
        let normal = (sharp - core).normalize();
        Vertex::new(core + normal * EDGE_RADIUS, normal, Vec2::ZERO)
    })
}
