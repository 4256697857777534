//! The controls. Each works with a pointer, the keyboard and a gamepad; egui's own do not.

mod bar;
mod button;
#[cfg_attr(target_arch = "wasm32", path = "editor_in_page.rs")]
mod editor;
mod labels;
mod text_field;
mod values;

use bevy_egui::egui::{Color32, CursorIcon, Response, Sense, Ui, Vec2};

use super::theme;

pub(crate) use bar::{bar, fill_bar};
pub(crate) use button::{Button, confirm};
pub(crate) use labels::{
    byline, caption, explain, heading, label, line, paragraph, progress, prompt, strip, width_of,
};
pub(crate) use text_field::{text_box, text_field};
pub(crate) use values::{choice, choice_row, slider, toggle};

/// Takes room for something that can be clicked. Report it to [`super::navigation`].
pub(crate) fn allocate(ui: &mut Ui, size: Vec2) -> Response {
    let (_, response) = ui.allocate_exact_size(size.max(Vec2::ZERO), Sense::CLICK);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A fill, lighter under the pointer and darker while pressed.
pub(crate) fn lit(fill: Color32, response: &Response) -> Color32 {
    if response.is_pointer_button_down_on() {
        fill.lerp_to_gamma(theme::SUNKEN.of(&response.ctx), 0.3)
    } else if response.hovered() {
        fill.lerp_to_gamma(theme::TEXT, 0.1)
    } else {
        fill
    }
}
