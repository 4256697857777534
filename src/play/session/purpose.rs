//! Why a game is on the table.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// It changes with the session, before anything follows that. Each new session enters it anew.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Purpose {
    /// Only this is saved, timed and counted.
    Play,
    /// A game from elsewhere, in which any move may be tried.
    Analysis,
    /// A step of a lesson, or a puzzle.
    Lesson,
    /// A map or a position that is being set up.
    Editor,
    /// A position to look at behind the main menu.
    #[default]
    Backdrop,
}

impl Purpose {
    /// Whether the moves are the player's own to take back, step through and get hints for.
    pub(crate) fn is_free_play(self) -> bool {
        matches!(self, Purpose::Play | Purpose::Analysis)
    }
}

/// The run condition for [`Purpose::is_free_play`].
pub(crate) fn in_free_play(purpose: Res<State<Purpose>>) -> bool {
    purpose.is_free_play()
}
