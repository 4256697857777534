//! What the player wants, from whichever device.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// What one key or button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Command {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    /// The previous square or checker that can be played.
    Previous,
    /// The next one.
    Next,
    /// The other piece in hand, or the other die.
    Alternate,
    Undo,
    Redo,
    /// One step back in the move list.
    Earlier,
    /// One step forward in it.
    Later,
    Hint,
    /// Moves the focus between the table and the panel.
    Panel,
    Menu,
    TopView,
    ResetView,
    OrbitLeft,
    OrbitRight,
    OrbitUp,
    OrbitDown,
    ZoomIn,
    ZoomOut,
    /// The next of a few distances, for a device with no buttons to spare.
    ZoomStep,
}

impl Command {
    /// The way that it moves a cursor on the screen, with `y` up.
    pub(crate) fn direction(self) -> Option<Vec2> {
        match self {
            Command::Up => Some(Vec2::Y),
            Command::Down => Some(Vec2::NEG_Y),
            Command::Left => Some(Vec2::NEG_X),
            Command::Right => Some(Vec2::X),
            _ => None,
        }
    }

    /// Whether a device that lacked it could not get through the menus or a game.
    pub(crate) fn is_essential(self) -> bool {
        use self::Command::*;
        self.direction().is_some() || matches!(self, Confirm | Back | Panel | Menu)
    }

    pub(crate) fn repeats(self) -> bool {
        use self::Command::*;
        self.direction().is_some()
            || matches!(self, Previous | Next | Undo | Redo | Earlier | Later)
    }
}

/// What the player wants of the table. Nothing that a page or a panel takes gets this far.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    /// A key, a gamepad's button or a button of the HUD.
    Command(Command),
    /// Turns the camera by these angles, in radians, as if the table were dragged.
    Orbit(Vec2),
    /// Brings the camera so many times nearer.
    Zoom(f32),
    /// The pointer is over this point of the table, or has left it.
    Hover(Option<Vec3>),
    /// The pointer went down here. The table may grab the drag that may follow.
    Press(Vec3),
    /// The pointer is dragged to this point, by so many pixels.
    Drag { to: Option<Vec3>, by: Vec2 },
    /// A drag ended here.
    Drop(Option<Vec3>),
    /// The pointer came up where it went down, maybe for the second time in a moment.
    Click { at: Vec3, double: bool },
    /// The same with the right button, or a finger has stayed down.
    OtherClick(Vec3),
}

impl Intent {
    pub(crate) fn command(&self) -> Option<Command> {
        match self {
            Intent::Command(command) => Some(*command),
            _ => None,
        }
    }
}

/// The device that was used last. It decides what prompts and cursors are shown, and nothing else.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Mouse,
    Touch,
    Keyboard,
    Gamepad,
}

impl Device {
    /// Whether it points at things, and so needs no cursor or focus ring.
    pub(crate) fn points(self) -> bool {
        matches!(self, Device::Mouse | Device::Touch)
    }

    /// By how many squares or points it may miss the edge of what it means.
    pub(crate) fn slack(self) -> f32 {
        if self == Device::Touch { 0.42 } else { 0.12 }
    }
}
