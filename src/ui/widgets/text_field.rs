//! A line of text, with keys on the screen for a gamepad.

use bevy_egui::egui::{Id, Ui, vec2};

use super::{Button, caption, editor};
use crate::base::Device;
use crate::base::{Words, t};
use crate::ui::navigation::{self, Role};
use crate::ui::node::Kind;
use crate::ui::{clipboard, icon, theme};

const LETTERS: [&str; 5] = [
    "1234567890",
    "qwertyuiop",
    "asdfghjkl-",
    "zxcvbnm.:/",
    "áãâçéêíñóú",
];

/// What a field remembers between frames.
#[derive(Clone, Copy, Default)]
struct State {
    /// The last of egui's passes in which it had the focus ring.
    focused_in: u64,
    keys_shown: bool,
    capitals: bool,
}

/// What the player did in a field.
pub(crate) struct Typing {
    pub changed: bool,
    /// Whether Enter was pressed in it.
    pub entered: bool,
}

/// Edits a text of at most so many characters, under the message with an id.
pub(crate) fn text_field(
    ui: &mut Ui,
    words: &Words,
    title: &str,
    text: &mut String,
    max_chars: usize,
) -> Typing {
    let label = &t!(words, title);
    let id = Id::new(("text field", label));
    let mut state: State = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let (before, device) = (text.clone(), navigation::device(ui.ctx()));
    caption(ui, label);
    ui.add_space(-4.0);
    let row = ui.horizontal(|ui| {
        let width = (ui.available_width() - theme::TARGET - theme::GAP).max(theme::TARGET);
        let response = editor::edit(ui, label, text, max_chars, vec2(width, theme::TARGET));
        let touch = navigation::report(ui, &response, label, Role::Plain);
        navigation::mark(ui, Kind::Field(text.clone()))
            .into_iter()
            .for_each(|it| *text = it);
        let pass = ui.ctx().cumulative_pass_nr();
        let arrived = touch.focused && std::mem::replace(&mut state.focused_in, pass) + 1 < pass;
        match device {
            Device::Gamepad if touch.activated => {
                state = State {
                    keys_shown: !state.keys_shown,
                    capitals: text.is_empty(),
                    ..state
                }
            }
            Device::Keyboard | Device::Mouse
                if arrived || touch.activated && !response.lost_focus() =>
            {
                editor::focus(&response, label)
            }
            // egui misses a tap whose finger has gone by the time of the frame.
            Device::Touch if touch.activated => editor::focus(&response, label),
            _ => {}
        }
        if Button::new(format!("{}: {label}", t!(words, "files-paste")))
            .icon_only(icon::CLIPBOARD_PASTE)
            .show(ui)
        {
            clipboard::ask_for_paste(ui.ctx(), id);
        }
        editor::was_entered(&response, label)
    });
    if let Some(pasted) = clipboard::take_paste(ui.ctx(), id) {
        *text = pasted.trim().replace(['\r', '\n'], " ");
    }
    state.keys_shown &= device == Device::Gamepad;
    if state.keys_shown {
        ui.scope(|ui| keys(ui, text, &mut state));
    }
    if let Some((end, _)) = text.char_indices().nth(max_chars) {
        text.truncate(end);
    }
    ui.data_mut(|data| data.insert_temp(id, state));
    Typing {
        changed: *text != before,
        entered: row.inner,
    }
}

/// A text that can be selected, but not changed.
pub(crate) fn text_box(ui: &mut Ui, label: &str, text: &str) {
    let response = editor::edit(
        ui,
        label,
        &mut text.to_owned(),
        0,
        vec2(ui.available_width(), 132.0),
    );
    navigation::report(ui, &response, label, Role::Plain);
    navigation::mark(ui, Kind::Field(text.to_owned()));
}

fn keys(ui: &mut Ui, text: &mut String, state: &mut State) {
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    for row in LETTERS {
        let row = if state.capitals {
            row.to_uppercase()
        } else {
            row.to_owned()
        };
        ui.columns(row.chars().count(), |columns| {
            for (ui, letter) in columns.iter_mut().zip(row.chars()) {
                if Button::new(letter.into()).repeating().show(ui) {
                    text.push(letter);
                    state.capitals = false;
                }
            }
        });
    }
    ui.columns_const(|[shift, space, erase, done]| {
        let key = |ui: &mut Ui, name: &str, icon| {
            Button::new(name.into())
                .icon_only(icon)
                .stretched()
                .show(ui)
        };
        state.capitals ^= key(shift, "⇧", icon::ARROW_BIG_UP);
        if key(space, " ", icon::SPACE) {
            text.push(' ');
        }
        if key(erase, "⌫", icon::DELETE) {
            text.pop();
        }
        state.keys_shown &= !key(done, "✓", icon::CHECK);
    });
}
