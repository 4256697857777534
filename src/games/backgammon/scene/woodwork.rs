//! The parts of the leaf at `+x`. The other leaf is the same, turned round.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use crate::games::backgammon::geometry::{
    FELT, FIELD_END, POINT_LENGTH, RIM, TRAY_END, TRAY_START, WALL,
};
use crate::scene::{Shape, Vertex, arc, rounded, shade};

/// The materials that are let into the cloth and the lid.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Inlay {
    Dark,
    Light,
    /// The line around each point.
    Stringing,
}

/// Half the width of a leaf's inside, and its middle.
const INSIDE: f32 = (TRAY_END - WALL) / 2.0;
const MIDDLE: Vec3 = Vec3::new(WALL + INSIDE, 0.0, 0.0);

fn half_turn() -> Transform {
    Transform::from_rotation(Quat::from_rotation_y(PI))
}

/// The walls, the partitions and the lid.
pub(crate) fn carcass(depth: f32) -> Shape {
    const BEVEL: f32 = 0.07;
    let profile: Vec<_> = arc(Vec2::new(WALL - BEVEL, BEVEL), BEVEL, -1.0, 0.0)
        .chain(arc(Vec2::new(WALL - BEVEL, RIM - BEVEL), BEVEL, 0.0, 1.0))
        .chain(arc(Vec2::new(BEVEL, RIM - BEVEL), BEVEL, 1.0, 2.0))
        .chain([Vec2::new(0.0, FELT)])
        .collect();
    let partition = |half: Vec2, at: Vec3| {
        let thickness = (TRAY_START - FIELD_END) / 2.0;
        let top = arc(Vec2::new(thickness - 0.05, RIM - 0.08), 0.05, 0.0, 1.0);
        let profile: Vec<_> = [Vec2::new(thickness, FELT)]
            .into_iter()
            .chain(top)
            .chain([Vec2::new(0.0, RIM - 0.03)])
            .collect();
        Shape::moulding(half, &profile).moved(at)
    };
    let across = |z: f32| {
        let half = Vec2::X * (TRAY_END - TRAY_START) / 2.0;
        partition(half, Vec3::new(TRAY_START + half.x, -0.02, z))
    };
    Shape::from_iter([
        Shape::moulding(Vec2::new(INSIDE, depth), &profile).moved(MIDDLE),
        partition(Vec2::Y * depth, Vec3::X * FIELD_END.midpoint(TRAY_START)),
        across(0.9),
        across(-0.9),
        on_lid(Shape::slab(Vec2::new(INSIDE, depth) + WALL - BEVEL), 0.0),
    ])
}

/// Puts a level shape on the outside of the leaf, which shows while the case is closed.
fn on_lid(shape: Shape, proud: f32) -> Shape {
    let over = Transform::from_translation(MIDDLE - Vec3::Y * proud);
    shape.placed(over.with_rotation(Quat::from_rotation_z(PI)))
}

/// The cloth of the field, and a darker one in the trays.
pub(crate) fn lining(depth: f32) -> Shape {
    let cloth = |from: f32, to: f32, shade: f32| {
        Shape::slab(Vec2::new((to - from) / 2.0, depth))
            .moved(Vec3::new(from.midpoint(to), FELT, 0.0))
            .tinted(Srgba::gray(shade))
    };
    Shape::from_iter([
        cloth(WALL, TRAY_START, 0.8),
        cloth(TRAY_START, TRAY_END, 0.72),
    ])
    .mapped(|at| at.xz() / 2.5)
}

/// The shade in the field's and the trays' corners, and on the table around the leaf.
pub(crate) fn corners(depth: f32) -> Shape {
    let well = |from: Vec2, to: Vec2, width: f32| {
        let middle = from.midpoint(to);
        shade::within((to - from) / 2.0, width).moved(Vec3::new(middle.x, FELT + 0.003, middle.y))
    };
    let tray =
        |(from, to): (f32, f32)| well(Vec2::new(TRAY_START, from), Vec2::new(TRAY_END, to), 0.48);
    let trays = [(-depth, -1.0), (-0.8, 0.8), (1.0, depth)].map(tray);
    let field = well(Vec2::new(WALL, -depth), Vec2::new(FIELD_END, depth), 0.8);
    let table = shade::around(Vec2::new(INSIDE, depth) + WALL - 0.1, 0.0, 1.2).moved(MIDDLE);
    trays.into_iter().chain([field, table]).collect()
}

/// This leaf's half of the cloth on the bar.
pub(crate) fn padding() -> Shape {
    Shape::slab(Vec2::new(0.2, 3.25))
        .moved(Vec3::new(0.225, RIM + 0.003, 0.0))
        .mapped(|at| at.xz() / 2.5)
}

/// A level triangle with its foot on the origin and its tip toward `-z`.
pub(crate) fn spike(width: f32, length: f32) -> Shape {
    Shape::sheet(2, 2, |row, column| {
        let at = Vec2::new(column as f32 - 0.5, 1.0) * row as f32 - Vec2::Y;
        Vertex::new(Vec3::new(at.x * width, 0.0, at.y * length), Vec3::Y, at)
    })
}

fn lozenge(width: f32, length: f32) -> Shape {
    let half = spike(width, length / 2.0);
    Shape::from_iter([half.clone(), half.placed(half_turn())])
}

/// What is made of one material, of the twelve points and of the lid's ornament.
pub(crate) fn inlay(material: Inlay, depth: f32) -> Shape {
    let point = |index: usize| {
        let (column, far) = (index % 6, index >= 6);
        let own = [Inlay::Dark, Inlay::Light][(column + usize::from(far)) % 2];
        let shape = match material {
            Inlay::Stringing => spike(0.99, POINT_LENGTH + 0.12),
            _ if material == own => spike(0.91, POINT_LENGTH - 0.26).moved(Vec3::Y * 0.003),
            _ => Shape::default(),
        };
        shape
            .moved(Vec3::Z * depth)
            .placed(if far { half_turn() } else { default() })
            .moved(Vec3::new(WALL + 0.5 + column as f32, FELT + 0.003, 0.0))
    };
    let ornament = [
        (1.0, Inlay::Stringing),
        (0.94, Inlay::Light),
        (0.6, Inlay::Stringing),
        (0.54, Inlay::Dark),
    ];
    let ornament = (ornament.into_iter().zip(1_u8..))
        .filter(|&((_, own), _)| own == material)
        .map(|((size, _), layer)| {
            on_lid(lozenge(4.4 * size, 8.0 * size), 0.004 * f32::from(layer))
        });
    // The grain runs along the points.
    ((0..12).map(point).chain(ornament))
        .collect::<Shape>()
        .mapped(|at| Vec2::new(at.z / 7.0, at.x / 1.7))
}

/// This leaf's halves of the two hinges, its corner plates and a clasp.
pub(crate) fn fittings(depth: f32) -> Shape {
    const PLATE: f32 = 0.035;
    let plate = |half: Vec2, at: Vec3| Shape::block(half, PLATE, 0.03).domed(0.3).moved(at);
    let screw = |at: Vec3| {
        let head = Shape::lathe(
            &rounded(&[(0.058, 0.0), (0.058, 0.02), (0.0, 0.02)], 0.02),
            14,
        );
        let seat = Shape::lathe(&[Vec2::new(0.07, 0.002), Vec2::new(0.05, 0.002)], 14);
        let slot = Shape::slab(Vec2::new(0.052, 0.009)).moved(Vec3::Y * 0.022);
        let dark = Shape::from_iter([seat, slot]).tinted(Srgba::gray(0.3));
        // Each was left as it came tight.
        let turned = Transform::from_translation(at + Vec3::Y * PLATE)
            .with_rotation(Quat::from_rotation_y(7.0 * at.z + at.x));
        Shape::from_iter([head, dark]).placed(turned)
    };
    let knuckle = |z: f32| {
        let barrel = [
            (0.0, 0.0),
            (0.06, 0.0),
            (0.07, 0.02),
            (0.07, 0.22),
            (0.06, 0.24),
            (0.0, 0.24),
        ];
        let lying =
            Transform::from_xyz(0.0, RIM, z).with_rotation(Quat::from_rotation_x(FRAC_PI_2));
        Shape::lathe(&barrel.map(Vec2::from), 12).placed(lying)
    };
    let end = |sign: f32| {
        let hinge = Vec3::new(0.2, RIM, sign * (depth - 1.3));
        let corner = Vec3::new(TRAY_END + WALL / 2.0, RIM, sign * (depth + WALL / 2.0));
        [
            plate(Vec2::new(0.17, 0.5), hinge),
            screw(hinge + Vec3::new(0.04, 0.0, 0.3)),
            screw(hinge + Vec3::new(0.04, 0.0, -0.3)),
            knuckle(hinge.z - 0.5),
            knuckle(hinge.z),
            plate(Vec2::new(0.5, 0.15), corner - Vec3::X * 0.35),
            plate(Vec2::new(0.15, 0.31), corner - Vec3::Z * sign * 0.46),
            screw(corner),
            screw(corner - Vec3::X * 0.66),
            screw(corner - Vec3::Z * sign * 0.6),
        ]
    };
    let clasp = plate(
        Vec2::new(0.12, 0.45),
        Vec3::new(TRAY_END + WALL / 2.0, RIM, 0.0),
    );
    (end(1.0).into_iter().chain(end(-1.0)).chain([clasp])).collect()
}
