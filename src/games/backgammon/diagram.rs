//! The diagram of a backgammon board, seen by the first side with its home at the bottom right.

use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{BAR, Board};

use crate::games::answers::NOTE;
use crate::ui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, pos2, vec2};
use crate::ui::theme;

const FIELD: Color32 = Color32::from_rgb(34, 96, 66);
const POINTS: [Color32; 2] = [
    Color32::from_rgb(150, 58, 44),
    Color32::from_rgb(196, 168, 118),
];
const CHECKERS: [Color32; 2] = [
    Color32::from_rgb(240, 234, 220),
    Color32::from_rgb(26, 24, 26),
];
/// Twelve points and the bar.
const COLUMNS: f32 = 13.0;
/// The most checkers that are drawn on a point.
const TALLEST: u8 = 6;

pub(crate) struct Points {
    board: Board,
    /// The checkers that this board lacks are marked.
    other: Board,
}

impl Points {
    pub(crate) fn new(board: Board) -> Points {
        Points {
            board,
            other: board,
        }
    }

    pub(crate) fn compare(before: &mut Points, after: &mut Points) {
        (before.other, after.other) = (after.board, before.board);
    }

    pub(crate) fn paint(&self, painter: &Painter, area: Rect) {
        let width = area.width() / COLUMNS;
        let half = vec2(6.0 * width, area.height());
        for corner in [area.min, area.right_top() - vec2(half.x, 0.0)] {
            painter.rect_filled(Rect::from_min_size(corner, half), 0, FIELD);
        }
        for point in 1..BAR {
            let (foot, up) = foot(area, point);
            let (across, tip) = (vec2(width / 2.0, 0.0), foot + vec2(0.0, up * 5.2 * width));
            let corners = vec![foot + across * up, tip, foot - across * up];
            let fill = POINTS[usize::from(point % 2)];
            painter.add(Shape::convex_polygon(corners, fill, Stroke::NONE));
            if width > 14.0 {
                let at = tip + vec2(0.0, up * 0.5 * width);
                painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    point,
                    theme::body(9.5),
                    theme::TEXT,
                );
            }
        }
        for (side, place) in Side::BOTH
            .into_iter()
            .flat_map(|side| (1..=BAR).map(move |at| (side, at)))
        {
            let (foot, up) = match (place, side) {
                (BAR, _) => (area.center(), [-1.0, 1.0][side.index()]),
                (_, Side::First) => foot(area, place),
                (_, Side::Second) => foot(area, BAR - place),
            };
            for height in 0..self.board.count(side, place).min(TALLEST) {
                let edge = match height < self.other.count(side, place) {
                    true => Stroke::new(width / 20.0, Color32::from_gray(110)),
                    false => Stroke::new(2.0, NOTE),
                };
                let centre = foot + vec2(0.0, up * width * 0.96 * (f32::from(height) + 0.5));
                painter.circle(centre, 0.44 * width, CHECKERS[side.index()], edge);
            }
        }
    }
}

/// Where one of the first side's points meets the edge, and which way it runs from there.
fn foot(area: Rect, point: u8) -> (Pos2, f32) {
    let (from_right, y, up) = match point {
        ..=12 => (point - 1, area.bottom(), -1.0),
        _ => (24 - point, area.top(), 1.0),
    };
    let column = f32::from(from_right + u8::from(from_right >= 6)) + 0.5;
    (pos2(area.right() - column * area.width() / COLUMNS, y), up)
}
