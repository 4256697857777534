//! The maps that ship with the game.

use super::Map;

macro_rules! maps {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../../../assets/maps/", $name, ".txt")))),*]
    };
}

const MAPS: &[(&str, &str)] = maps![
    "rule-book",
    "octagon",
    "temptation",
    "pinwheel",
    "cloister",
    "hourglass",
    "yin-yang",
    "black-hole"
];

impl Map {
    /// The names of the built-in maps, in the order of a menu.
    pub fn names() -> impl Iterator<Item = &'static str> {
        MAPS.iter().map(|&(name, _)| name)
    }

    /// The built-in map of this name.
    pub fn named(name: &str) -> Option<Map> {
        let (_, text) = MAPS.iter().find(|&&(known, _)| known == name)?;
        text.parse().ok()
    }

    /// The name of this map, if it is built in.
    pub fn name(&self) -> Option<&'static str> {
        Map::names().find(|name| Map::named(name).as_ref() == Some(self))
    }
}
