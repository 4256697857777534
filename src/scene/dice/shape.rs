//! A cube with rounded edges, whose faces the caller decorates.

use bevy::prelude::*;
use tabuleiro_dice::{EDGE_RADIUS, FACE_NORMALS};

use crate::scene::{Shape, Vertex};

/// Rows of vertices over each half of a rounded edge.
const EDGE_ROWS: usize = 4;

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
    let face = |number: u8| {
        let marked = markings(number).moved(Vec3::Y * 0.504);
        let turn = Transform::from_rotation(showing(number).inverse());
        Shape::from_iter([top_face().tinted(colour), marked])
            .placed(turn.with_scale(Vec3::splat(size)))
    };
    (1..=6).map(face).collect()
}

/// The usual spots of a number, as markings for [`die_shape`].
pub(crate) fn pips(face: u8) -> Shape {
    let radius = if face == 1 { 0.135 } else { 0.1 };
    let pairs = [(2, 1.0, -1.0), (4, 1.0, 1.0), (6, 1.0, 0.0)]
        .into_iter()
        .filter(|&(least, ..)| face >= least)
        .flat_map(|(_, x, z)| [0.25, -0.25].map(|out| Vec3::new(x, 0.0, z) * out));
    pairs
        .chain((face % 2 == 1).then_some(Vec3::ZERO))
        .map(|at| Shape::lathe(&[Vec2::X * radius, Vec2::ZERO], 16).moved(at))
        .collect()
}

/// A sixth of a unit die, with the same rounding as the simulated one.
fn top_face() -> Shape {
    let flat = 0.5 - EDGE_RADIUS;
    let along = |index: usize| match index.checked_sub(EDGE_ROWS) {
        None => -0.5 + EDGE_RADIUS * index as f32 / (EDGE_ROWS - 1) as f32,
        Some(index) => flat + EDGE_RADIUS * index as f32 / (EDGE_ROWS - 1) as f32,
    };
    Shape::sheet(2 * EDGE_ROWS, 2 * EDGE_ROWS, |row, column| {
        let sharp = Vec3::new(along(column), 0.5, along(row));
        let core = sharp.clamp(Vec3::splat(-flat), Vec3::splat(flat));
        let normal = (sharp - core).normalize();
        Vertex::new(core + normal * EDGE_RADIUS, normal, Vec2::ZERO)
    })
}
