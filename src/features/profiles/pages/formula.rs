//! The page that explains the points.

use bevy::prelude::*;
use tabuleiro_engine::Level;

use crate::base::{Phrase, Words, t};
use crate::features::profiles::points::{HELP_COST, stake};
use crate::features::profiles::profile::Verdict;
use crate::play::Opponent;
use crate::ui::egui::{Align2, vec2};
use crate::ui::{AddSection, Page, Ui, theme, widgets};

pub(crate) const POINTS: Page = Page::new("points-title");

pub(super) fn plugin(app: &mut App) {
    app.add_section(POINTS, 0, explain);
}

fn explain(InMut(ui): InMut<Ui>, words: Res<Words>) {
    widgets::paragraph(ui, &t!(words, "points-formula"));
    widgets::heading(ui, &t!(words, "level"));
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Master];
    let stakes = levels.map(|level| (Opponent::from(level).name(), stake(level).to_string()));
    figures(ui, &words, stakes);
    widgets::heading(ui, &t!(words, "points-result"));
    let shares = Verdict::ALL.map(|result| (result.name(), words.percent(result.share())));
    figures(ui, &words, shares);
    widgets::heading(ui, &t!(words, "points-help"));
    widgets::paragraph(ui, &t!(words, "points-help-about", cost = HELP_COST));
    widgets::heading(ui, &t!(words, "points-counting"));
    widgets::paragraph(ui, &t!(words, "points-counting-about"));
    widgets::caption(ui, &t!(words, "points-small-print"));
}

/// A row of numbers, each over its name.
fn figures(ui: &mut Ui, words: &Words, figures: [(Phrase, String); 4]) {
    ui.columns(figures.len(), |columns| {
        for (ui, (name, figure)) in columns.iter_mut().zip(figures) {
            let tile = widgets::strip(ui, 58.0);
            ui.painter()
                .rect_filled(tile, theme::RADIUS, theme::SUNKEN.of(ui));
            let inner = tile.shrink2(vec2(3.0, 7.0));
            widgets::line(
                ui,
                inner,
                Align2::CENTER_TOP,
                &figure,
                theme::serif(22.0),
                theme::TEXT,
            );
            let name = words.say(&name);
            widgets::line(
                ui,
                inner,
                Align2::CENTER_BOTTOM,
                &name,
                theme::body(13.0),
                theme::MUTED,
            );
        }
    });
}
