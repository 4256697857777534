//! What the checkers and the cups look like.

use bevy::prelude::*;
use tabuleiro_rules::Side;

use crate::games::backgammon::Case;
use crate::games::backgammon::geometry::{CHECKER_RADIUS, CHECKER_THICKNESS};
use crate::scene::{Shape, arc};

pub(crate) const IVORY: Srgba = Srgba::rgb(0.95, 0.925, 0.85);
pub(crate) const EBONY: Srgba = Srgba::rgb(0.15, 0.135, 0.135);
pub(crate) const CUP_HEIGHT: f32 = 1.55;

pub(crate) fn colour_of(case: Case, side: Side) -> Srgba {
    if side == case.white { IVORY } else { EBONY }
}

/// A checker around the origin: a rounded rim, and a dish for the finger. Thirty are drawn, so it
/// has few triangles.
pub(crate) fn checker(colour: Srgba) -> Shape {
    let (radius, top) = (CHECKER_RADIUS - 0.004, CHECKER_THICKNESS / 2.0);
    let profile = [
        (0.0, -top),
        (0.92, -top),
        (1.0, 0.04 - top),
        (1.0, top - 0.06),
        (0.965, top - 0.018),
        (0.88, top),
        (0.74, top),
        (0.62, top - 0.035),
        (0.0, top - 0.05),
    ];
    Shape::lathe(
        &profile.map(|(share, height)| Vec2::new(radius * share, height)),
        32,
    )
    .tinted(colour)
}

/// A leather cup that stands on the origin, with a band in its owner's colour. It is round: a
/// transform makes it oval.
pub(crate) fn cup(band: Srgba) -> Shape {
    const HIDE: Srgba = Srgba::rgb(0.66, 0.38, 0.2);
    const LINING: Srgba = Srgba::rgb(0.4, 0.1, 0.09);
    let part = |profile: &[Vec2], colour| Shape::lathe(profile, 40).tinted(colour);
    let neck = CUP_HEIGHT - 0.26;
    let outside = [
        (0.0, 0.0),
        (0.43, 0.0),
        (0.46, 0.02),
        (0.47, 0.06),
        (0.47, 0.14),
        (0.455, 0.16),
        (0.49, neck),
    ];
    let lip: Vec<_> = [(0.49, neck), (0.51, neck + 0.02)]
        .map(Vec2::from)
        .into_iter()
        .chain(arc(Vec2::new(0.48, CUP_HEIGHT - 0.03), 0.03, 0.0, 2.0))
        .collect();
    let inside = [
        (0.45, CUP_HEIGHT - 0.03),
        (0.41, 0.2),
        (0.4, 0.2),
        (0.0, 0.2),
    ];
    Shape::from_iter([
        part(&outside.map(Vec2::from), HIDE),
        part(&lip, band),
        part(&inside.map(Vec2::from), LINING),
    ])
    .mapped(|at| Vec2::new(at.x + at.z, at.y) / 1.5)
}
