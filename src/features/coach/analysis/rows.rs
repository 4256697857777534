//! One choice of the position as a row: its value, what that rests on, and the line that it begins.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tabuleiro_engine::backgammon::{CubeAction, Prospects, Rolled, Verdict, match_chance};
use tabuleiro_engine::review::{Grade, Unit};
use tabuleiro_rules::Action;
use tabuleiro_rules::backgammon::Action::{Double, Drop, Take};

use super::Analysis;
use super::rollout::Rollouts;
use crate::base::{Device, Words, t};
use crate::features::coach::{card, wording};
use crate::games::action_name;
use crate::play::{Order, Orders, Session};
use crate::ui::egui::{Align2, Color32, Rect, vec2};
use crate::ui::navigation::{self, Role};
use crate::ui::{Ui, theme, widgets};

struct Row {
    name: String,
    /// The choice, and what is expected to follow.
    line: Vec<Action>,
    value: f32,
    exact: bool,
    /// What it falls short of the best by.
    loss: f32,
    colour: Color32,
    prospects: Option<Prospects>,
    /// What the value rests on.
    basis: String,
}

#[derive(SystemParam)]
pub(super) struct Rows<'w> {
    pub analysis: ResMut<'w, Analysis>,
    pub session: Res<'w, Session>,
    pub words: Res<'w, Words>,
    rollouts: Res<'w, Rollouts>,
    device: Res<'w, Device>,
    orders: ResMut<'w, Orders>,
}

pub(super) fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::NoDoubleBeaver => "cube-no-double-beaver",
        Verdict::DoubleTake => "cube-double-take",
        Verdict::DoubleBeaver => "cube-double-beaver",
        Verdict::DoublePass => "cube-double-pass",
        Verdict::TooGoodTake => "cube-too-good-take",
        Verdict::TooGoodPass => "cube-too-good-pass",
        _ => "cube-no-double-take",
    }
}

impl Rows<'_> {
    /// A cube decision has three rows, all for the side that doubles.
    pub(super) fn count(&self) -> usize {
        self.analysis
            .cube
            .map_or(self.analysis.ranking.len(), |_| 3)
    }

    pub(super) fn verdict(&self) -> Option<String> {
        Some(t!(
            self.words,
            self.rollouts
                .of(0)
                .map_or("cube-verdict", |_| "cube-rolled"),
            verdict = t!(self.words, verdict_name(self.cube()?.verdict))
        ))
    }

    /// What the figures under a row of backgammon are.
    pub(super) fn legend(&self) -> Option<String> {
        let setup = self.session.game().setup().as_backgammon()?;
        Some(t!(
            self.words,
            setup
                .match_length()
                .map_or("coach-legend-chances", |_| "coach-legend-match")
        ))
    }

    /// The figures under the best row, for a window that has room for no more.
    pub(super) fn outlook(&self) -> String {
        (0..self.count().min(1))
            .flat_map(|it| self.details(&self.row(it)))
            .collect::<Vec<_>>()
            .join("  ·  ")
    }

    /// The search's view of the cube, or the rollout's.
    fn cube(&self) -> Option<CubeAction> {
        let cube = self.analysis.cube?;
        let rolled = [0, 1].map(|row| self.rollouts.of(row).map(|it| it.equity().mean() as f32));
        Some(match rolled {
            [Some(no_double), Some(double_take)] => CubeAction::of(no_double, double_take),
            _ => cube,
        })
    }

    fn basis(&self, row: usize, ranked: usize) -> String {
        let (words, ranked) = (&self.words, &self.analysis.ranking[ranked]);
        match self.rollouts.of(row).map(Rolled::equity) {
            Some(equity) => format!("± {}", words.figure(equity.margin(), 3)),
            None if ranked.exact => t!(words, "coach-proven"),
            None if ranked.booked => t!(words, "coach-booked"),
            None if self.analysis.prospects.is_empty() => {
                t!(words, "coach-searched", depth = ranked.depth)
            }
            None => t!(words, "coach-plies", plies = ranked.depth),
        }
    }

    fn row(&self, index: usize) -> Row {
        let (analysis, position) = (&self.analysis, self.session.position());
        let colour = |loss| card::colour(Grade::of(loss, self.session.game().setup()));
        let rolled = self.rollouts.of(index);
        let prospects = rolled.map(|it| it.chances().into());
        let (Some(cube), Some(table)) = (self.cube(), position.as_backgammon()) else {
            let ranked = &analysis.ranking[index];
            let (value, best) = match rolled {
                Some(rolled) => (rolled.equity().mean() as f32, self.rollouts.best()),
                None => (ranked.value, analysis.ranking[0].value),
            };
            return Row {
                name: self.words.say(&action_name(position, ranked.action)),
                line: [&[ranked.action], &ranked.line[..]].concat(),
                value,
                exact: ranked.exact,
                loss: best - value,
                colour: colour(best - value),
                prospects: prospects.or(analysis.prospects.get(index).copied()),
                basis: self.basis(index, index),
            };
        };
        let rolls = [table.roll_or_pass()];
        let (name, value, line) = [
            ("coach-no-double", cube.no_double, &rolls[..]),
            ("cube-double-take", cube.double_take, &[Double, Take]),
            ("cube-double-pass", cube.double_pass, &[Double, Drop]),
        ][index];
        let is_offered = !table.may_double();
        let right = cube.no_double.max(cube.double_take.min(cube.double_pass));
        let seen = analysis
            .prospects
            .first()
            .map(|it| if is_offered { it.flipped() } else { *it });
        Row {
            name: t!(self.words, name),
            line: line[is_offered.into()..]
                .iter()
                .map(|&it| it.into())
                .collect(),
            value,
            exact: false,
            loss: right - value,
            colour: if value == right {
                colour(0.0)
            } else {
                theme::TEXT
            },
            prospects: prospects.or(seen).filter(|_| index < 2),
            basis: if index < 2 {
                self.basis(index, 0)
            } else {
                String::new()
            },
        }
    }

    /// The second line: backgammon's chances, or else the moves that are expected.
    fn details(&self, row: &Row) -> [String; 2] {
        let (words, position) = (&self.words, self.session.position());
        let Some(table) = position.as_backgammon() else {
            let tokens: Vec<_> = row.line.iter().map(Action::to_string).collect();
            return [
                wording::names(words, position, &tokens)
                    .into_iter()
                    .skip(1)
                    .collect::<Vec<_>>()
                    .join(" "),
                row.basis.clone(),
            ];
        };
        let percent = |chance: f32| words.figure(100.0 * chance, 1);
        let chances = row.prospects.map(|it| {
            let sides = [
                [it.win, it.win_gammon, it.win_backgammon],
                [it.lose, it.lose_gammon, it.lose_backgammon],
            ];
            sides.map(|side| side.map(percent).join("  ")).join("  –  ")
        });
        let in_match =
            match_chance(table, table.turn(), row.value).map(|it| words.percent(percent(it)));
        let rest: Vec<_> = in_match
            .into_iter()
            .chain([row.basis.clone()])
            .filter(|it| !it.is_empty())
            .collect();
        [chances.unwrap_or_default(), rest.join(" · ")]
    }

    /// Draws a row, and tells whether it was pressed. That plays its choice, with its line to step through.
    pub(super) fn show(&mut self, ui: &mut Ui, index: usize) -> bool {
        let (row, unit) = (self.row(index), Unit::of(self.session.game().setup()));
        let response = widgets::allocate(ui, vec2(ui.available_width(), theme::TARGET));
        if ui.is_rect_visible(response.rect) {
            ui.painter().rect_filled(
                response.rect,
                6,
                widgets::lit(theme::SUNKEN.of(ui), &response),
            );
            let figure = |value| wording::signed(&self.words, unit, value, row.exact);
            let (strong, small) = (theme::strong(14.5), theme::body(12.0));
            let write = |area: Rect, align, text: &str, font: &crate::ui::egui::FontId, ink| {
                widgets::line(ui, area, align, text, font.clone(), ink)
            };
            let is_chip = response.rect.width() < 170.0;
            let inner = response
                .rect
                .shrink2(vec2(if is_chip { 3.0 } else { 9.0 }, 3.0));
            let (top, bottom) = inner.split_top_bottom_at_fraction(0.53);
            if is_chip {
                write(top, Align2::CENTER_CENTER, &row.name, &strong, theme::TEXT);
                write(
                    bottom,
                    Align2::CENTER_CENTER,
                    &figure(row.value),
                    &strong,
                    row.colour,
                );
            } else {
                let (name, figures) = top.split_left_right_at_x(top.right() - 116.0);
                let (value, loss) = figures.split_left_right_at_fraction(0.54);
                write(name, Align2::LEFT_CENTER, &row.name, &strong, theme::TEXT);
                write(
                    value,
                    Align2::RIGHT_CENTER,
                    &figure(row.value),
                    &strong,
                    row.colour,
                );
                if row.loss != 0.0 {
                    write(
                        loss,
                        Align2::RIGHT_CENTER,
                        &figure(-row.loss),
                        &small,
                        theme::MUTED,
                    );
                }
                let [first, second] = self.details(&row);
                let (left, right) = bottom.split_left_right_at_x(
                    bottom.right() - widgets::width_of(ui, &second, small.clone()) - 6.0,
                );
                write(left, Align2::LEFT_CENTER, &first, &small, theme::MUTED);
                write(right, Align2::RIGHT_CENTER, &second, &small, theme::MUTED);
            }
        }
        let touch = navigation::report(ui, &response, &row.name, Role::Plain);
        if if self.device.points() {
            response.hovered()
        } else {
            touch.focused
        } {
            self.analysis.pointed = row.line.first().copied();
        }
        if touch.activated && !row.line.is_empty() {
            let game = self.session.game();
            self.orders.give(Order::branch(game, game.ply(), row.line));
        }
        touch.activated
    }
}
