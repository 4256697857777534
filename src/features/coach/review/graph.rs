//! The graph of the advantage, on which any moment of the game can be picked.

use tabuleiro_engine::review::{Decision, Kind, Unit};
use tabuleiro_referee as referee;
use tabuleiro_rules::Side;

use super::Study;
use crate::features::coach::card;
use crate::ui::egui::{Align2, CursorIcon, Mesh, Pos2, Rect, Sense, Stroke, pos2, vec2};
use crate::ui::navigation::{self, Role};
use crate::ui::{Ui, egui, theme};

/// How near to an error, in points, a click must be to mean it.
const REACH: f32 = 7.0;

pub(crate) struct Graph<'a> {
    pub study: &'a Study,
    /// The side for which up is good.
    pub side: Side,
    pub cursor: usize,
    pub label: String,
    /// What is written in its upper corners.
    pub captions: [String; 2],
}

/// What the player did to the graph.
pub(crate) enum Gesture {
    Pick(usize),
    Step(i32),
}

impl Graph<'_> {
    pub(crate) fn show(self, ui: &mut Ui, height: f32) -> Option<Gesture> {
        let size = vec2(ui.available_width(), height);
        let (frame, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        let inner = frame.shrink2(vec2(8.0, 5.0));
        let plot = inner.with_min_y(inner.top() + 15.0);
        let painter = ui.painter();
        painter.rect_filled(frame, theme::RADIUS, theme::SUNKEN.of(ui));
        self.paint_curve(painter, plot);
        self.paint_marks(painter, plot);
        let corners = [Align2::LEFT_TOP, Align2::RIGHT_TOP];
        for (corner, text) in corners.into_iter().zip(&self.captions) {
            let at = corner.pos_in_rect(&inner) - vec2(0.0, 1.0);
            painter.text(at, corner, text, theme::strong(12.0), theme::TEXT);
        }

        let touch = navigation::report(ui, &response, &self.label, Role::Adjustable);
        let pointer = response
            .interact_pointer_pos()
            .filter(|_| !navigation::is_echo(ui.ctx()));
        match (pointer, touch.adjusted) {
            (Some(at), _) => self
                .pick(plot, at.x)
                .filter(|&ply| ply != self.cursor)
                .map(Gesture::Pick),
            (None, 0) => None,
            (None, step) => Some(Gesture::Step(step)),
        }
    }

    fn x(&self, plot: Rect, ply: usize) -> f32 {
        plot.left() + plot.width() * ply as f32 / self.study.game.line().len().max(1) as f32
    }

    /// A small lead gets more room than a large one, which no longer matters much.
    fn point(&self, plot: Rect, decision: &Decision) -> Pos2 {
        let scale = if self.study.review.unit == Unit::Discs {
            26.0
        } else {
            1.0
        };
        let lead = if decision.side == self.side {
            decision.value
        } else {
            -decision.value
        };
        pos2(
            self.x(plot, decision.ply),
            plot.center().y - (lead / scale).tanh() * plot.height() / 2.0,
        )
    }

    /// The error near a point of the axis, or else the nearest move.
    fn pick(&self, plot: Rect, x: f32) -> Option<usize> {
        let distance = |ply: usize| (self.x(plot, ply) - x).abs();
        let nearest = |plies: &mut dyn Iterator<Item = usize>| {
            plies.min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
        };
        let reach = REACH.min(plot.width() / self.study.errors().count().max(1) as f32 / 4.0);
        let error = nearest(&mut self.study.errors().map(|decision| decision.ply));
        let moves = self
            .study
            .review
            .decisions
            .iter()
            .filter(|it| it.kind != Kind::Double);
        let end = [self.study.judged];
        (error.filter(|&ply| distance(ply) <= reach))
            .or_else(|| nearest(&mut moves.map(|decision| decision.ply).chain(end)))
    }

    fn paint_curve(&self, painter: &egui::Painter, plot: Rect) {
        let decisions = self.study.review.decisions.iter();
        let points: Vec<_> = decisions
            .map(|decision| self.point(plot, decision))
            .collect();
        let (level, mut fill) = (plot.center().y, Mesh::default());
        let mut shade = |from: Pos2, to: Pos2| {
            let colour = match from.y + to.y < 2.0 * level {
                true => theme::BRASS.gamma_multiply(0.45),
                false => theme::MUTED.gamma_multiply(0.25),
            };
            let first = fill.vertices.len() as u32;
            for corner in [from, to, pos2(to.x, level), pos2(from.x, level)] {
                fill.colored_vertex(corner, colour);
            }
            fill.add_triangle(first, first + 1, first + 2);
            fill.add_triangle(first, first + 2, first + 3);
        };
        for &[from, to] in points.array_windows() {
            if (from.y - level) * (to.y - level) < 0.0 {
                let crossing = from.lerp(to, (level - from.y) / (to.y - from.y));
                shade(from, crossing);
                shade(crossing, to);
            } else {
                shade(from, to);
            }
        }
        painter.add(fill);
        painter.hline(
            plot.x_range(),
            level,
            Stroke::new(1.0, theme::LINE.of(painter.ctx())),
        );
        // One path would grow spikes at its sharp corners.
        for &ends in points.array_windows() {
            painter.line_segment(ends, Stroke::new(1.3, theme::TEXT.gamma_multiply(0.8)));
        }
    }

    fn paint_marks(&self, painter: &egui::Painter, plot: Rect) {
        let study = self.study;
        let steps = study.game.line().iter().enumerate();
        for (ply, _) in
            steps.filter(|(_, step)| referee::Kind::of(step.action()) == referee::Kind::NextGame)
        {
            painter.vline(
                self.x(plot, ply),
                plot.y_range(),
                Stroke::new(1.0, theme::LINE.of(painter.ctx())),
            );
        }
        if !study.is_complete() {
            let bar = plot
                .with_min_y(plot.bottom() - 2.0)
                .translate(vec2(0.0, 2.0));
            painter.rect_filled(bar, 1, theme::LINE.of(painter.ctx()));
            painter.rect_filled(bar.with_max_x(self.x(plot, study.judged)), 1, theme::BRASS);
        }
        painter.vline(
            self.x(plot, self.cursor),
            plot.y_range(),
            Stroke::new(1.5, theme::BRASS),
        );
        let radius = if study.game.line().len() > 300 {
            2.0
        } else {
            3.2
        };
        for decision in study.errors() {
            let (at, colour) = (self.point(plot, decision), card::colour(decision.grade));
            painter.circle(
                at,
                radius,
                colour,
                Stroke::new(1.0, theme::SUNKEN.of(painter.ctx())),
            );
            if study.review.turning_points.contains(&decision.ply) {
                painter.circle_stroke(at, 6.5, Stroke::new(1.5, colour));
            }
        }
    }
}
