//! Which game is played, of any family.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Position, backgammon, disc};

/// A game with its options: all that is fixed before the first action.
///
/// It parses from a name such as `dominio+by-face`. Its stored form adds any map or start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "SetupText", try_from = "SetupText")]
pub enum Setup {
    /// Reversi or one of its variants.
    Disc(disc::Setup),
    /// Backgammon.
    Backgammon(backgammon::Setup),
}

/// Why a set-up could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The name, or what goes with it, fits no disc game.
    #[error(transparent)]
    Disc(#[from] disc::SetupError),
    /// The name fits no kind of backgammon.
    #[error(transparent)]
    Backgammon(#[from] backgammon::SetupError),
    /// A map or a Reversi position comes with backgammon.
    #[error("backgammon takes no map and no Reversi position")]
    NotForBackgammon,
    /// The map is malformed.
    #[error(transparent)]
    Map(#[from] disc::MapError),
    /// The starting position is malformed.
    #[error(transparent)]
    Start(#[from] disc::ObfError),
}

impl Setup {
    /// The game's name with its options.
    pub fn name(&self) -> String {
        match self {
            Setup::Disc(setup) => setup.name(),
            Setup::Backgammon(setup) => setup.name(),
        }
    }

    /// The position in which the game starts.
    pub fn start(&self) -> Position {
        match self {
            Setup::Disc(setup) => disc::Position::new(setup).into(),
            Setup::Backgammon(setup) => backgammon::Position::new(setup).into(),
        }
    }

    /// The set-up of a disc game, if this is one.
    pub fn as_disc(&self) -> Option<&disc::Setup> {
        match self {
            Setup::Disc(setup) => Some(setup),
            Setup::Backgammon(_) => None,
        }
    }

    /// The set-up of backgammon, if this is one.
    pub fn as_backgammon(&self) -> Option<&backgammon::Setup> {
        match self {
            Setup::Backgammon(setup) => Some(setup),
            Setup::Disc(_) => None,
        }
    }
}

/// Classic Reversi.
impl Default for Setup {
    fn default() -> Self {
        disc::Setup::default().into()
    }
}

impl From<disc::Setup> for Setup {
    fn from(setup: disc::Setup) -> Self {
        Setup::Disc(setup)
    }
}

impl From<backgammon::Setup> for Setup {
    fn from(setup: backgammon::Setup) -> Self {
        Setup::Backgammon(setup)
    }
}

impl FromStr for Setup {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        const BACKGAMMON: &str = "backgammon";
        let name = name.trim();
        // What follows may hold an ID, in which case matters.
        Ok(match name.split_at_checked(BACKGAMMON.len()) {
            Some((game, options)) if game.eq_ignore_ascii_case(BACKGAMMON) => {
                Setup::Backgammon(format!("{BACKGAMMON}{options}").parse()?)
            }
            _ => Setup::Disc(name.parse()?),
        })
    }
}

/// A set-up as files and links spell it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SetupText {
    pub game: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
}

impl From<Setup> for SetupText {
    fn from(setup: Setup) -> Self {
        let disc = setup.as_disc();
        SetupText {
            game: setup.name(),
            map: disc
                .and_then(disc::Setup::custom_map)
                .map(ToString::to_string),
            start: disc
                .and_then(disc::Setup::custom_start)
                .as_ref()
                .map(ToString::to_string),
        }
    }
}

impl TryFrom<SetupText> for Setup {
    type Error = SetupError;

    fn try_from(text: SetupText) -> Result<Self, Self::Error> {
        match text.game.parse()? {
            Setup::Disc(mut setup) => {
                if let Some(map) = text.map {
                    setup =
                        setup.with_map(disc::Map::named(&map).map_or_else(|| map.parse(), Ok)?)?;
                }
                if let Some(start) = text.start {
                    setup = setup.with_start(start.parse()?)?;
                }
                Ok(setup.into())
            }
            Setup::Backgammon(_) if text.map.is_some() || text.start.is_some() => {
                Err(SetupError::NotForBackgammon)
            }
            setup => Ok(setup),
        }
    }
}
