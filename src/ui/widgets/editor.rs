//! What edits a field's text on the desktop: egui's editor. `editor_in_page.rs` is a browser's.

use bevy_egui::egui::{Align, Frame, Id, Key, Margin, Response, ScrollArea, TextEdit, Ui, Vec2};

use crate::ui::theme;

/// With a `limit` of 0, the text has many lines and can only be selected.
pub(super) fn edit(
    ui: &mut Ui,
    label: &str,
    text: &mut String,
    limit: usize,
    size: Vec2,
) -> Response {
    let frame = Frame::new()
        .fill(theme::SUNKEN.of(ui))
        .stroke((1.0, theme::LINE.of(ui)))
        .corner_radius(theme::RADIUS)
        .inner_margin(Margin::symmetric(12, if limit == 0 { 10 } else { 0 }));
    if limit == 0 {
        let mut text = text.as_str();
        let edit = TextEdit::multiline(&mut text)
            .frame(frame)
            .font(theme::body(16.0));
        let area = ScrollArea::vertical().max_height(size.y);
        return area.show(ui, |ui| ui.add_sized(size, edit)).inner;
    }
    let edit = TextEdit::singleline(text)
        .id(Id::new(("text field", label)))
        .frame(frame)
        .font(theme::body(16.0))
        .vertical_align(Align::Center);
    ui.add_sized(size, edit.char_limit(limit))
}

pub(super) fn focus(response: &Response, _label: &str) {
    response.request_focus();
}

pub(super) fn was_entered(response: &Response, _label: &str) -> bool {
    response.lost_focus() && response.ctx.input(|input| input.key_pressed(Key::Enter))
}
