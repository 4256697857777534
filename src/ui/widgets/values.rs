//! Controls that hold a value. Each tells whether the player changed it.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Rect, Sense, Ui, lerp, pos2, remap_clamp, vec2};

use super::{allocate, caption, line, lit, width_of};
use crate::ui::navigation::{self, Role};
use crate::ui::node::Kind;
use crate::ui::theme;

pub(crate) fn toggle(ui: &mut Ui, label: &str, on: &mut bool) -> bool {
    let text = ui.painter().layout(
        label.to_owned(),
        theme::body(15.0),
        theme::TEXT,
        (ui.available_width() - 76.0).max(1.0),
    );
    let response = allocate(
        ui,
        vec2(
            ui.available_width(),
            theme::TARGET.max(text.size().y + 12.0),
        ),
    );
    let rect = response.rect;
    ui.painter()
        .rect_filled(rect, theme::RADIUS, lit(theme::SUNKEN.of(ui), &response));
    ui.painter().galley(
        pos2(rect.left() + 12.0, rect.center().y - text.size().y / 2.0),
        text,
        theme::TEXT,
    );

    let slid = ui.ctx().animate_bool_responsive(response.id, *on);
    let track = Rect::from_center_size(rect.right_center() - vec2(32.0, 0.0), vec2(42.0, 24.0));
    ui.painter().rect_filled(
        track,
        12,
        theme::LINE.of(ui).lerp_to_gamma(theme::BRASS, slid),
    );
    let knob = pos2(
        lerp(track.left() + 12.0..=track.right() - 12.0, slid),
        track.center().y,
    );
    ui.painter().circle_filled(
        knob,
        9.0,
        theme::MUTED.lerp_to_gamma(theme::BACKGROUND, slid),
    );

    let changed = navigation::report(ui, &response, label, Role::Plain).activated;
    *on ^= changed;
    navigation::mark(ui, Kind::Switch(*on));
    changed
}

/// One of a few named values, side by side, in several rows if they need them.
pub(crate) fn choice<T: Clone + PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: &[(T, String)],
) -> bool {
    if options.is_empty() {
        return false;
    }
    caption(ui, label);
    ui.add_space(-4.0);
    let width = |(_, name): &(T, String)| width_of(ui, name, theme::strong(13.0));
    let widest = options
        .iter()
        .map(width)
        .fold(theme::TARGET - 12.0, f32::max)
        + 12.0;
    let rows = options
        .len()
        .div_ceil(((ui.available_width() / widest) as usize).max(1));
    cells(ui, label, value, options, rows)
}

/// The same in one row and without its label, where there is no room for more.
pub(crate) fn choice_row<T: Clone + PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: &[(T, String)],
) -> bool {
    cells(ui, label, value, options, 1)
}

fn cells<T: Clone + PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: &[(T, String)],
    rows: usize,
) -> bool {
    let columns = options.len().div_ceil(rows);
    let cell = vec2(ui.available_width() / columns as f32, theme::TARGET);
    let (rect, whole) = ui.allocate_exact_size(
        vec2(ui.available_width(), cell.y * rows as f32),
        Sense::hover(),
    );
    ui.painter()
        .rect_filled(rect, theme::RADIUS, theme::SUNKEN.of(ui));

    let before = options.iter().position(|(option, _)| option == value);
    let touch = navigation::report(ui, &whole, label, Role::Adjustable);
    navigation::mark(ui, Kind::Choice);
    let mut chosen = match (before, touch.adjusted) {
        (_, 0) if touch.activated => Some(before.map_or(0, |before| (before + 1) % options.len())),
        (_, 0) => before,
        (_, step) => Some(
            before
                .unwrap_or(0)
                .saturating_add_signed(step as isize)
                .min(options.len() - 1),
        ),
    };
    for (index, (_, name)) in options.iter().enumerate() {
        let area = Rect::from_min_size(
            rect.min + vec2((index % columns) as f32, (index / columns) as f32) * cell,
            cell,
        );
        let response = ui.interact(area, whole.id.with(index), Sense::CLICK);
        let (fill, ink) = if before == Some(index) {
            (theme::TEXT, theme::BACKGROUND)
        } else {
            (theme::SUNKEN.of(ui), theme::MUTED)
        };
        ui.painter()
            .rect_filled(area.shrink(4.0), theme::RADIUS - 3, lit(fill, &response));
        line(
            ui,
            area.shrink(5.0),
            Align2::CENTER_CENTER,
            name,
            theme::strong(14.5),
            ink,
        );
        if navigation::report(ui, &response, name, Role::PointerOnly).activated {
            chosen = Some(index);
        }
        navigation::mark(ui, Kind::Option(before == Some(index)));
    }
    let changed = chosen.filter(|_| chosen != before);
    changed
        .map(|index| value.clone_from(&options[index].0))
        .is_some()
}

/// A number in a range. Keys and buttons move it by `step`.
pub(crate) fn slider(
    ui: &mut Ui,
    label: &str,
    value: &mut u8,
    range: RangeInclusive<u8>,
    step: u8,
    show: impl Fn(u8) -> String,
) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 60.0), Sense::CLICK | Sense::DRAG);
    let (before, ends) = (*value, f32::from(*range.start())..=f32::from(*range.end()));
    let (track, y) = (
        rect.left() + 20.0..=rect.right() - 20.0,
        rect.bottom() - 18.0,
    );
    ui.painter()
        .rect_filled(rect, theme::RADIUS, theme::SUNKEN.of(ui));

    let touch = navigation::report(ui, &response, label, Role::Adjustable);
    let given = navigation::mark(
        ui,
        Kind::Slider([*value, *range.start(), *range.end(), step]),
    );
    let dragged = response
        .interact_pointer_pos()
        .filter(|_| !navigation::is_echo(ui.ctx()))
        .map(|at| remap_clamp(at.x, track.clone(), ends.clone()));
    let stepped = f32::from(*value) + (touch.adjusted * i32::from(step)) as f32;
    *value = (dragged
        .or(given.and_then(|it| it.parse::<u8>().ok()).map(f32::from))
        .unwrap_or(stepped)
        .round() as u8)
        .clamp(*range.start(), *range.end());

    let top = Rect::from_min_size(rect.min + vec2(12.0, 8.0), vec2(rect.width() - 24.0, 20.0));
    let shown = show(*value);
    let name = top.with_max_x(top.right() - width_of(ui, &shown, theme::strong(14.5)) - theme::GAP);
    line(
        ui,
        name,
        Align2::LEFT_CENTER,
        label,
        theme::body(15.0),
        theme::TEXT,
    );
    line(
        ui,
        top,
        Align2::RIGHT_CENTER,
        &shown,
        theme::strong(14.5),
        theme::BRASS,
    );
    let knob = remap_clamp(f32::from(*value), ends, track.clone());
    ui.painter().rect_filled(
        Rect::from_x_y_ranges(track.clone(), y - 2.5..=y + 2.5),
        3,
        theme::LINE.of(ui),
    );
    ui.painter().rect_filled(
        Rect::from_x_y_ranges(*track.start()..=knob, y - 2.5..=y + 2.5),
        3,
        theme::BRASS,
    );
    ui.painter().circle_filled(pos2(knob, y), 9.0, theme::TEXT);
    *value != before
}
