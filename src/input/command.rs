//! What keys and buttons ask for.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// What one key or button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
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
    pub fn direction(self) -> Option<Vec2> {
        match self {
            Command::Up => Some(Vec2::Y),
            Command::Down => Some(Vec2::NEG_Y),
            Command::Left => Some(Vec2::NEG_X),
            Command::Right => Some(Vec2::X),
            _ => None,
        }
    }

    /// Whether a device that lacked it could not get through the menus or a game.
    pub(super) fn is_essential(self) -> bool {
        use self::Command::*;
        self.direction().is_some() || matches!(self, Confirm | Back | Panel | Menu)
    }

    pub(super) fn repeats(self) -> bool {
        use self::Command::*;
        self.direction().is_some()
            || matches!(self, Previous | Next | Undo | Redo | Earlier | Later)
    }
}
