//! Gamepads become commands. They may come and go at any time.

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;

use super::bindings::Control;
use super::names::BUTTONS;
use super::{Bindings, Listening, Pressed, Repeater, Source};
use crate::base::{Command, Device, Intent, Notice, phrase};
use crate::ui::Focus;

/// Radians a second, with the stick fully over.
const ORBIT_SPEED: f32 = 2.2;
/// How far a stick must lean to start a step, and how far to keep it held.
const LEAN: [f32; 2] = [0.6, 0.35];

/// What is remembered of a gamepad, in the order in which they were plugged in.
pub(super) struct Pad {
    entity: Entity,
    stick: Option<Command>,
    repeater: Repeater,
}

pub(super) fn announce_pads(
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut device: ResMut<Device>,
    mut notices: MessageWriter<Notice>,
) {
    for connection in connections.read() {
        if connection.disconnected() && *device == Device::Gamepad {
            *device = Device::Keyboard;
        }
        let id = if connection.connected() {
            "gamepad-connected"
        } else {
            "gamepad-disconnected"
        };
        notices.write(Notice::info(phrase!(id)));
    }
}

pub(super) fn read_pads(
    gamepads: Query<(Entity, &Gamepad)>,
    bindings: Res<Bindings>,
    focus: Res<Focus>,
    time: Res<Time<Real>>,
    mut pads: Local<Vec<Pad>>,
    (mut device, mut listening): (ResMut<Device>, ResMut<Listening>),
    mut pressed: MessageWriter<Pressed>,
    mut intents: MessageWriter<Intent>,
) {
    pads.retain(|pad| gamepads.contains(pad.entity));
    for (entity, _) in &gamepads {
        if pads.iter().all(|pad| pad.entity != entity) {
            pads.push(Pad {
                entity,
                stick: None,
                repeater: default(),
            });
        }
    }
    let (count, seconds) = (pads.len(), time.delta_secs().min(0.1));
    for (place, pad) in pads.iter_mut().enumerate() {
        let Ok((_, gamepad)) = gamepads.get(pad.entity) else {
            continue;
        };
        if listening.is_to(Device::Gamepad) {
            if let Some(&(button, _)) = BUTTONS.iter().find(|it| gamepad.just_pressed(it.0)) {
                listening.heard.get_or_insert(Control::Button(button));
            }
            continue;
        }
        for command in pad.commands(gamepad, &bindings, seconds) {
            *device = Device::Gamepad;
            pressed.write(Pressed {
                command,
                source: Source::Pad(place, count),
            });
        }
        let lean = gamepad.right_stick();
        if lean.length() > 0.2 && !focus.has_page() {
            *device = Device::Gamepad;
            intents.write(Intent::Orbit(
                Vec2::new(-lean.x, lean.y) * lean.length() * ORBIT_SPEED * seconds,
            ));
        }
    }
}

impl Pad {
    fn commands(&mut self, gamepad: &Gamepad, bindings: &Bindings, seconds: f32) -> Vec<Command> {
        let leans = |command: Command, least: f32| {
            command
                .direction()
                .is_some_and(|way| way.dot(gamepad.left_stick()) > least)
        };
        let before = self.stick;
        let ways = [Command::Up, Command::Down, Command::Left, Command::Right];
        self.stick = before
            .filter(|&way| leans(way, LEAN[1]))
            .or_else(|| ways.into_iter().find(|&way| leans(way, LEAN[0])));

        let buttons = || bindings.buttons().iter().copied();
        let stick = self.stick;
        let is_held = |held| {
            stick == Some(held)
                || buttons().any(|(button, command)| command == held && gamepad.pressed(button))
        };
        let mut commands = Vec::from_iter(self.repeater.tick(seconds, is_held));
        let fresh = buttons()
            .filter(|&(button, _)| gamepad.just_pressed(button))
            .map(|(_, command)| command);
        for command in fresh.chain(stick.filter(|_| stick != before)) {
            self.repeater.press(command);
            commands.push(command);
        }
        commands
    }
}
