//! The things that are not discs. Each stands on the origin.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use tabuleiro_rules::Seat;
use tabuleiro_rules::disc::Piece;

use super::faces::{GOLD, STONE, crown_metal, ground};
use super::shown::Thing;
use crate::scene::{Shape, Vertex, rounded};

/// Half the width of a wall, and the radius of a bonus.
pub(super) const WALL: f32 = 0.45;
pub(super) const COIN: f32 = 0.235;

/// A low tower of dressed stone: two courses, a paved top, and a merlon on each corner.
pub(super) fn wall() -> Shape {
    const COURSE: f32 = 0.12;
    let stone = |half: Vec2, at: Vec3, height: f32| {
        // No two stones are quite the same shade.
        let shade = 0.86 + 0.14 * (31.0 * at.x + 17.0 * at.z + 53.0 * at.y).sin();
        Shape::block(half, height, 0.022)
            .tinted(STONE)
            .shaded(|it| shade * (0.6 + 0.4 * it.y / height))
            .moved(at)
    };
    let side = |quarter: u8| {
        let (inner, corner) = (WALL - 0.015, 0.115);
        Shape::from_iter([
            stone(
                Vec2::splat(WALL / 2.0),
                Vec3::new(WALL / 2.0, 0.0, WALL / 2.0),
                COURSE,
            ),
            stone(
                Vec2::new(inner - 0.09, 0.09),
                Vec3::new(0.09, COURSE, inner - 0.09),
                1.3 * COURSE,
            ),
            stone(
                Vec2::splat(corner),
                Vec3::new(WALL - corner, 2.1 * COURSE, WALL - corner),
                COURSE,
            ),
            stone(
                Vec2::splat(0.125),
                Vec3::new(0.125, COURSE, 0.125),
                0.5 * COURSE,
            )
            .shaded(|_| 0.6),
        ])
        .shaded(|_| [1.0, 0.88, 0.96, 0.82][usize::from(quarter)])
        .placed(Transform::from_rotation(Quat::from_rotation_y(
            f32::from(quarter) * PI / 2.0,
        )))
    };
    (0..4)
        .map(side)
        .collect::<Shape>()
        .mapped(|at| (at.xz() + at.y) / 3.4)
}

/// A gold coin with a raised rim and a faceted star.
pub(super) fn bonus() -> Shape {
    const FIELD: f32 = 0.05;
    let rim = [
        (COIN, 0.0),
        (COIN, 0.075),
        (0.84 * COIN, 0.075),
        (0.82 * COIN, FIELD),
    ];
    let tip = |tenth: u8| {
        let out = Vec2::from_angle((f32::from(tenth) / 10.0 - 0.25) * TAU)
            * COIN
            * [0.76, 0.32][usize::from(tenth % 2)];
        Vec3::new(out.x, FIELD, out.y)
    };
    let facet = |tenth: u8| {
        let (peak, foot) = (Vec3::Y * (FIELD + 0.03), [tip(tenth), tip(tenth + 1)]);
        let normal = (peak - foot[0]).cross(foot[1] - foot[0]).normalize();
        Shape::sheet(2, 2, |row, column| {
            Vertex::new([foot[column], peak][row], normal, Vec2::ZERO)
        })
    };
    Shape::from_iter([
        Shape::lathe(&rounded(&rim, 0.016), 28).metal(GOLD),
        Shape::ring(0.83 * COIN, 0.0)
            .moved(Vec3::Y * FIELD)
            .domed(0.8)
            .metal(GOLD.darker(0.3)),
        (0..10)
            .map(facet)
            .collect::<Shape>()
            .metal(GOLD.lighter(0.15)),
    ])
}

/// A short turned king, which hides little behind it. Partners' crowns have five points and three.
pub(super) fn king(seat: Seat) -> Shape {
    #[rustfmt::skip]
    const BODY: [(f32, f32); 13] = [
        (0.0, 0.0), (0.37, 0.0), (0.37, 0.1), (0.31, 0.11), (0.31, 0.17), (0.22, 0.19), (0.15, 0.32),
        (0.12, 0.5), (0.13, 0.55), (0.22, 0.56), (0.22, 0.62), (0.15, 0.63), (0.0, 0.63),
    ];
    const SEGMENTS: usize = 30;
    let (points, colour) = (
        [5_u8, 3][seat.index() / 2],
        ground(Thing::Piece(Piece::King(seat))),
    );
    let lathe = |profile: &[(f32, f32)], over| Shape::lathe(&rounded(profile, over), SEGMENTS);
    let bead = |radius: f32, at: Vec3| {
        let profile: Vec<_> = (0..=6_u8)
            .map(|step| {
                Vec2::from_angle(f32::from(step) * PI / 6.0).yx() * Vec2::new(radius, -radius)
            })
            .collect();
        Shape::lathe(&profile, 12).moved(at)
    };
    let way = |turns: f32| Vec2::from_angle((turns - 0.25) * TAU).extend(0.0).xzy();
    // The band runs up its outside to a scalloped edge, and down its inside.
    let band = Shape::sheet(4, 2 * SEGMENTS + 1, |row, column| {
        let turns = column as f32 / (2 * SEGMENTS) as f32;
        let rise = 0.22 - 0.12 * (turns * f32::from(points) * PI).sin().abs();
        let (rise, inset, facing) = [
            (0.0, 0.0, 1.0),
            (rise, 0.0, 1.0),
            (rise, 0.025, -1.0),
            (0.0, 0.025, -1.0),
        ][row];
        let at = way(turns) * (0.16 + 0.36 * rise - inset) + Vec3::Y * (0.63 + rise);
        Vertex::new(
            at,
            (way(turns) * facing + Vec3::Y * 0.2).normalize(),
            Vec2::ZERO,
        )
    });
    let pearls = (0..points).map(|point| {
        bead(
            0.042,
            way(f32::from(point) / f32::from(points)) * 0.23 + Vec3::Y * 0.87,
        )
    });
    let collar = lathe(
        &[(0.3, 0.1), (0.335, 0.1), (0.335, 0.135), (0.3, 0.135)],
        0.02,
    );
    let metalwork = pearls.chain([band, collar, bead(0.045, Vec3::Y * 0.85)]);
    Shape::from_iter([
        lathe(&BODY, 0.045).tinted(colour),
        lathe(&[(0.15, 0.63), (0.16, 0.82), (0.0, 0.82)], 0.1).tinted(colour),
        metalwork.collect::<Shape>().metal(crown_metal(seat)),
    ])
}
