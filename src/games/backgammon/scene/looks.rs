//! What the checkers, the dice and the cups look like.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tabuleiro_rules::Side;

use crate::games::backgammon::Case;
use crate::games::backgammon::geometry::{CHECKER_RADIUS, CHECKER_THICKNESS};
use crate::scene::{Shape, rounded};

pub(crate) const IVORY: Srgba = Srgba::rgb(0.95, 0.925, 0.85);
pub(crate) const EBONY: Srgba = Srgba::rgb(0.13, 0.118, 0.12);
/// The dark side's dice, since black ones would be lost on the cloth.
pub(crate) const AMBER: Srgba = Srgba::rgb(1.0, 0.72, 0.22);
const BRASS: Srgba = Srgba::rgb(0.9, 0.76, 0.48);
pub(crate) const CUP_HEIGHT: f32 = 1.55;
pub(crate) const CUP_RADIUS: f32 = 0.68;

pub(crate) fn colour_of(case: Case, side: Side) -> Srgba {
    if side == case.white { IVORY } else { EBONY }
}

/// A checker around the origin: a rounded rim, and a dish for the finger. A dark one has a ring of
/// brass let in, which shows on any ground. Thirty are drawn, so it has few triangles.
pub(crate) fn checker(colour: Srgba) -> Shape {
    let (radius, top) = (CHECKER_RADIUS - 0.004, CHECKER_THICKNESS / 2.0);
    let turned = |profile: &[(f32, f32)]| {
        let profile: Vec<_> = profile
            .iter()
            .map(|&(share, height)| Vec2::new(radius * share, height))
            .collect();
        Shape::lathe(&profile, 36)
    };
    let body = turned(&[
        (0.0, -top),
        (0.9, -top),
        (1.0, 0.045 - top),
        (1.0, top - 0.055),
        (0.965, top - 0.016),
        (0.88, top),
        (0.72, top),
        (0.6, top - 0.03),
        (0.0, top - 0.055),
    ]);
    // Less of the room's light reaches its foot.
    let body = body
        .tinted(colour)
        .shaded(|at| if at.y < 0.0 { 0.72 } else { 1.0 });
    let ring = turned(&[(0.815, top + 0.001), (0.78, top + 0.002)]).metal(BRASS);
    [body]
        .into_iter()
        .chain((colour == EBONY).then_some(ring))
        .collect()
}

/// The leather, the lining, the stitches and the metal foot of a cup that stands on the origin.
pub(crate) fn cup() -> [Shape; 4] {
    const STITCHES: u8 = 36;
    let (top, wide, neck) = (CUP_HEIGHT, CUP_RADIUS, CUP_HEIGHT - 0.3);
    let turned = |profile: &[(f32, f32)], over| {
        Shape::lathe(&rounded(profile, over), 36)
            .mapped(|at| Vec2::new(at.x + 0.6 * at.z, at.y + 0.8 * at.z) / 1.7)
    };
    let hide = turned(
        &[
            (0.0, 0.0),
            (wide, 0.0),
            (wide, neck),
            (wide + 0.03, neck),
            (wide + 0.03, top - 0.1),
            (wide + 0.07, top - 0.08),
            (wide + 0.07, top),
            (wide - 0.06, top),
            (wide - 0.06, top - 0.12),
        ],
        0.05,
    );
    // A ridge under the lip trips the dice.
    let lining = turned(
        &[
            (wide - 0.06, top - 0.1),
            (wide - 0.06, neck),
            (wide - 0.13, neck - 0.06),
            (wide - 0.06, neck - 0.12),
            (wide - 0.08, 0.15),
            (0.0, 0.15),
        ],
        0.04,
    );
    let thread = Shape::lathe(
        &[(0.0, -0.048), (0.016, -0.02), (0.016, 0.02), (0.0, 0.048)].map(Vec2::from),
        4,
    );
    let stitch = |turns: f32, out: f32, height: f32, slant: f32| {
        let on_side =
            Transform::from_xyz(0.0, height, out).with_rotation(Quat::from_rotation_z(slant));
        thread
            .clone()
            .placed(Transform::from_rotation(Quat::from_rotation_y(turns * TAU)) * on_side)
    };
    let round = (0..STITCHES).map(|it| f32::from(it) / f32::from(STITCHES));
    let round = round.flat_map(|turns| {
        [
            stitch(turns, wide + 0.028, neck + 0.11, 1.35),
            stitch(turns, wide, 0.24, 1.35),
        ]
    });
    let seam = (0..9_u8).flat_map(|it| {
        [0.8, -0.8].map(|slant| stitch(0.06, wide, 0.36 + 0.1 * f32::from(it), slant))
    });
    [
        hide.shaded(|at| 0.6 + 0.4 * (at.y / neck).min(1.0)),
        lining.shaded(|at| 0.3 + 0.7 * at.y / top),
        round
            .chain(seam)
            .collect::<Shape>()
            .tinted(IVORY.darker(0.2)),
        turned(
            &[
                (0.0, -0.002),
                (wide + 0.025, -0.002),
                (wide + 0.025, 0.11),
                (wide - 0.01, 0.11),
            ],
            0.025,
        ),
    ]
}
