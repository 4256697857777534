//! One page of a list, and the buttons that turn it.

use bevy::prelude::*;

use super::{Chosen, Key, Listing};
use crate::base::{Words, t};
use crate::ui::egui::{Align2, Sense, vec2};
use crate::ui::widgets::{self, Button};
use crate::ui::{Focus, Layout, Ui, icon, theme};

/// The height of a row with its gap, and of all else on the page, in points.
const ROW: f32 = 68.0;
const SURROUNDINGS: f32 = 320.0;

/// The place of the first row in view, and how many fit.
fn in_view<K: Key>(listing: &Listing<K>, layout: &Layout) -> (usize, usize) {
    let fitting = (((layout.window.height() - SURROUNDINGS) / ROW) as usize).clamp(4, 10);
    let top = listing.top.min(listing.passed.len().saturating_sub(1));
    (top - top % fitting, fitting)
}

pub(crate) fn rows<K: Key>(
    InMut(ui): InMut<Ui>,
    (mut listing, layout, words): (ResMut<Listing<K>>, Res<Layout>, Res<Words>),
    mut focus: ResMut<Focus>,
    mut chosen: MessageWriter<Chosen<K>>,
) {
    if listing.rows.is_empty() {
        return;
    }
    if heading(ui, &listing, &words) {
        focus.open(listing.filter_page);
    }
    if listing.filter.is_on() {
        let clear = Button::new(t!(words, "library-clear-filter")).icon(icon::X);
        if clear
            .detail(listing.filter.describe(&words))
            .primary(listing.passed.is_empty())
            .show(ui)
        {
            listing.show_all();
        }
    }
    let (top, fitting) = in_view(&listing, &layout);
    let shown = &listing.passed[top..listing.passed.len().min(top + fitting)];
    for row in shown.iter().map(|&place| &listing.rows[place]) {
        let summary = &row.summary;
        let button = Button::new(words.say(&summary.title))
            .icon(summary.verdict.icon())
            .detail(summary.detail(&words));
        if if summary.fault().is_some() {
            button.dangerous()
        } else {
            button
        }
        .show(ui)
        {
            chosen.write(Chosen(row.key.clone()));
        }
    }
    // A short last page keeps its height, so that the arrows stay under the pointer.
    if top > 0 {
        ui.add_space((fitting - shown.len()) as f32 * ROW);
    }
}

/// Says how many games there are, and tells whether the filter was asked for.
fn heading<K: Key>(ui: &mut Ui, listing: &Listing<K>, words: &Words) -> bool {
    let (all, faults) = (listing.rows.len(), listing.faults);
    let count = match listing.filter.is_on() {
        true => t!(
            words,
            "library-count-filtered",
            count = listing.passed.len(),
            all = all
        ),
        false if faults > 0 => t!(
            words,
            "library-count-faulty",
            count = all - faults,
            faults = faults
        ),
        false => t!(words, "library-count", count = all),
    };
    let count = if listing.is_reading() {
        count + "…"
    } else {
        count
    };
    let row = ui.horizontal(|ui| {
        let size = vec2((ui.available_width() - 132.0).max(0.0), theme::TARGET);
        let (area, _) = ui.allocate_exact_size(size, Sense::hover());
        widgets::line(
            ui,
            area,
            Align2::LEFT_CENTER,
            &count,
            theme::body(14.0),
            theme::MUTED,
        );
        Button::new(t!(words, listing.filter_page.title))
            .icon(icon::SEARCH)
            .show(ui)
    });
    row.inner
}

pub(crate) fn pager<K: Key>(
    InMut(ui): InMut<Ui>,
    mut listing: ResMut<Listing<K>>,
    layout: Res<Layout>,
    words: Res<Words>,
) {
    let ((top, fitting), count) = (in_view(&listing, &layout), listing.passed.len());
    if count <= fitting {
        return;
    }
    let (earlier, later) = (
        top.checked_sub(fitting),
        Some(top + fitting).filter(|&next| next < count),
    );
    let mut turn = |ui: &mut Ui, label: &str, icon, to: Option<usize>| {
        if Button::new(t!(words, label))
            .icon_only(icon)
            .stretched()
            .enabled(to.is_some())
            .repeating()
            .show(ui)
        {
            listing.top = to.unwrap_or(top);
        }
    };
    ui.columns_const(|[first, previous, middle, next, last]| {
        turn(
            first,
            "library-first-page",
            icon::CHEVRON_FIRST,
            earlier.map(|_| 0),
        );
        turn(
            previous,
            "library-previous-page",
            icon::CHEVRON_LEFT,
            earlier,
        );
        let (area, _) = middle.allocate_exact_size(
            vec2(middle.available_width(), theme::TARGET),
            Sense::hover(),
        );
        let place = format!("{} / {}", top / fitting + 1, count.div_ceil(fitting));
        widgets::line(
            middle,
            area.expand(6.0),
            Align2::CENTER_CENTER,
            &place,
            theme::body(14.0),
            theme::MUTED,
        );
        turn(next, "library-next-page", icon::CHEVRON_RIGHT, later);
        turn(
            last,
            "library-last-page",
            icon::CHEVRON_LAST,
            later.map(|_| count - 1),
        );
    });
}
