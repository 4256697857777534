//! Keys and buttons as the prompts and the stored bindings name them.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

pub(super) const ESCAPE: &str = "Esc";

#[rustfmt::skip]
const KEYS: [(Key, &str); 15] = [
    (Key::ArrowUp, "↑"), (Key::ArrowDown, "↓"), (Key::ArrowLeft, "←"), (Key::ArrowRight, "→"),
    (Key::Enter, "Enter"), (Key::Space, "Space"), (Key::Escape, ESCAPE), (Key::Backspace, "Backspace"),
    (Key::Tab, "Tab"), (Key::PageUp, "PgUp"), (Key::PageDown, "PgDn"), (Key::Home, "Home"),
    (Key::End, "End"), (Key::Insert, "Ins"), (Key::Delete, "Del"),
];

#[rustfmt::skip]
pub(super) const BUTTONS: [(GamepadButton, &str); 16] = {
    use GamepadButton::*;
    [
        (South, "A"), (East, "B"), (West, "X"), (North, "Y"),
        (LeftTrigger, "LB"), (RightTrigger, "RB"), (LeftTrigger2, "LT"), (RightTrigger2, "RT"),
        (Select, "Select"), (Start, "Start"), (LeftThumb, "L3"), (RightThumb, "R3"),
        (DPadUp, "↑"), (DPadDown, "↓"), (DPadLeft, "←"), (DPadRight, "→"),
    ]
};

/// Function keys and modifiers have none: they are the system's and the browser's.
pub(super) fn key_name(key: &Key) -> Option<String> {
    match key {
        Key::Character(text) => capital(text),
        _ => Some(KEYS.iter().find(|(named, _)| named == key)?.1.to_owned()),
    }
}

/// A key's name as someone may have written it.
pub(super) fn key_named(name: &str) -> Option<String> {
    let named = KEYS.iter().find(|(_, it)| it.eq_ignore_ascii_case(name));
    named
        .map(|(_, it)| (*it).to_owned())
        .or_else(|| capital(name))
}

/// A single visible character, as its key shows it.
fn capital(text: &str) -> Option<String> {
    let is_single = |text: &String| text.chars().count() == 1;
    let visible = !text.contains(|it: char| it.is_whitespace() || it.is_control());
    [text.to_uppercase(), text.to_owned()]
        .into_iter()
        .find(is_single)
        .filter(|_| visible)
}

pub(super) fn button_name(button: GamepadButton) -> &'static str {
    let named = BUTTONS.iter().find(|(named, _)| *named == button);
    named.map_or("?", |(_, name)| name)
}

pub(super) fn button_named(name: &str) -> Option<GamepadButton> {
    let named = BUTTONS.iter().find(|(_, it)| it.eq_ignore_ascii_case(name));
    named.map(|&(button, _)| button)
}
