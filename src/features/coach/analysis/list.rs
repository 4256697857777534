//! The best choices, beside the board.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::rows::Rows;
use super::{Analysis, MORE};
use crate::base::{Words, t};
use crate::features::coach::review::Reviewer;
use crate::shell::hud;
use crate::ui::egui::{Align2, Rect, UiBuilder, vec2};
use crate::ui::widgets::{self, Button};
use crate::ui::{
    AddSection, Focus, Layer, Layout, Slot, Ui, announce, fill_bar, icon, is_compact, nested, theme,
};

/// Where the best moves are listed.
pub(crate) const VALUES: Slot = Slot::Named("coach-values");

/// The tools under them, in a wide window.
pub(crate) const BAR: Slot = Slot::Named("coach-bar");

pub(super) fn plugin(app: &mut App) {
    let forget = |mut analysis: ResMut<Analysis>| analysis.pointed = None;
    app.add_systems(EguiPrimaryContextPass, forget.in_set(Layer::Prepare));
    let is_on = |analysis: Res<Analysis>| analysis.is_on;
    app.sections_if(is_on).add(VALUES, 0, best_moves);
    app.sections_if(is_on.and_then(not(is_compact))).add(
        VALUES,
        10,
        |InMut(ui): InMut<Ui>, world: &mut World| fill_bar(world, &[BAR, super::OFFERS], ui),
    );
    app.add_section(hud::STATUS, 70, nested(VALUES))
        .add_section(BAR, 0, more);
}

fn more(InMut(ui): InMut<Ui>, words: Res<Words>, mut focus: ResMut<Focus>) {
    if hud::tool(&words, "coach-more", icon::LIST).show(ui) {
        focus.open(MORE);
    }
}

fn best_moves(
    InMut(ui): InMut<Ui>,
    mut rows: Rows,
    (reviewer, layout): (Res<Reviewer>, Res<Layout>),
    mut focus: ResMut<Focus>,
) {
    let abreast = layout.is_compact();
    let most = match (abreast, reviewer.on_line(&rows.session)) {
        (false, None) if layout.window.height() >= 860.0 => 4,
        _ => 3,
    };
    // The room is taken before the values come, so that nothing jumps when they do.
    let legend = rows.legend();
    if let Some(verdict) = rows.verdict() {
        let area = widgets::strip(ui, 16.0);
        widgets::line(
            ui,
            area,
            Align2::CENTER_CENTER,
            &verdict,
            theme::strong(14.0),
            theme::BRASS,
        );
        announce(ui, &verdict);
    } else if let Some(legend) = legend {
        widgets::byline(ui, 16.0, &if abreast { rows.outlook() } else { legend });
    }
    let area = widgets::strip(ui, theme::TARGET * if abreast { 1.0 } else { most as f32 });
    ui.painter()
        .rect_filled(area, theme::RADIUS, theme::SUNKEN.of(ui));
    let list = area.with_max_x(area.right() - f32::from(abreast) * (theme::TARGET + 4.0));
    let size = vec2(
        list.width() / if abreast { most as f32 } else { 1.0 },
        theme::TARGET,
    );
    let step = if abreast {
        vec2(size.x, 0.0)
    } else {
        vec2(0.0, size.y)
    };
    for index in 0..rows.count().min(most) {
        let cell = Rect::from_min_size(list.min + step * index as f32, size);
        rows.show(&mut ui.new_child(UiBuilder::new().max_rect(cell)), index);
    }
    if rows.count() == 0 {
        let text = t!(
            rows.words,
            if rows.analysis.job.is_some() {
                "coach-valuing"
            } else {
                "coach-no-choice"
            }
        );
        widgets::line(
            ui,
            list,
            Align2::CENTER_CENTER,
            &text,
            theme::body(14.0),
            theme::MUTED,
        );
    }
    let corner = UiBuilder::new().max_rect(area.with_min_x(area.right() - theme::TARGET));
    if abreast
        && Button::new(t!(rows.words, "coach-more"))
            .icon_only(icon::ELLIPSIS)
            .show(&mut ui.new_child(corner))
    {
        focus.open(MORE);
    }
}
