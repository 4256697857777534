//! The table's themes. Each is a file in `assets/themes`.

use std::sync::LazyLock;

use bevy::prelude::*;
use serde::{Deserialize, Deserializer};

use super::finish::Light;
use super::textures::Grain;
use crate::base::Theme;

impl Theme {
    pub(crate) fn decor(self) -> &'static Decor {
        static ALL: LazyLock<[Decor; 3]> = LazyLock::new(|| {
            [
                include_str!("../../../assets/themes/club.json"),
                include_str!("../../../assets/themes/terrace.json"),
                include_str!("../../../assets/themes/lacquer.json"),
            ]
            .map(|file| serde_json::from_str(file).expect("the tests read every theme"))
        });
        &ALL[self as usize]
    }
}

/// What a theme decides. Pieces and markers are the same in all.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Decor {
    pub light: Light,
    /// The width and the depth of table that its grain covers before it repeats.
    pub repeat: [f32; 2],
    pub table: Stuff,
    /// Boards' frames, the trays and the case.
    pub frame: Stuff,
    pub cloth: Stuff,
    /// Between the squares.
    pub lines: Stuff,
    /// Backgammon's points, and the line around each.
    pub points: [Stuff; 2],
    pub stringing: Stuff,
    pub metal: Stuff,
    /// The dice cups.
    pub leather: Stuff,
    /// Whether the bar has cloth on it, as a dark frame needs for black checkers to show.
    pub padded_bar: bool,
    /// The letters and numbers on a frame.
    #[serde(deserialize_with = "hex")]
    pub legend: Srgba,
    /// The panels around the table.
    #[serde(deserialize_with = "hex")]
    pub panel: Srgba,
    /// The wall, the floor and the lights that are seen beyond the table's edge, in sRGB.
    pub room: [[f32; 3]; 3],
}

/// What something is made of.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stuff {
    #[serde(deserialize_with = "hex")]
    pub colour: Srgba,
    pub grain: Option<Grain>,
    pub roughness: f32,
    pub reflectance: f32,
    #[serde(default)]
    pub metallic: f32,
    #[serde(default)]
    pub coat: f32,
}

fn hex<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Srgba, D::Error> {
    Srgba::hex(String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}
