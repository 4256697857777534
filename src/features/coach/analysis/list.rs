//! The moves and their values in a list: the best beside the board, and all of them on a page.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use tabuleiro_engine::review::Unit;

use super::Analysis;
use crate::base::{Device, Words, t};
use crate::features::coach::review::Reviewer;
use crate::features::coach::{card, wording};
use crate::games::action_name;
use crate::play::{Orders, Session};
use crate::shell::hud;
use crate::ui::egui::{Align2, Rect, UiBuilder, vec2};
use crate::ui::navigation::{self, Role};
use crate::ui::{AddSection, Focus, Form, Layer, Layout, Page, Slot, Ui, nested, theme, widgets};

const ALL_MOVES: Page = Page::new("coach-all-moves").with_width(400.0);
/// Where the best moves are listed.
pub(crate) const VALUES: Slot = Slot::Named("coach-values");
const ROW: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    let forget = |mut analysis: ResMut<Analysis>| analysis.pointed = None;
    app.add_systems(EguiPrimaryContextPass, forget.in_set(Layer::Prepare));
    app.sections_if(|analysis: Res<Analysis>| analysis.is_on)
        .add(VALUES, 0, best_moves);
    app.add_section(hud::STATUS, 70, nested(VALUES))
        .add_section(ALL_MOVES, 0, all_moves);
}

/// Draws a move's row, and tells whether it was pressed. Pointing at it shows it on the board.
fn row(
    ui: &mut Ui,
    (index, height): (usize, f32),
    (session, words, device): (&Session, &Words, Device),
    analysis: &mut Analysis,
) -> bool {
    let (ranked, unit) = (&analysis.ranking[index], Unit::of(session.game().setup()));
    let response = widgets::allocate(ui, vec2(ui.available_width(), height));
    ui.painter().rect_filled(
        response.rect,
        6,
        widgets::lit(theme::SUNKEN.of(ui), &response),
    );
    let inner = response.rect.shrink2(vec2(9.0, 0.0));
    let is_chip = inner.width() < 150.0;
    let (name_area, figures) = inner.split_left_right_at_x(inner.right() - 122.0);
    let (value_area, loss_area) = figures.split_left_right_at_fraction(0.52);
    let ((name_area, value_area), [left, right]) = match is_chip {
        true => (
            response.rect.shrink(3.0).split_top_bottom_at_fraction(0.5),
            [Align2::CENTER_CENTER; 2],
        ),
        false => (
            (name_area, value_area),
            [Align2::LEFT_CENTER, Align2::RIGHT_CENTER],
        ),
    };

    let name = words.say(&action_name(session.position(), ranked.action));
    widgets::line(ui, name_area, left, &name, theme::strong(14.5), theme::TEXT);
    let figure = |value| wording::signed(words, unit, value, ranked.exact);
    let colour = card::colour(analysis.grade(session, ranked));
    widgets::line(
        ui,
        value_area,
        right,
        &figure(ranked.value),
        theme::strong(14.5),
        colour,
    );
    if index > 0 && !is_chip {
        let loss = figure(ranked.value - analysis.ranking[0].value);
        widgets::line(
            ui,
            loss_area,
            Align2::RIGHT_CENTER,
            &loss,
            theme::body(12.5),
            theme::MUTED,
        );
    }

    let touch = navigation::report(ui, &response, &name, Role::Plain);
    if if device.points() {
        response.hovered()
    } else {
        touch.focused
    } {
        analysis.pointed = Some(index);
    }
    touch.activated
}

fn best_moves(
    InMut(ui): InMut<Ui>,
    (session, words, device): (Res<Session>, Res<Words>, Res<Device>),
    (reviewer, layout): (Res<Reviewer>, Res<Layout>),
    (mut analysis, mut orders, mut focus): (ResMut<Analysis>, ResMut<Orders>, ResMut<Focus>),
) {
    let rows = match (layout.form(), reviewer.on_line(&session)) {
        (Form::Wide, None) => 5,
        (Form::Wide, Some(_)) => 2,
        (_, None) => {
            if ui.available_width() < 300.0 {
                2
            } else {
                3
            }
        }
        // A small window has room for the review or for the list. The board shows the values.
        (_, Some(_)) => return,
    };
    // The room is taken before the values come, so that nothing jumps when they do.
    let abreast = layout.is_compact();
    let area = widgets::strip(
        ui,
        if abreast {
            theme::TARGET
        } else {
            ROW * (rows + 1) as f32 + 8.0
        },
    );
    ui.painter()
        .rect_filled(area, theme::RADIUS, theme::SUNKEN.of(ui));
    let count = analysis.ranking.len();
    if count == 0 {
        let text = t!(
            words,
            if analysis.job.is_some() {
                "coach-valuing"
            } else {
                "coach-no-choice"
            }
        );
        return widgets::line(
            ui,
            area,
            Align2::CENTER_CENTER,
            &text,
            theme::body(14.0),
            theme::MUTED,
        );
    }
    let (corner, size, step) = match area.width() / (rows + 1) as f32 {
        width if abreast => (area.min, vec2(width, area.height()), vec2(width, 0.0)),
        _ => (
            area.min + vec2(4.0, 4.0),
            vec2(area.width() - 8.0, ROW),
            vec2(0.0, ROW),
        ),
    };
    let mut cell = |index: usize| {
        ui.new_child(
            UiBuilder::new().max_rect(Rect::from_min_size(corner + step * index as f32, size)),
        )
    };
    let shown = if count > rows + 1 { rows } else { count };
    for index in 0..shown {
        if row(
            &mut cell(index),
            (index, size.y),
            (&session, &words, *device),
            &mut analysis,
        ) {
            orders.play(&session, analysis.ranking[index].action);
        }
    }
    if shown < count {
        let label = t!(words, "coach-more-moves", count = count);
        let ui = &mut cell(shown);
        let response = widgets::allocate(ui, size);
        ui.painter().rect_filled(
            response.rect,
            6,
            widgets::lit(theme::SUNKEN.of(ui), &response),
        );
        widgets::line(
            ui,
            response.rect,
            Align2::CENTER_CENTER,
            &label,
            theme::body(13.5),
            theme::BRASS,
        );
        if navigation::report(ui, &response, &label, Role::Plain).activated {
            focus.open(ALL_MOVES);
        }
    }
}

fn all_moves(
    InMut(ui): InMut<Ui>,
    (session, words, device): (Res<Session>, Res<Words>, Res<Device>),
    (mut analysis, mut orders, mut focus): (ResMut<Analysis>, ResMut<Orders>, ResMut<Focus>),
) {
    if analysis.ranking.is_empty() {
        return focus.close();
    }
    widgets::caption(ui, &t!(words, "coach-all-moves-about"));
    ui.spacing_mut().item_spacing.y = 3.0;
    for index in 0..analysis.ranking.len() {
        if row(
            ui,
            (index, theme::TARGET),
            (&session, &words, *device),
            &mut analysis,
        ) {
            orders.play(&session, analysis.ranking[index].action);
            focus.close();
        }
    }
}
