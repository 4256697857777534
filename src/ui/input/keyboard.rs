//! Keys become commands.

use std::collections::HashMap;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

use super::bindings::Control;
use super::names::{ESCAPE, key_name};
use super::{Bindings, Listening, Pressed, Repeater, Source};
use crate::base::{Command, Device, Intent};
use crate::ui::Focus;

/// Radians a second.
const ORBIT_SPEED: f32 = 1.6;

pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    (modifiers, time): (Res<ButtonInput<KeyCode>>, Res<Time<Real>>),
    (bindings, focus): (Res<Bindings>, Res<Focus>),
    mut held: Local<HashMap<KeyCode, (Command, Source)>>,
    mut repeater: Local<Repeater>,
    (mut device, mut listening): (ResMut<Device>, ResMut<Listening>),
    mut pressed: MessageWriter<Pressed>,
    mut intents: MessageWriter<Intent>,
) {
    let seconds = time.delta_secs().min(0.1);
    // A Mac reports no key's release while Cmd is down, so then only the system's own repeats count.
    let is_cmd_down = modifiers.any_pressed([KeyCode::SuperLeft, KeyCode::SuperRight]);
    held.retain(|&key, _| modifiers.pressed(key) && !is_cmd_down);
    let holding = |command| held.values().find(|it| it.0 == command);
    let repeated = repeater.tick(seconds, |command| holding(command).is_some());
    if let Some(&(command, source)) = repeated.and_then(holding) {
        pressed.write(Pressed { command, source });
    }
    if !focus.has_page() {
        intents.write_batch(held.values().filter_map(|it| move_camera(it.0, seconds)));
    }
    for key in keys
        .read()
        .filter(|key| key.state.is_pressed() && (!key.repeat || is_cmd_down))
    {
        let Some(name) = key_name(&key.logical_key) else {
            continue;
        };
        if listening.is_to(Device::Keyboard) && name != ESCAPE {
            listening.heard.get_or_insert(Control::Key(name));
        } else if let Some((command, source)) = command_for(&name, &bindings, &modifiers, &focus) {
            *device = Device::Keyboard;
            held.extend((!is_cmd_down).then_some((key.key_code, (command, source))));
            repeater.press(command);
            pressed.write(Pressed { command, source });
        }
    }
}

fn command_for(
    name: &str,
    bindings: &Bindings,
    modifiers: &ButtonInput<KeyCode>,
    focus: &Focus,
) -> Option<(Command, Source)> {
    use KeyCode::{
        AltLeft, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight,
    };
    let shift = modifiers.any_pressed([ShiftLeft, ShiftRight]);
    let shortcut =
        modifiers.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight, AltLeft]);
    let usual = || Bindings::default().for_key(name);
    let (command, source) = match name {
        // A text field leaves only these alone, whatever they are bound to.
        "↑" | "↓" | "Tab" | ESCAPE if focus.is_typing() => (usual()?, Source::Key),
        _ if focus.is_typing() => return None,
        "Z" if shortcut && !shift => (Command::Undo, Source::Key),
        "Z" | "Y" if shortcut => (Command::Redo, Source::Key),
        // Other shortcuts are the system's, the browser's or the clipboard's.
        _ if shortcut => return None,
        ESCAPE => (Command::Back, Source::Escape),
        _ => match (bindings.for_key(name), name) {
            (None, "↑" | "↓" | "←" | "→" | "Enter") => (usual()?, Source::SpareKey),
            (bound, _) => (bound?, Source::Key),
        },
    };
    let backwards = command == Command::Panel && shift && name == "Tab";
    Some((
        if backwards {
            Command::Previous
        } else {
            command
        },
        source,
    ))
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
