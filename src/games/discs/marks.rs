//! The kinds of marker, and what each looks like.

use std::f32::consts::FRAC_PI_8;

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::disc::Piece;

use super::faces::{WHITE, colour_of, ground, patches};
use super::geometry::DISC_THICKNESS;
use super::looks::{self, Detail};
use super::shown::Thing;
use crate::play::Highlight;
use crate::scene::{Lettering, Shape, Vertex};

const AMBER: Srgba = Srgba::rgb(0.96, 0.56, 0.14);
const GOLD: Srgba = Srgba::rgb(1.0, 0.85, 0.42);
const SKY: Srgba = Srgba::rgb(0.42, 0.86, 1.0);
const MINT: Srgba = Srgba::rgb(0.62, 1.0, 0.7);
const ALARM: Srgba = Srgba::rgb(1.0, 0.28, 0.22);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    /// What is held can go here, and shows this side.
    Legal(Side),
    /// The same, around a bonus.
    LegalBonus(Side),
    /// Only a piece with the other face up can go here.
    Otherwise,
    /// A disc that can slide, and the piece that is about to move.
    Movable,
    Moving,
    LastPlaced,
    LastFlipped,
    /// The piece that would land here.
    Ghost(Piece),
    WouldFlip(Side),
    /// A flip whose result a spot of black or white cannot show.
    WouldBecome(Piece),
    /// One of the squares around a king, by the way to it.
    Guard {
        way: IVec2,
        hostile: bool,
    },
    /// The move that placed a disc, which now shows this side.
    Number {
        number: usize,
        side: Side,
        is_last: bool,
    },
    Hint,
    Cursor,
    Highlight(Highlight),
}

/// A marker at the level of the felt. Coloured discs keep their symbols clear of markers.
pub(crate) fn shape(mark: Mark, coloured: bool, lettering: &Lettering) -> Shape {
    let on_disc = Vec3::Y * (DISC_THICKNESS + 0.008);
    let legal = |side: Side| colour_of(side).with_alpha([0.75, 0.5][side.index()]);
    match mark {
        Mark::Legal(side) if coloured => {
            let (outer, inner) = [(0.13, 0.0), (0.17, 0.1)][side.index()];
            Shape::ring(outer, inner).tinted(WHITE.with_alpha(0.6))
        }
        Mark::Legal(side) => Shape::ring(0.13, 0.0).tinted(legal(side)),
        Mark::LegalBonus(side) => Shape::ring(0.37, 0.3).tinted(legal(side)),
        Mark::Otherwise => Shape::ring(0.055, 0.0).tinted(WHITE.with_alpha(0.3)),
        Mark::Movable => corners().tinted(GOLD),
        Mark::Number {
            number,
            side,
            is_last,
        } => lettering
            .write(&number.to_string(), 0.42)
            .tinted(if is_last {
                AMBER
            } else {
                colour_of(side.other())
            })
            .moved(on_disc),
        Mark::Moving => Shape::slab(Vec2::splat(0.48)).tinted(GOLD.with_alpha(0.55)),
        Mark::LastPlaced if coloured => {
            Shape::slab(Vec2::splat(0.48)).tinted(AMBER.with_alpha(0.6))
        }
        Mark::LastFlipped if coloured => {
            Shape::slab(Vec2::splat(0.48)).tinted(AMBER.with_alpha(0.14))
        }
        Mark::LastPlaced => Shape::ring(0.105, 0.0).tinted(AMBER).moved(on_disc),
        Mark::LastFlipped => Shape::ring(0.105, 0.068).tinted(AMBER).moved(on_disc),
        Mark::Ghost(piece @ Piece::Disc(side)) => looks::shape(Thing::Piece(piece), Detail::Full)
            .tinted(colour_of(side))
            .moved(on_disc / 2.0),
        Mark::Ghost(piece) => looks::shape(Thing::Piece(piece), Detail::Full).moved(on_disc / 2.0),
        Mark::WouldFlip(side) => Shape::ring(0.2, 0.0).tinted(colour_of(side)).moved(on_disc),
        // A small picture would be lost among the symbols, so the whole face changes.
        Mark::WouldBecome(piece) if coloured => Shape::from_iter([
            Shape::slab(Vec2::splat(0.48)).tinted(SKY.with_alpha(0.6)),
            picture(Thing::Piece(piece), 0.38).moved(on_disc),
        ]),
        Mark::WouldBecome(piece) => picture(Thing::Piece(piece), 0.21).moved(on_disc),
        Mark::Guard { way, hostile: true } => sector(way, 0.53, 0.37).tinted(ALARM),
        Mark::Guard { way, .. } => sector(way, 0.45, 0.4).tinted(MINT),
        Mark::Hint => Shape::ring(0.48, 0.39).tinted(SKY).moved(Vec3::Y * 0.004),
        Mark::Cursor => outline(0.46).tinted(GOLD),
        Mark::Highlight(highlight) => highlighted(highlight),
    }
}

/// A wedge in each corner of a square, which no face of a disc resembles.
fn corners() -> Shape {
    let wedge = Shape::sheet(2, 2, |row, column| {
        let at = Vec2::splat(0.48)
            - Vec2::new(1.0 - column as f32, column as f32) * 0.25 * (1.0 - row as f32);
        Vertex::new(Vec3::new(at.x, 0.0, at.y), Vec3::Y, Vec2::ZERO)
    });
    let turned = |quarters: f32| {
        wedge
            .clone()
            .placed(Transform::from_rotation(Quat::from_rotation_y(
                4.0 * FRAC_PI_8 * quarters,
            )))
    };
    [0.0, 1.0, 2.0, 3.0].map(turned).into_iter().collect()
}

fn outline(half: f32) -> Shape {
    let profile = [Vec2::new(0.07, 0.0), Vec2::new(0.035, 0.03), Vec2::ZERO];
    Shape::moulding(Vec2::splat(half), &profile)
}

fn highlighted(highlight: Highlight) -> Shape {
    let colour = [SKY, MINT, ALARM][highlight as usize];
    let bar = |angle: f32| {
        let turn = Transform::from_xyz(0.0, 0.002, 0.0).with_rotation(Quat::from_rotation_y(angle));
        Shape::slab(Vec2::new(0.3, 0.035))
            .placed(turn)
            .tinted(colour)
    };
    let cross = [2.0, -2.0].map(|eighths| bar(eighths * FRAC_PI_8));
    // Red would be lost on a red cloth.
    let wash = match highlight {
        Highlight::Bad => Srgba::new(0.1, 0.0, 0.0, 0.8),
        _ => colour.with_alpha(0.22),
    };
    let wash = Shape::slab(Vec2::splat(0.42)).tinted(wash);
    [wash, outline(0.41).tinted(colour)]
        .into_iter()
        .chain(cross.into_iter().filter(|_| highlight == Highlight::Bad))
        .collect()
}

/// A flat picture of a face, clear of the paint on the disc below it.
fn picture(thing: Thing, radius: f32) -> Shape {
    let parts = [
        Shape::ring(radius, 0.0).tinted(ground(thing)),
        looks::painting(patches(thing), radius),
    ];
    Shape::from_iter(parts).moved(Vec3::Y * 0.012)
}

/// The eighth of a ring that faces one way.
fn sector(way: IVec2, outer: f32, inner: f32) -> Shape {
    Shape::sheet(2, 5, |row, column| {
        let angle = way.as_vec2().to_angle() + 0.42 * FRAC_PI_8 * (column as f32 - 2.0);
        let at = Vec2::from_angle(angle) * [outer, inner][row];
        Vertex::new(Vec3::new(at.x, 0.004, at.y), Vec3::Y, Vec2::ZERO)
    })
}
