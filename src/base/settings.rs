//! What the player has chosen about the table's looks, sounds and language.

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use super::{AddPreferences, Language, Phase, Stored, Words};

/// The sizes of the interface, in percent.
pub(crate) const UI_SCALES: [u8; 5] = [80, 100, 115, 130, 150];

pub(super) fn plugin(app: &mut App) {
    app.add_preferences::<Settings>("settings.json");
    app.init_resource::<Words>();
    app.add_systems(Update, switch_language.in_set(Phase::Sense));
    app.add_systems(PreStartup, switch_language);
}

fn switch_language(settings: Res<Settings>, mut words: ResMut<Words>) {
    let wanted = settings.language.unwrap_or(words.usual);
    if wanted != words.language() && wanted.source().is_some() {
        words.switch_to(wanted);
    }
    if words.is_changed() {
        tabuleiro_platform::page::set_language(words.language().code);
    }
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// `None` follows the system.
    #[serde(deserialize_with = "or_default")]
    pub language: Option<Language>,
    /// In percent.
    pub volume: u8,
    pub show_legal_moves: bool,
    pub show_last_move: bool,
    pub show_flip_preview: bool,
    pub show_move_numbers: bool,
    /// Whether a square is played only at the second tap.
    pub confirm_taps: bool,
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
            show_move_numbers: false,
            confirm_taps: false,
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
    const VERSION: u64 = 3;
}

impl Settings {
    pub(crate) fn reduces_motion(&self) -> bool {
        (self.reduced_motion).unwrap_or_else(tabuleiro_platform::page::prefers_reduced_motion)
    }

    /// How many times its natural size the interface is to be.
    pub(crate) fn ui_factor(&self) -> f32 {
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
pub(crate) enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Fastest,
}

impl Speed {
    pub(crate) const ALL: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Fastest];

    pub(crate) fn name(self) -> &'static str {
        ["slow", "normal", "fast", "fastest"][self as usize]
    }

    pub(crate) fn factor(self) -> f32 {
        [0.6, 1.0, 1.6, 3.0][self as usize]
    }
}

/// The table's looks. Each is a file in `assets/themes`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    Club,
    Terrace,
    Lacquer,
}

impl Theme {
    pub(crate) const ALL: [Theme; 3] = [Theme::Club, Theme::Terrace, Theme::Lacquer];

    pub(crate) fn name(self) -> &'static str {
        ["club", "terrace", "lacquer"][self as usize]
    }
}

/// How much work goes into a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Quality {
    Low,
    Medium,
    High,
}

impl Quality {
    pub(crate) const ALL: [Quality; 3] = [Quality::Low, Quality::Medium, Quality::High];

    pub(crate) fn name(self) -> &'static str {
        ["low", "medium", "high"][self as usize]
    }
}
