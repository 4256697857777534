//! Which disc game is played, and from what start.

use std::str::FromStr;

use super::{GameOption, Map, Obf, Variant};
use crate::text::excerpt;

/// A disc game with its options, and its map or starting position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    variant: Variant,
    options: Vec<GameOption>,
    map: Option<Map>,
    start: Option<Obf>,
}

/// Why a set-up was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// No game has this name.
    #[error("there is no game called {:?}; the games are {} and backgammon", .0, Variant::ALL.map(Variant::name).join(", "))]
    UnknownGame(String),
    /// The game has no option of this name.
    #[error("{} has no option {:?}; {}", .variant.name(), .option, list_options(*.variant))]
    UnknownOption {
        /// The game.
        variant: Variant,
        /// The name that was asked for.
        option: String,
    },
    /// The options exclude each other.
    #[error("+{} and +{} cannot be combined", .0.name(), .1.name())]
    Conflict(GameOption, GameOption),
    /// The game is not played on a map.
    #[error("{} takes no map; mapello, yin-yang and black-hole do", .0.name())]
    TakesNoMap(Variant),
    /// The game always begins from its own start.
    #[error("{} cannot start from a given position; only reversi can", .0.name())]
    TakesNoStart(Variant),
}

fn list_options(variant: Variant) -> String {
    let names: Vec<_> = variant
        .options()
        .iter()
        .map(|option| option.name())
        .collect();
    if names.is_empty() {
        "it has none".to_owned()
    } else {
        format!("it has {}", names.join(", "))
    }
}

impl Setup {
    /// A game with these options, in any order, on its default map if it has one.
    ///
    /// # Errors
    ///
    /// The game does not have one of the options, or two of them conflict.
    pub fn new(variant: Variant, options: &[GameOption]) -> Result<Setup, SetupError> {
        for &option in options {
            if !variant.options().contains(&option) {
                return Err(SetupError::UnknownOption {
                    variant,
                    option: option.name().to_owned(),
                });
            }
            if let Some(&rival) = options.iter().find(|other| other.conflicts_with(option)) {
                return Err(SetupError::Conflict(option, rival));
            }
        }
        let options = variant
            .options()
            .iter()
            .copied()
            .filter(|option| options.contains(option))
            .collect();
        Ok(Setup {
            options,
            ..Setup::from(variant)
        })
    }

    /// Every game with every combination of its options.
    pub fn all() -> Vec<Setup> {
        let combinations = |variant: Variant| {
            (0..1 << variant.options().len()).filter_map(move |chosen: u32| {
                let numbered = variant.options().iter().zip(0..);
                let options: Vec<_> = numbered
                    .filter(|(_, i)| chosen >> i & 1 == 1)
                    .map(|(&o, _)| o)
                    .collect();
                Setup::new(variant, &options).ok()
            })
        };
        Variant::ALL.into_iter().flat_map(combinations).collect()
    }

    /// The same game on another map.
    ///
    /// # Errors
    ///
    /// The game is not played on a map.
    pub fn with_map(self, map: Map) -> Result<Setup, SetupError> {
        if !self.variant.takes_map() {
            return Err(SetupError::TakesNoMap(self.variant));
        }
        Ok(Setup {
            map: Some(map),
            ..self
        })
    }

    /// The same game from a given position.
    ///
    /// # Errors
    ///
    /// The game is not Reversi.
    pub fn with_start(self, start: Obf) -> Result<Setup, SetupError> {
        if self.variant != Variant::Reversi {
            return Err(SetupError::TakesNoStart(self.variant));
        }
        Ok(Setup {
            start: (start != Obf::START).then_some(start),
            ..self
        })
    }

    /// The game.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The options that are on, in the order of [`Variant::options`].
    pub fn options(&self) -> &[GameOption] {
        &self.options
    }

    /// Whether an option is on.
    pub fn has(&self, option: GameOption) -> bool {
        self.options.contains(&option)
    }

    /// The map, in every game that is played on one.
    pub fn map(&self) -> Option<&Map> {
        self.map.as_ref()
    }

    /// The map, if it is not the game's default.
    pub fn custom_map(&self) -> Option<&Map> {
        self.map()
            .filter(|&map| Some(map) != Setup::from(self.variant).map())
    }

    /// The position from which play starts, if it is not the usual one.
    pub fn custom_start(&self) -> Option<Obf> {
        self.start
    }

    /// The game's name with its options, such as `dominio+by-face`.
    pub fn name(&self) -> String {
        let options = self.options.iter().map(|option| option.name());
        std::iter::once(self.variant.name())
            .chain(options)
            .collect::<Vec<_>>()
            .join("+")
    }
}

/// Classic Reversi.
impl Default for Setup {
    fn default() -> Self {
        Setup::from(Variant::Reversi)
    }
}

/// The game without options.
impl From<Variant> for Setup {
    fn from(variant: Variant) -> Self {
        let map = variant.default_map().and_then(Map::named);
        Setup {
            variant,
            options: Vec::new(),
            map,
            start: None,
        }
    }
}

impl FromStr for Setup {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let name = name.to_lowercase().replace('ñ', "n");
        let mut parts = name.split('+').map(str::trim);
        let game = parts.next().unwrap_or_default();
        let variant = Variant::ALL
            .into_iter()
            .find(|variant| variant.name() == game)
            .ok_or_else(|| SetupError::UnknownGame(excerpt(game)))?;
        let option = |name: &str| {
            let known = variant
                .options()
                .iter()
                .copied()
                .find(|option| option.name() == name);
            known.ok_or_else(|| SetupError::UnknownOption {
                variant,
                option: excerpt(name),
            })
        };
        Setup::new(variant, &parts.map(option).collect::<Result<Vec<_>, _>>()?)
    }
}
