//! Each side's rolls against what chance predicts.

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::RollStatistics;

use super::DICE;
use crate::base::{Words, t};
use crate::games::backgammon::events;
use crate::play::{Session, SideNames};
use crate::ui::egui::{Align2, Rect, Stroke, pos2, vec2};
use crate::ui::{AddSection, Ui, theme, widgets};

const CHART_HEIGHT: f32 = 112.0;

pub(super) fn plugin(app: &mut App) {
    app.add_section(DICE, 0, statistics);
}

fn statistics(
    InMut(ui): InMut<Ui>,
    (session, names, words): (Res<Session>, Res<SideNames>, Res<Words>),
    mut counted: Local<(u64, [RollStatistics; 2])>,
) {
    if session.is_unrolled() {
        return;
    }
    if counted.0 != session.revision() {
        let played = &session.game().line()[..session.game().ply()];
        let all = played.iter().flat_map(|step| events(step.events()));
        *counted = (session.revision(), RollStatistics::of_events(all));
    }
    let sides = counted.1;
    // One scale for both, so that the charts can be compared.
    let tallest = sides.iter().flat_map(|side| side.faces).fold(1, u32::max);
    ui.columns(2, |columns| {
        for (ui, side) in columns.iter_mut().zip(Side::BOTH) {
            widgets::heading(ui, &words.say(&names.of(side)));
            chart(ui, &sides[side.index()], tallest);
            figures(ui, &words, &sides[side.index()]);
        }
    });
    widgets::caption(ui, &t!(words, "backgammon-chart-about"));
}

/// A bar for each face, and a line at what chance predicts.
fn chart(ui: &mut Ui, rolls: &RollStatistics, tallest: u32) {
    let area = widgets::strip(ui, CHART_HEIGHT);
    let painter = ui.painter();
    painter.rect_filled(area, theme::RADIUS, theme::SUNKEN.of(ui));
    let plot = area.shrink2(vec2(8.0, 22.0));
    let height = |count: f32| plot.bottom() - plot.height() * count / tallest as f32;
    let width = plot.width() / 6.0;
    for (count, face) in rolls.faces.into_iter().zip(1_u8..) {
        let (x, top) = (
            plot.left() + (f32::from(face) - 0.5) * width,
            height(count as f32),
        );
        let bar =
            Rect::from_x_y_ranges(x - 0.3 * width..=x + 0.3 * width, top - 1.0..=plot.bottom());
        painter.rect_filled(bar, 2, theme::BRASS);
        painter.text(
            pos2(x, area.top() + 4.0),
            Align2::CENTER_TOP,
            count,
            theme::body(11.5),
            theme::MUTED,
        );
        painter.text(
            pos2(x, plot.bottom() + 3.0),
            Align2::CENTER_TOP,
            face,
            theme::strong(13.0),
            theme::TEXT,
        );
    }
    let expected = height(rolls.expected_per_face() as f32);
    painter.hline(plot.x_range(), expected, Stroke::new(1.5, theme::TEXT));
}

fn figures(ui: &mut Ui, words: &Words, rolls: &RollStatistics) {
    let predicted = |mean: f64, deviation: f64, places| {
        let (mean, deviation) = (words.figure(mean, places), words.figure(deviation, places));
        t!(
            words,
            "backgammon-predicted",
            mean = mean,
            deviation = deviation
        )
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::label(ui, t!(words, "backgammon-count-rolls", count = rolls.rolls));
    widgets::label(
        ui,
        t!(words, "backgammon-count-doubles", count = rolls.doubles),
    );
    widgets::caption(
        ui,
        &predicted(rolls.expected_doubles(), rolls.doubles_deviation(), 1),
    );
    widgets::label(ui, t!(words, "backgammon-pips", pips = rolls.pips));
    widgets::caption(
        ui,
        &predicted(rolls.expected_pips(), rolls.pips_deviation(), 0),
    );
}
