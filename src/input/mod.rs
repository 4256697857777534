//! Mouse, touch, keyboard and gamepad all become the same [`Intent`]s.

mod bindings;
mod command;
mod gamepad;
mod keyboard;
mod names;
mod pointer;
mod routing;
mod stored;

use bevy::prelude::*;

pub use bindings::{Bindings, Conflict, Control, Socket};
pub use command::Command;
pub use pointer::{Grabbed, Surface};

use crate::schedule::Phase;
use crate::storage::AddPreferences;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_message::<Pressed>();
    app.init_resource::<Device>()
        .add_preferences::<Bindings>("controls.json")
        .init_resource::<Listening>()
        .init_resource::<Grabbed>();
    let devices = (
        keyboard::read_keys,
        gamepad::announce_pads,
        gamepad::read_pads,
        pointer::read_pointers,
    );
    app.add_systems(
        Update,
        (devices, routing::route).chain().in_set(Phase::Sense),
    );
}

/// What the player wants of the table. Nothing that a page or a panel takes gets this far.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// A key, a gamepad's button or a button of the HUD.
    Command(Command),
    /// Turns the camera by these angles, in radians, as if the table were dragged.
    Orbit(Vec2),
    /// Brings the camera so many times nearer.
    Zoom(f32),
    /// The pointer is over this point of the [`Surface`], or has left it.
    Hover(Option<Vec3>),
    /// The pointer went down here. Set [`Grabbed`] to keep the drag that may follow.
    Press(Vec3),
    /// The pointer is dragged to this point, by so many pixels.
    Drag { to: Option<Vec3>, by: Vec2 },
    /// A drag ended here.
    Drop(Option<Vec3>),
    /// The pointer came up where it went down.
    Click { at: Vec3, double: bool },
}

impl Intent {
    pub fn command(&self) -> Option<Command> {
        match self {
            Intent::Command(command) => Some(*command),
            _ => None,
        }
    }
}

/// The device that was used last. It decides what prompts and cursors are shown, and nothing else.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Keyboard,
    Gamepad,
}

impl Device {
    /// Whether it points at things, and so needs no cursor or focus ring.
    pub fn points(self) -> bool {
        matches!(self, Device::Mouse | Device::Touch)
    }
}

/// While it names a socket, that device's next press is kept here instead of being obeyed.
#[derive(Resource, Default)]
pub struct Listening {
    pub socket: Option<Socket>,
    pub heard: Option<Control>,
}

impl Listening {
    fn is_to(&self, device: Device) -> bool {
        self.socket.is_some_and(|socket| socket.device == device)
    }
}

/// A command on its way to the table or to the panels.
#[derive(Message)]
struct Pressed {
    command: Command,
    source: Source,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Key,
    /// It opens the menu when there is nothing to go back from.
    Escape,
    /// An arrow or Enter that is bound to nothing. It still works in the menus.
    SpareKey,
    /// A gamepad's place among those that are plugged in, and their number.
    Pad(usize, usize),
}

/// Repeats a command while its button is held.
#[derive(Default)]
struct Repeater(Option<(Command, f32)>);

impl Repeater {
    const DELAY: f32 = 0.38;
    const INTERVAL: f32 = 0.11;

    fn press(&mut self, command: Command) {
        self.0 = command.repeats().then_some((command, Self::DELAY));
    }

    /// Call this before the frame's presses, so that a long frame is not taken for a long hold.
    fn tick(&mut self, seconds: f32, is_held: impl Fn(Command) -> bool) -> Option<Command> {
        let (command, left) = self.0.take().filter(|&(command, _)| is_held(command))?;
        let due = left <= seconds;
        self.0 = Some((command, if due { Self::INTERVAL } else { left - seconds }));
        due.then_some(command)
    }
}
