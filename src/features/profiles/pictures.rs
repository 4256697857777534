//! A medal's picture: a ribbon, a milled rim, and a motif on enamel.

use std::f32::consts::TAU;

use tabuleiro_rules::Side;
use tabuleiro_rules::disc::{Colour, Piece};

use super::medals::Medal;
use crate::features::curriculum::Course;
use crate::games::discs::paint_piece;
use crate::ui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use crate::ui::{icon, theme};

const GLEAM: Color32 = Color32::from_rgb(250, 222, 150);
const PEWTER: Color32 = Color32::from_rgb(104, 95, 86);

/// What a medal shows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Motif {
    Icon(char),
    /// A small square board, in rows with spaces between them.
    Board(&'static str),
    /// Backgammon points, with checkers.
    Points,
    /// The doubling cube.
    Cube,
}

/// Paints a medal in an upright area: in brass and colour once it is won, in pewter until then.
pub(crate) fn paint(painter: &Painter, area: Rect, medal: &Medal, won: bool) {
    let radius = area.width() / 2.0;
    let centre = area.center_bottom() - vec2(0.0, radius);
    let colour = match medal.course() {
        Course::Reversi => Color32::from_rgb(38, 122, 82),
        Course::Backgammon => Color32::from_rgb(146, 48, 42),
        Course::Variants => Color32::from_rgb(58, 88, 156),
    };
    let [enamel, metal, gleam] = match won {
        true => [colour, theme::BRASS, GLEAM],
        false => [
            theme::LINE.of(painter.ctx()).lerp_to_gamma(colour, 0.15),
            PEWTER,
            theme::MUTED,
        ],
    };
    for (side, shade) in [(-1.0, 0.3), (1.0, 0.0)] {
        let top = area.center_top() + vec2(side * 0.5 * radius, 0.0);
        let strap = |width: f32, fill| {
            let half = vec2(width * radius, 0.0);
            let corners = vec![top - half, top + half, centre + half, centre - half];
            painter.add(Shape::convex_polygon(corners, fill, Stroke::NONE));
        };
        strap(0.3, enamel.lerp_to_gamma(Color32::BLACK, shade));
        strap(0.06, gleam.lerp_to_gamma(Color32::BLACK, shade));
    }
    for tooth in 0..24 {
        let out = Vec2::angled(tooth as f32 * TAU / 24.0) * 0.89 * radius;
        painter.circle_filled(centre + out, 0.11 * radius, metal);
    }
    painter.circle_filled(centre, 0.9 * radius, metal);
    painter.circle(centre, 0.76 * radius, enamel, (0.04 * radius, gleam));

    let mut painter = painter.clone();
    painter.multiply_opacity(if won { 1.0 } else { 0.55 });
    let field = Rect::from_center_size(centre, Vec2::splat(1.08 * radius));
    match medal.motif {
        Motif::Icon(icon) => glyph(&painter, centre, icon, 0.9 * radius, gleam),
        Motif::Board(rows) => board(&painter, field, rows),
        Motif::Points => points(&painter, field, gleam),
        Motif::Cube => {
            painter.rect_filled(field.shrink(0.08 * radius), 0.16 * radius, theme::TEXT);
            let font = theme::serif(0.62 * radius);
            painter.text(centre, Align2::CENTER_CENTER, 64, font, theme::BACKGROUND);
        }
    }
}

fn glyph(painter: &Painter, centre: Pos2, icon: char, size: f32, colour: Color32) {
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        icon,
        theme::icons(size),
        colour,
    );
}

fn board(painter: &Painter, field: Rect, rows: &str) {
    let pitch = field.width() / rows.split(' ').count() as f32;
    for (row, marks) in rows.split(' ').enumerate() {
        for (col, mark) in marks.chars().enumerate() {
            let centre = field.min + vec2(col as f32 + 0.5, row as f32 + 0.5) * pitch;
            match (mark, piece(mark)) {
                (_, Some(piece)) => paint_piece(painter, centre, 0.46 * pitch, piece),
                ('K', _) => glyph(painter, centre, icon::CROWN, pitch, GLEAM),
                ('*', _) => glyph(painter, centre, icon::STAR, pitch, GLEAM),
                ('#', _) => {
                    let square = Rect::from_center_size(centre, Vec2::splat(0.9 * pitch));
                    painter.rect_filled(square, 1, theme::BACKGROUND);
                }
                _ => {}
            }
        }
    }
}

fn piece(mark: char) -> Option<Piece> {
    let coloured = |colour, face| Piece::Coloured { colour, face };
    Some(match mark {
        'X' => Piece::Disc(Side::First),
        'O' => Piece::Disc(Side::Second),
        'G' => Piece::Grey,
        'Y' => Piece::Wild,
        'I' => Piece::Immutable(Side::First),
        'r' => coloured(Colour::Red, Side::First),
        'g' => coloured(Colour::Green, Side::Second),
        'b' => coloured(Colour::Blue, Side::First),
        'y' => coloured(Colour::Yellow, Side::Second),
        _ => return None,
    })
}

fn points(painter: &Painter, field: Rect, colour: Color32) {
    let width = field.width() / 3.0;
    for (index, fill) in [colour, theme::BACKGROUND, colour].into_iter().enumerate() {
        let left = field.left_bottom() + vec2(index as f32 * width, 0.0);
        let tip = left + vec2(width / 2.0, -field.height());
        let corners = vec![left, tip, left + vec2(width, 0.0)];
        painter.add(Shape::convex_polygon(corners, fill, Stroke::NONE));
    }
    for height in [0.5, 1.5] {
        let centre = field.center_bottom() - vec2(0.0, height * width);
        paint_piece(painter, centre, width / 2.0, Piece::Disc(Side::Second));
    }
}
