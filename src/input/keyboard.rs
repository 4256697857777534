//! Keys become commands.

use std::collections::HashMap;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::{Bindings, Command, Device, Intent, Pressed, Repeater};
use crate::ui::Focus;

/// Radians a second.
const ORBIT_SPEED: f32 = 1.6;

pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    modifiers: Res<ButtonInput<KeyCode>>,
    bindings: Res<Bindings>,
    focus: Res<Focus>,
    time: Res<Time<Real>>,
    mut held: Local<HashMap<KeyCode, Command>>,
    mut repeater: Local<Repeater>,
    mut device: ResMut<Device>,
    mut pressed: MessageWriter<Pressed>,
    mut intents: MessageWriter<Intent>,
) {
    let seconds = time.delta_secs().min(0.1);
    held.retain(|&key, _| modifiers.pressed(key));
    let repeated = repeater.tick(seconds, |command| {
        held.values().any(|&other| other == command)
    });
    pressed.write_batch(repeated.map(|command| Pressed { command, pad: None }));
    if !focus.has_page() {
        intents.write_batch(
            held.values()
                .filter_map(|&command| move_camera(command, seconds)),
        );
    }
    for key in keys
        .read()
        .filter(|key| key.state.is_pressed() && !key.repeat)
    {
        let Some(command) = command_for(&key.logical_key, &bindings, &modifiers, &focus) else {
            continue;
        };
        *device = Device::Keyboard;
        held.insert(key.key_code, command);
        repeater.press(command);
        pressed.write(Pressed { command, pad: None });
    }
}

fn command_for(
    key: &Key,
    bindings: &Bindings,
    modifiers: &ButtonInput<KeyCode>,
    focus: &Focus,
) -> Option<Command> {
    use KeyCode::{
        AltLeft, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight,
    };
    if focus.is_typing() && !matches!(key, Key::ArrowUp | Key::ArrowDown | Key::Tab | Key::Escape) {
        return None;
    }
    let shift = modifiers.any_pressed([ShiftLeft, ShiftRight]);
    // Other shortcuts are the system's, the browser's or the clipboard's.
    let shortcut =
        modifiers.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight, AltLeft]);
    match bindings.for_key(&key_name(key)?)? {
        Command::Undo if shift && shortcut => Some(Command::Redo),
        Command::Panel if shift && !shortcut => Some(Command::Previous),
        command @ (Command::Undo | Command::Redo) => Some(command),
        command => (!shortcut).then_some(command),
    }
}

/// A key as the bindings and the prompts name it.
fn key_name(key: &Key) -> Option<String> {
    let name = match key {
        Key::Character(text) => return Some(text.to_uppercase()),
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::Enter => "Enter",
        Key::Space => "Space",
        Key::Escape => "Esc",
        Key::Backspace => "Backspace",
        Key::Tab => "Tab",
        Key::PageUp => "PgUp",
        Key::PageDown => "PgDn",
        _ => return None,
    };
    Some(name.to_owned())
}

fn move_camera(command: Command, seconds: f32) -> Option<Intent> {
    let orbit = |direction: Vec2| Intent::Orbit(direction * ORBIT_SPEED * seconds);
    Some(match command {
        Command::OrbitLeft => orbit(Vec2::X),
        Command::OrbitRight => orbit(Vec2::NEG_X),
        Command::OrbitUp => orbit(Vec2::Y),
        Command::OrbitDown => orbit(Vec2::NEG_Y),
        Command::ZoomIn => Intent::Zoom(seconds.exp()),
        Command::ZoomOut => Intent::Zoom((-seconds).exp()),
        _ => return None,
    })
}
