//! A move that a person has begun, as far as anything but its game needs to know of it.

use bevy::prelude::*;

/// The game on the table fills it in at the end of each frame.
#[derive(Resource, Default)]
pub(crate) struct HalfMove {
    /// Whether a piece has been picked up that can be put down again.
    pub holds_piece: bool,
    /// Whether it has a step that Undo takes back before it does any move.
    pub has_step: bool,
}

impl HalfMove {
    pub(crate) fn is_begun(&self) -> bool {
        self.holds_piece || self.has_step
    }
}

/// Asks the game to take back the last step of the [`HalfMove`].
#[derive(Message)]
pub(crate) struct TakeBackStep;
