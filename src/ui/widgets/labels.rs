//! Text.

use bevy_egui::egui::WidgetText;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align2, Color32, FontId, Label, Rect, RichText, Sense, Stroke, StrokeKind, Ui, pos2, vec2,
};

use crate::ui::descriptions::describe;
use crate::ui::fonts;
use crate::ui::node::Kind;
use crate::ui::{navigation, theme};

/// The least share of its size at which a label is drawn.
const SMALLEST: f32 = 0.72;

/// The title of a group of controls.
pub(crate) fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(theme::GAP);
    let capitals =
        RichText::new(fonts::language(ui.ctx()).capitals(text)).font(theme::strong(12.0));
    let area = label(ui, capitals.extra_letter_spacing(1.0).color(theme::BRASS));
    describe(ui, area, Kind::Heading, text);
}

/// Wrapped text. Unlike egui's own it is painted even out of view, where screen readers find it.
pub(crate) fn label(ui: &mut Ui, text: impl Into<WidgetText>) -> Rect {
    let (at, galley, response) = Label::new(text).wrap().layout_in_ui(ui);
    ui.painter().galley(at, galley, theme::TEXT);
    response.rect
}

pub(crate) fn paragraph(ui: &mut Ui, text: &str) {
    label(ui, RichText::new(text).line_height(Some(22.0)));
}

/// Small print.
pub(crate) fn caption(ui: &mut Ui, text: &str) {
    label(
        ui,
        RichText::new(text)
            .font(theme::body(13.0))
            .color(theme::MUTED),
    );
}

/// Small print that belongs to the control above it.
pub(crate) fn explain(ui: &mut Ui, text: &str) {
    ui.add_space(-4.0);
    caption(ui, text);
    ui.add_space(4.0);
}

/// What a line cannot break within: a word, or in Chinese and Japanese a letter.
fn unbroken(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|it: char| it == ' ' || ('\u{3040}'..='\u{9fff}').contains(&it))
        .map(str::trim_end)
}

pub(crate) fn width_of(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter()
        .layout_no_wrap(text.to_owned(), font, theme::TEXT)
        .size()
        .x
}

/// Paints a label within an area. One that is too long is made a little smaller, then wrapped if the area
/// is high enough, then made smaller still, and only then cut short.
pub(crate) fn line(ui: &Ui, area: Rect, align: Align2, text: &str, font: FontId, colour: Color32) {
    // A name from a file may hold line breaks.
    let text = text.replace(char::is_control, " ");
    let lay_out = |scale: f32, rows: usize| {
        let size = if scale < 1.0 {
            (font.size * scale * 2.0).floor() / 2.0
        } else {
            font.size
        };
        let mut job = LayoutJob::simple_singleline(
            text.clone(),
            FontId::new(size, font.family.clone()),
            colour,
        );
        job.wrap = TextWrapping {
            max_width: area.width().max(1.0),
            max_rows: rows,
            break_anywhere: rows == 1,
            ..Default::default()
        };
        job.halign = align.x();
        ui.painter().layout_job(job)
    };
    let mut galley = lay_out(1.0, 1);
    if galley.elided {
        let fitting = |text: &str| 0.97 * area.width() / width_of(ui, text, font.clone());
        let by_word = unbroken(&text)
            .map(fitting)
            .fold(0.88, f32::min)
            .max(SMALLEST);
        let rows = (area.height() / (galley.size().y * by_word)) as usize;
        galley = match fitting(&text) {
            ..0.84 if rows > 1 && unbroken(&text).count() > 1 => lay_out(by_word, rows),
            scale => lay_out(scale.max(SMALLEST), 1),
        };
    }
    if galley.elided && ui.is_visible() {
        navigation::with(ui.ctx(), |state| state.cut.push(text));
    }
    let at = align.align_size_within_rect(galley.size(), area).min - galley.rect.min.to_vec2();
    ui.painter().galley(at, galley, colour);
}

/// Takes a strip of the whole width.
pub(crate) fn strip(ui: &mut Ui, height: f32) -> Rect {
    let size = vec2(ui.available_width(), height);
    ui.allocate_exact_size(size, Sense::hover()).0
}

/// One line of small print in the middle of a strip, whatever its length.
pub(crate) fn byline(ui: &mut Ui, height: f32, text: &str) {
    let (area, font) = (strip(ui, height), theme::body(13.0));
    line(ui, area, Align2::CENTER_CENTER, text, font, theme::MUTED);
}

/// A bar that is filled to a share, with small print on it.
pub(crate) fn progress(ui: &mut Ui, share: f32, text: &str) {
    let area = strip(ui, 20.0);
    ui.painter().rect_filled(area, 5, theme::SUNKEN.of(ui));
    ui.painter().rect_filled(
        area.split_left_right_at_fraction(share.clamp(0.0, 1.0)).0,
        5,
        theme::BRASS.gamma_multiply(0.35),
    );
    line(
        ui,
        area.shrink2(vec2(4.0, 0.0)),
        Align2::CENTER_CENTER,
        text,
        theme::body(12.5),
        theme::TEXT,
    );
}

/// Key caps and what they do, unless the row has no room left for them.
pub(crate) fn prompt(ui: &mut Ui, keys: &[&str], text: &str) {
    const HEIGHT: f32 = 22.0;
    let lay_out = |text: &str, font| {
        ui.painter()
            .layout_no_wrap(text.to_owned(), font, theme::TEXT)
    };
    let caps: Vec<_> = keys
        .iter()
        .map(|key| lay_out(key, theme::strong(11.5)))
        .collect();
    let text = lay_out(text, theme::body(13.0));
    let cap_width = |width: f32| (width + 12.0).max(HEIGHT);
    let width = caps
        .iter()
        .map(|cap| cap_width(cap.size().x) + 3.0)
        .sum::<f32>()
        + text.size().x
        + 12.0;
    if caps.is_empty() || width > ui.available_width() {
        return;
    }
    let (rect, _) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::hover());
    describe(ui, rect, Kind::Text, "");
    // The table behind it may be light or dark.
    ui.painter()
        .rect_filled(rect.expand(2.0), 8, theme::PANEL.of(ui));
    let mut pen = rect.min;
    for cap in caps {
        let key = Rect::from_min_size(pen, vec2(cap_width(cap.size().x), HEIGHT));
        ui.painter().rect(
            key,
            6,
            theme::RAISED.of(ui),
            Stroke::new(1.0, theme::LINE.of(ui)),
            StrokeKind::Inside,
        );
        ui.painter()
            .galley(key.center() - cap.size() / 2.0, cap, theme::TEXT);
        pen.x = key.right() + 3.0;
    }
    ui.painter().galley_with_override_text_color(
        pos2(pen.x + 3.0, rect.center().y - text.size().y / 2.0),
        text,
        theme::MUTED,
    );
}
