//! Which keys and buttons give which commands, and how a player may change that.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::names::{ESCAPE, button_name};
use super::stored::BindingsFile;
use crate::base::{Command, Device};

/// Keys go by what is printed on them, so that the prompts are right in any layout.
///
/// No key or button has two commands, every essential command has one of each, and Esc is the
/// first key for going back.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "BindingsFile", into = "BindingsFile")]
pub(crate) struct Bindings {
    pub(super) keys: Vec<(String, Command)>,
    pub(super) buttons: Vec<(GamepadButton, Command)>,
}

impl Default for Bindings {
    fn default() -> Self {
        use self::Command::*;
        use GamepadButton as Pad;
        #[rustfmt::skip]
        let keys = [
            ("↑", Up), ("↓", Down), ("←", Left), ("→", Right), ("Enter", Confirm), ("Space", Confirm),
            (ESCAPE, Back), ("Backspace", Back), ("Q", Previous), ("E", Next), ("X", Alternate),
            ("Z", Undo), ("Y", Redo), (",", Earlier), ("PgUp", Earlier), (".", Later), ("PgDn", Later),
            ("H", Hint), ("Tab", Panel), ("M", Menu), ("T", TopView), ("0", ResetView),
            ("A", OrbitLeft), ("D", OrbitRight), ("W", OrbitUp), ("S", OrbitDown),
            ("+", ZoomIn), ("=", ZoomIn), ("-", ZoomOut),
        ];
        #[rustfmt::skip]
        let buttons = vec![
            (Pad::DPadUp, Up), (Pad::DPadDown, Down), (Pad::DPadLeft, Left), (Pad::DPadRight, Right),
            (Pad::South, Confirm), (Pad::East, Back), (Pad::West, Alternate), (Pad::North, Hint),
            (Pad::LeftTrigger, Previous), (Pad::RightTrigger, Next),
            (Pad::LeftTrigger2, Undo), (Pad::RightTrigger2, Redo),
            (Pad::Select, Panel), (Pad::Start, Menu), (Pad::LeftThumb, ZoomStep), (Pad::RightThumb, TopView),
        ];
        Bindings {
            keys: keys.map(|(key, command)| (key.to_owned(), command)).into(),
            buttons,
        }
    }
}

/// One of a command's places for a key or a button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Socket {
    pub command: Command,
    /// The keyboard or the gamepad.
    pub device: Device,
    /// 0 is the one that prompts name.
    pub index: usize,
}

impl Socket {
    /// Whether it is the one that holds Esc.
    pub(crate) fn is_fixed(self) -> bool {
        (self.command, self.device, self.index) == (Command::Back, Device::Keyboard, 0)
    }
}

/// A key or a button.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Control {
    Key(String),
    Button(GamepadButton),
}

impl Control {
    pub(crate) fn name(&self) -> &str {
        match self {
            Control::Key(name) => name,
            Control::Button(button) => button_name(*button),
        }
    }
}

/// What binding a control did to the command that had it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Conflict {
    /// It got the socket's old control in exchange.
    Swapped(Command),
    /// It lost it, since the socket was empty.
    Taken(Command),
    /// Nothing changed, because it is essential and has no other.
    Refused(Command),
}

impl Bindings {
    pub(super) fn for_key(&self, name: &str) -> Option<Command> {
        let bound = self.keys.iter().find(|(key, _)| key == name);
        bound.map(|&(_, command)| command)
    }

    pub(crate) fn buttons(&self) -> &[(GamepadButton, Command)] {
        &self.buttons
    }

    /// What is printed on the first key or button for a command, if the device has one.
    pub(crate) fn label(&self, command: Command, device: Device) -> Option<&str> {
        self.label_in(Socket {
            command,
            device,
            index: 0,
        })
    }

    pub(crate) fn label_in(&self, socket: Socket) -> Option<&str> {
        match socket.device {
            Device::Gamepad => Some(button_name(
                self.buttons[place_of(&self.buttons, socket)?].0,
            )),
            Device::Keyboard => Some(&self.keys[place_of(&self.keys, socket)?].0),
            Device::Mouse | Device::Touch => None,
        }
    }

    /// Puts a control in a socket that is not fixed. Esc is never offered, since it cancels.
    pub(crate) fn bind(&mut self, socket: Socket, control: Control) -> Option<Conflict> {
        match control {
            Control::Key(name) => bind(&mut self.keys, socket, name),
            Control::Button(button) => bind(&mut self.buttons, socket, button),
        }
    }

    pub(crate) fn reset(&mut self, device: Device) {
        match device {
            Device::Gamepad => self.buttons = Bindings::default().buttons,
            _ => self.keys = Bindings::default().keys,
        }
    }
}

fn place_of<T>(table: &[(T, Command)], socket: Socket) -> Option<usize> {
    let mut places = (0..table.len()).filter(|&place| table[place].1 == socket.command);
    places.nth(socket.index)
}

fn bind<T: PartialEq + Clone>(
    table: &mut Vec<(T, Command)>,
    socket: Socket,
    control: T,
) -> Option<Conflict> {
    let held = table.iter().position(|(other, _)| *other == control);
    let rival = held
        .map(|held| table[held].1)
        .filter(|&it| it != socket.command);
    match (place_of(table, socket), held) {
        (Some(place), _) => {
            let old = std::mem::replace(&mut table[place].0, control);
            table[held?].0 = old;
            rival.map(Conflict::Swapped)
        }
        (None, Some(held)) => {
            let rival = rival?;
            if rival.is_essential() && table.iter().filter(|it| it.1 == rival).count() == 1 {
                return Some(Conflict::Refused(rival));
            }
            table.remove(held);
            table.push((control, socket.command));
            Some(Conflict::Taken(rival))
        }
        (None, None) => {
            table.push((control, socket.command));
            None
        }
    }
}
