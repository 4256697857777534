//! Each thing as seen from above. The 3D pieces, the HUD and the diagrams all use these designs.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tabuleiro_rules::disc::{Colour, Piece};
use tabuleiro_rules::{Seat, Side};

use super::shown::Thing;
use crate::ui::egui;
use crate::ui::egui::{Color32, Painter, Pos2, Stroke};
use crate::ui::theme::ink;

const BLACK: Srgba = Srgba::rgb(0.075, 0.075, 0.085);
pub(crate) const WHITE: Srgba = Srgba::rgb(0.93, 0.915, 0.87);
const GREY: Srgba = Srgba::rgb(0.47, 0.48, 0.5);
pub(crate) const GOLD: Srgba = Srgba::rgb(0.96, 0.75, 0.3);
pub(crate) const STONE: Srgba = Srgba::rgb(0.74, 0.69, 0.62);
/// The colour of kings, unlike any disc's.
pub(crate) const ROYAL: Srgba = Srgba::rgb(0.5, 0.24, 0.66);

/// A convex patch of paint. Its corners go clockwise within the unit circle, with `y` down.
pub(crate) struct Patch(pub Vec<Vec2>, pub Srgba);

pub(crate) fn colour_of(side: Side) -> Srgba {
    [BLACK, WHITE][side.index()]
}

pub(crate) fn paint_of(colour: Colour) -> Srgba {
    match colour {
        Colour::Red => Srgba::rgb(0.82, 0.16, 0.13),
        Colour::Green => Srgba::rgb(0.22, 0.68, 0.3),
        Colour::Blue => Srgba::rgb(0.16, 0.44, 0.9),
        Colour::Yellow => Srgba::rgb(0.92, 0.68, 0.08),
    }
}

/// The colour on which a thing's patches lie.
pub(crate) fn ground(thing: Thing) -> Srgba {
    match thing {
        Thing::Piece(Piece::Disc(side) | Piece::Immutable(side)) => colour_of(side),
        Thing::Piece(Piece::Grey) => GREY,
        Thing::Piece(Piece::Wild) => WHITE,
        Thing::Piece(Piece::Coloured { colour, .. }) => paint_of(colour),
        Thing::Piece(Piece::King(seat)) => [ROYAL, WHITE][seat.side().index()],
        Thing::Wall => STONE,
        Thing::Bonus | Thing::Joker => GOLD,
    }
}

/// What a king's crown is made of: partners differ.
pub(crate) fn crown_metal(seat: Seat) -> Srgba {
    [GOLD, Srgba::rgb(0.3, 0.72, 0.8)][seat.index() / 2]
}

/// What is painted on a thing, bottom layer first.
pub(crate) fn patches(thing: Thing) -> Vec<Patch> {
    let ground = ground(thing);
    match thing {
        Thing::Piece(Piece::Disc(_) | Piece::Grey) | Thing::Wall => Vec::new(),
        Thing::Piece(Piece::Immutable(_)) => {
            vec![regular(4, 0.8, 0.0, GOLD), regular(4, 0.52, 0.0, ground)]
        }
        Thing::Piece(Piece::Wild) => yin_yang(0.88),
        Thing::Joker => [spot(Vec2::ZERO, 0.68, WHITE)]
            .into_iter()
            .chain(yin_yang(0.68))
            .collect(),
        Thing::Bonus => star(0.72, WHITE),
        Thing::Piece(Piece::Coloured { colour, face }) => {
            let dark = ground.mix(&BLACK, 0.72);
            let ring = [(0.89, dark), (0.85, WHITE), (0.58, dark), (0.54, ground)];
            let ring = ring.into_iter().filter(|_| face == Side::Second);
            ring.map(|(radius, paint)| spot(Vec2::ZERO, radius, paint))
                .chain(symbol(colour, 0.42, dark))
                .collect()
        }
        Thing::Piece(Piece::King(seat)) => [spot(Vec2::ZERO, 0.72, ROYAL)]
            .into_iter()
            .chain(crown(0.62, crown_metal(seat)))
            .collect(),
    }
}

/// The sign that tells a colour to those who cannot see it.
pub(crate) fn symbol(colour: Colour, size: f32, paint: Srgba) -> Vec<Patch> {
    let bar = |half: Vec2| {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        Patch(corners.map(|at| Vec2::from(at) * half * size).into(), paint)
    };
    match colour {
        Colour::Red => vec![regular(3, size, -0.25, paint)],
        Colour::Green => vec![bar(Vec2::splat(0.62))],
        Colour::Blue => vec![bar(Vec2::new(0.86, 0.27)), bar(Vec2::new(0.27, 0.86))],
        Colour::Yellow => star(1.06 * size, paint),
    }
}

pub(crate) fn crown(size: f32, paint: Srgba) -> Vec<Patch> {
    let point = |tip: (f32, f32)| {
        let corners = [tip, (0.62, 0.55), (-0.62, 0.55)];
        Patch(corners.map(|at| Vec2::from(at) * size).into(), paint)
    };
    [(-0.82, -0.5), (0.0, -0.8), (0.82, -0.5)].map(point).into()
}

fn on_circle(turns: f32, radius: f32) -> Vec2 {
    Vec2::from_angle(turns * TAU) * radius
}

fn regular(sides: u8, radius: f32, first: f32, paint: Srgba) -> Patch {
    let corner = |index| on_circle(first + f32::from(index) / f32::from(sides), radius);
    Patch((0..sides).map(corner).collect(), paint)
}

pub(crate) fn spot(centre: Vec2, radius: f32, paint: Srgba) -> Patch {
    let Patch(corners, _) = regular(28, radius, 0.0, paint);
    Patch(corners.into_iter().map(|at| at + centre).collect(), paint)
}

fn star(radius: f32, paint: Srgba) -> Vec<Patch> {
    let at = |fifths: f32, share: f32| on_circle(fifths / 5.0 - 0.25, radius * share);
    let arms = |tip: f32| {
        Patch(
            vec![at(tip, 1.0), at(tip + 2.0, 1.0), at(tip + 3.5, 0.382)],
            paint,
        )
    };
    [0.0, 1.0, 2.0, 3.0, 4.0].map(arms).into()
}

fn yin_yang(radius: f32) -> Vec<Patch> {
    let half = (0..=16_u8).map(|step| on_circle(f32::from(step) / 32.0 - 0.25, radius));
    let eye = Vec2::Y * radius / 2.0;
    vec![
        Patch(half.collect(), BLACK),
        spot(eye, radius / 2.0, BLACK),
        spot(-eye, radius / 2.0, WHITE),
        spot(eye, radius / 6.0, WHITE),
        spot(-eye, radius / 6.0, BLACK),
    ]
}

pub(crate) fn paint_piece(painter: &Painter, centre: Pos2, radius: f32, piece: Piece) {
    paint_thing(painter, centre, radius, Thing::Piece(piece));
}

/// Paints a thing flat, where a disc would have this radius.
pub(crate) fn paint_thing(painter: &Painter, centre: Pos2, radius: f32, thing: Thing) {
    let radius = radius * if thing == Thing::Bonus { 0.62 } else { 1.0 };
    let fill = ink(ground(thing));
    if thing == Thing::Wall {
        let block = egui::Rect::from_center_size(centre, egui::Vec2::splat(2.15 * radius));
        painter.rect_filled(block, 0.25 * radius, fill);
        return;
    }
    let edge = Stroke::new((radius / 14.0).min(1.0), Color32::from_white_alpha(70));
    painter.circle(centre, radius, fill, edge);
    for Patch(corners, paint) in patches(thing) {
        let corners = corners
            .iter()
            .map(|at| centre + egui::vec2(at.x, at.y) * radius);
        painter.add(egui::Shape::convex_polygon(
            corners.collect(),
            ink(paint),
            Stroke::NONE,
        ));
    }
}
