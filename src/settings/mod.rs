//! What the player has chosen about the table's looks, sounds and language.

mod appearance;
mod full_screen;
mod page;
mod swatches;

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use crate::storage::{AddPreferences, Stored};
use crate::table::{Quality, Theme};
use crate::text::Language;

pub use page::SETTINGS;

/// The sizes of the interface, in percent.
const UI_SCALES: [u8; 5] = [80, 100, 115, 130, 150];

pub(super) fn plugin(app: &mut App) {
    app.add_preferences::<Settings>("settings.json");
    app.add_plugins((appearance::plugin, full_screen::plugin, page::plugin));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    #[serde(deserialize_with = "or_default")]
    pub language: Option<Language>,
    /// In percent.
    pub volume: u8,
    pub show_legal_moves: bool,
    pub show_last_move: bool,
    pub show_flip_preview: bool,
    pub top_view: bool,
    #[serde(deserialize_with = "or_default")]
    pub theme: Theme,
    /// `None` suits the graphics adapter.
    #[serde(deserialize_with = "or_default")]
    pub quality: Option<Quality>,
    #[serde(deserialize_with = "or_default")]
    pub speed: Speed,
    /// `None` follows the browser.
    pub reduced_motion: Option<bool>,
    /// In percent.
    pub ui_scale: u8,
    pub full_screen: bool,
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
            theme: default(),
            quality: None,
            speed: default(),
            reduced_motion: None,
            ui_scale: 100,
            full_screen: false,
        }
    }
}

impl Stored for Settings {
    const FORMAT: &'static str = "tabuleiro-settings";
    const VERSION: u64 = 2;
}

impl Settings {
    pub fn reduces_motion(&self) -> bool {
        (self.reduced_motion).unwrap_or_else(tabuleiro_platform::page::prefers_reduced_motion)
    }

    /// How many times its natural size the interface is to be.
    pub fn ui_factor(&self) -> f32 {
        let [least, .., most] = UI_SCALES;
        f32::from(self.ui_scale.clamp(least, most)) / 100.0
    }
}

/// A name that this version does not know must not cost the other settings.
fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    let value = serde_json::Value::deserialize(deserializer)?;
    Ok(T::deserialize(value).unwrap_or_default())
}

/// How fast things move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Fastest,
}

impl Speed {
    const ALL: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Fastest];

    fn name(self) -> &'static str {
        ["slow", "normal", "fast", "fastest"][self as usize]
    }

    pub fn factor(self) -> f32 {
        [0.6, 1.0, 1.6, 3.0][self as usize]
    }
}
