//! The maps that the player has saved.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_rules::disc::Map;

use crate::base::{Stored, Vault, Words, t};

const KEY: &str = "maps.json";
pub(super) const LONGEST_NAME: usize = 32;

pub(super) fn plugin(app: &mut App) {
    let saved: SavedMaps = app
        .world_mut()
        .resource_mut::<Vault>()
        .load(KEY)
        .unwrap_or_default();
    app.insert_resource(saved);
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct SavedMaps {
    maps: Vec<SavedMap>,
}

impl Stored for SavedMaps {
    const FORMAT: &'static str = "tabuleiro-maps";
}

#[derive(Clone, Serialize, Deserialize)]
struct SavedMap {
    name: String,
    #[serde(with = "as_text")]
    map: Map,
}

/// Stores a map or a draft in its written form.
pub(crate) mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub(crate) fn serialize<S: Serializer>(
        value: &impl Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}

/// The maps that come with the game, and the player's own.
#[derive(SystemParam)]
pub(crate) struct Catalogue<'w> {
    saved: ResMut<'w, SavedMaps>,
    vault: ResMut<'w, Vault>,
    words: Res<'w, Words>,
}

impl Catalogue<'_> {
    /// Every map with its name, the player's own first.
    pub(crate) fn all(&self) -> Vec<(String, Map)> {
        let own = self
            .saved
            .maps
            .iter()
            .map(|saved| (saved.name.clone(), saved.map.clone()));
        own.chain(Map::names().filter_map(|name| {
            Some((
                t!(self.words, format!("built-in-map-{name}")),
                Map::named(name)?,
            ))
        }))
        .collect()
    }

    pub(crate) fn name_of(&self, map: &Map) -> String {
        let named = self.all().into_iter().find(|(_, other)| other == map);
        named.map_or_else(|| t!(self.words, "map-unnamed"), |(name, _)| name)
    }

    pub(crate) fn has(&self, map: &Map) -> bool {
        self.all().iter().any(|(_, other)| other == map)
    }

    /// The name under which the player has saved a map.
    pub(crate) fn own_name(&self, map: &Map) -> Option<&str> {
        let saved = self.saved.maps.iter().find(|saved| saved.map == *map)?;
        Some(&saved.name)
    }

    /// Saves or renames a map, and gives its name: a number is added to one that is taken.
    pub(crate) fn save(&mut self, name: &str, map: Map) -> String {
        let name: String = name.chars().take(LONGEST_NAME).collect();
        self.change(|maps| {
            maps.retain(|saved| saved.map != map);
            let mut names = [name.clone()]
                .into_iter()
                .chain((2..).map(|number| format!("{name} {number}")));
            let name = names
                .find(|name| maps.iter().all(|saved| saved.name != *name))
                .unwrap_or_default();
            maps.insert(
                0,
                SavedMap {
                    name: name.clone(),
                    map,
                },
            );
            name
        })
    }

    pub(crate) fn delete(&mut self, map: &Map) {
        self.change(|maps| maps.retain(|saved| saved.map != *map));
    }

    /// Reads the file again first, so as to keep what another window has saved.
    fn change<R>(&mut self, change: impl FnOnce(&mut Vec<SavedMap>) -> R) -> R {
        if let Some(stored) = self.vault.load(KEY) {
            *self.saved = stored;
        }
        let result = change(&mut self.saved.maps);
        self.vault.save(KEY, &*self.saved);
        result
    }
}
