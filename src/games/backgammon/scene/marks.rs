//! The kinds of marker on the case, and how each one looks.

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{BAR, OFF};

use super::looks;
use super::woodwork::spike;
use crate::games::backgammon::Case;
use crate::games::backgammon::geometry::{CHECKER_RADIUS, CHECKER_THICKNESS, POINT_LENGTH};
use crate::scene::{Lettering, Shape};

const AMBER: Srgba = Srgba::rgb(0.96, 0.56, 0.14);
const GOLD: Srgba = Srgba::rgb(1.0, 0.82, 0.25);
const MINT: Srgba = Srgba::rgb(0.3, 0.85, 0.55);
const SKY: Srgba = Srgba::rgb(0.3, 0.78, 1.0);
const LIME: Srgba = Srgba::rgb(0.55, 1.0, 0.62);
const ALARM: Srgba = Srgba::rgb(1.0, 0.3, 0.24);

/// A kind of marker. Places are in the mover's numbering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    /// On a checker that can move from this place.
    Movable(u8),
    /// Over a place that the checker can reach, and where it would lie there.
    Target(u8),
    Landing,
    Cursor,
    /// Where a checker of the last play was, and on it where it is.
    Departed,
    Arrived,
    /// An arrow for one step of a hint, this far.
    Hint(Vec3),
    /// The same for a play that the coach recommends, and for one that it faults.
    Good(Vec3),
    Bad(Vec3),
    Highlight(u8),
    /// How many checkers a tall stack of this side's has.
    Count(Side, u8),
}

pub(super) fn shape(mark: Mark, case: Case, lettering: &Lettering) -> Shape {
    let (top, floor) = (
        Vec3::Y * (CHECKER_THICKNESS / 2.0 + 0.006),
        Vec3::NEG_Y * 0.09,
    );
    let ring = |width: f32| Shape::ring(CHECKER_RADIUS, CHECKER_RADIUS - width);
    let glow = |place: u8| match place {
        OFF => Shape::slab(Vec2::new(0.56, 2.3)).moved(Vec3::new(0.0, 0.012, -2.3)),
        BAR.. => Shape::slab(Vec2::new(0.55, 1.5)).moved(Vec3::new(0.0, 0.012, -1.4)),
        _ => spike(1.0, POINT_LENGTH + 0.15).moved(Vec3::Y * 0.012),
    };
    match mark {
        Mark::Movable(_) => ring(0.075).tinted(MINT).moved(top),
        Mark::Target(place) => glow(place).tinted(MINT.with_alpha(0.72)),
        Mark::Landing => ring(0.08).tinted(Srgba::WHITE.with_alpha(0.9)).moved(top),
        Mark::Cursor => Shape::ring(0.6, 0.45).tinted(GOLD).moved(top * 1.1),
        Mark::Departed => ring(0.05).tinted(AMBER.with_alpha(0.85)).moved(floor),
        Mark::Arrived => Shape::ring(0.33, 0.25).tinted(AMBER).moved(top),
        Mark::Hint(way) => edged_arrow(way, 1.0, SKY).moved(top * 1.5),
        Mark::Good(way) => edged_arrow(way, 1.0, LIME).moved(top * 1.5),
        Mark::Bad(way) => edged_arrow(way, 0.6, ALARM).moved(top * 1.2),
        Mark::Highlight(place) => glow(place).tinted(SKY.with_alpha(0.7)),
        Mark::Count(side, count) => (lettering.write(&count.to_string(), 0.44))
            .tinted(looks::colour_of(case, side.other()))
            .placed(Transform::from_translation(top * 1.2).with_rotation(case.facing())),
    }
}

/// An arrow with a dark edge, which shows on a point of any colour.
fn edged_arrow(way: Vec3, girth: f32, colour: Srgba) -> Shape {
    const HEAD: f32 = 0.46;
    let shaft = (way.length() - HEAD).max(0.1);
    let arrow = |edge: f32| {
        let half = Vec2::new(0.07 * girth, shaft / 2.0) + edge;
        Shape::from_iter([
            Shape::slab(half).moved(Vec3::NEG_Z * shaft / 2.0),
            spike(0.4 + 3.0 * edge, HEAD + 3.5 * edge).moved(Vec3::NEG_Z * (shaft - edge)),
        ])
    };
    let edge = arrow(0.03).tinted(Srgba::BLACK).moved(Vec3::NEG_Y * 0.004);
    Shape::from_iter([edge, arrow(0.0).tinted(colour)])
        .placed(Transform::IDENTITY.looking_to(way, Vec3::Y))
}
