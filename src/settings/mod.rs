//! What the player has chosen about the table's looks, sounds and language.

mod page;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::storage::{AddPreferences, Stored};
use crate::text::Language;

pub use page::SETTINGS;

pub(super) fn plugin(app: &mut App) {
    app.add_preferences::<Settings>("settings.json");
    app.add_plugins(page::plugin);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// In percent.
    pub volume: u8,
    pub show_legal_moves: bool,
    pub show_last_move: bool,
    pub show_flip_preview: bool,
    pub top_view: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            language: None,
            volume: 70,
            show_legal_moves: true,
            show_last_move: true,
            show_flip_preview: true,
            top_view: false,
        }
    }
}

impl Stored for Settings {
    const FORMAT: &'static str = "tabuleiro-settings";
}
