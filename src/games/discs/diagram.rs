//! The diagram of a disc game.

use bevy::prelude::*;
use tabuleiro_rules::disc::{Event, Position};
use tabuleiro_rules::{Game, Rules, Step};

use super::faces::paint_thing;
use super::geometry::place_of;
use super::markers::around_kings;
use super::shown::{Thing, has_ring, things};
use crate::games::answers::NOTE;
use crate::ui::egui::{Color32, Painter, Stroke, StrokeKind, vec2};
use crate::ui::{egui, theme};

const FELT: Color32 = Color32::from_rgb(40, 122, 80);
const DARK_FELT: Color32 = Color32::from_rgb(22, 68, 46);
const LINE: Color32 = Color32::from_rgb(12, 44, 29);
/// The fewest squares across a diagram of a move.
const CLOSE_UP: i32 = 6;

pub(crate) struct Squares {
    size: i32,
    coloured: bool,
    /// The first place that is shown, and how many are along each side.
    corner: IVec2,
    span: i32,
    things: Vec<(IVec2, Thing)>,
    notes: Vec<(IVec2, Note)>,
}

#[derive(Clone, Copy)]
enum Note {
    Legal,
    Target,
    Flipped,
    Hostile,
}

impl Squares {
    pub(crate) fn new(game: &Game, position: &Position) -> Squares {
        let (size, ring) = (
            i32::from(position.size()),
            i32::from(has_ring(game.setup())),
        );
        Squares {
            size,
            coloured: position.ruleset().coloured,
            corner: IVec2::splat(-ring),
            span: size + 2 * ring,
            things: things(game),
            notes: Vec::new(),
        }
    }

    pub(crate) fn annotate(&mut self, position: &Position) {
        let hostile = around_kings(position)
            .into_iter()
            .filter(|&(.., hostile)| hostile);
        self.notes = hostile
            .map(|(king, way, _)| (king + way, Note::Hostile))
            .collect();
        if self.notes.is_empty() {
            let legal = position
                .legal_actions()
                .into_iter()
                .filter_map(|it| it.target());
            self.notes = legal.map(|at| (place_of(at), Note::Legal)).collect();
        } else {
            self.close_in(&self.notes.iter().map(|note| note.0).collect::<Vec<_>>());
        }
    }

    /// Marks a move on the diagrams before and after it, and closes in on it.
    pub(crate) fn compare(before: &mut Squares, after: &mut Squares, step: &Step) {
        let target = step.action().as_disc().and_then(|action| action.target());
        before
            .notes
            .extend(target.map(|at| (place_of(at), Note::Target)));
        after.notes.clone_from(&before.notes);
        for event in step.events() {
            if let Some(Event::Flipped { flips, .. }) = event.as_disc() {
                after
                    .notes
                    .extend(flips.iter().map(|it| (place_of(it.square), Note::Flipped)));
            }
        }
        let places: Vec<_> = after.notes.iter().map(|note| note.0).collect();
        before.close_in(&places);
        after.close_in(&places);
    }

    /// Shows only some places and their neighbours.
    fn close_in(&mut self, places: &[IVec2]) {
        let around = places
            .iter()
            .fold(IRect::EMPTY, |area, &at| area.union_point(at));
        let span = (around.size().max_element() + 3).clamp(CLOSE_UP, self.span);
        let corner = (around.min + around.max + 1 - span) / 2;
        self.corner = corner.clamp(self.corner, self.corner + self.span - span);
        self.span = span;
    }

    pub(crate) fn paint(&self, painter: &Painter, area: egui::Rect) {
        let side = area.width() / self.span as f32;
        let cell = |place: IVec2| {
            let from = (place - self.corner).as_vec2() * side;
            egui::Rect::from_min_size(area.min + vec2(from.x, from.y), vec2(side, side))
        };
        painter.rect_filled(area, 0, DARK_FELT);
        if !self.coloured {
            let played = cell(IVec2::ZERO).union(cell(IVec2::splat(self.size - 1)));
            painter.rect_filled(played.intersect(area), 0, FELT);
        }
        let line = Stroke::new((side / 24.0).min(1.0), LINE);
        for along in (1..self.span).map(|index| index as f32 * side) {
            painter.hline(area.x_range(), area.top() + along, line);
            painter.vline(area.left() + along, area.y_range(), line);
        }
        let is_shown = |place: IVec2| area.contains(cell(place).center());
        for &(place, note) in self.notes.iter().filter(|it| is_shown(it.0)) {
            note.paint(painter, cell(place));
        }
        for &(place, thing) in self.things.iter().filter(|it| is_shown(it.0)) {
            paint_thing(painter, cell(place).center(), 0.41 * side, thing);
        }
    }
}

impl Note {
    fn paint(self, painter: &Painter, cell: egui::Rect) {
        match self {
            Note::Legal => painter.circle_filled(cell.center(), 0.13 * cell.width(), NOTE),
            Note::Target => {
                painter.rect_stroke(cell, 2, Stroke::new(2.0, NOTE), StrokeKind::Inside)
            }
            Note::Flipped => painter.rect_filled(cell, 0, NOTE.gamma_multiply(0.5)),
            Note::Hostile => painter.rect_filled(cell, 0, theme::DANGER),
        };
    }
}
