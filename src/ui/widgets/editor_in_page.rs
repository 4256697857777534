//! What edits a field's text in a browser: a real field over the canvas. Only with that does a tap
//! raise every device's keyboard, with its accents, suggestions and dictation.

use bevy_egui::egui::{Rect, Response, StrokeKind, Ui, Vec2};
use tabuleiro_platform::text::{focus_field, show_field, take_entered};

use super::allocate;
use crate::ui::theme;

/// With a `limit` of 0, the text has many lines and can only be selected.
pub(super) fn edit(
    ui: &mut Ui,
    label: &str,
    text: &mut String,
    limit: usize,
    size: Vec2,
) -> Response {
    let response = allocate(ui, size);
    ui.painter().rect(
        response.rect,
        theme::RADIUS,
        theme::SUNKEN.of(ui),
        (1.0, theme::LINE.of(ui)),
        StrokeKind::Inside,
    );
    let zoom = ui.ctx().zoom_factor();
    let edges = |it: Rect| [it.left(), it.top(), it.right(), it.bottom()].map(|edge| edge * zoom);
    let clip = if ui.is_visible() {
        ui.clip_rect()
    } else {
        Rect::ZERO
    };
    *text = show_field(
        label,
        text,
        limit,
        &edges(response.rect),
        &edges(clip),
        zoom,
    );
    response
}

pub(super) fn focus(_: &Response, label: &str) {
    focus_field(label);
}

pub(super) fn was_entered(_: &Response, label: &str) -> bool {
    take_entered(label)
}
