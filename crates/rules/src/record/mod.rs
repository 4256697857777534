//! A game as it is saved and shared.

mod day;
mod details;
mod json;
mod link;

pub use day::Day;
pub use details::Details;
pub(crate) use json::FORMAT;

use serde::{Deserialize, Serialize};

use crate::backgammon::FairDice;
use crate::{Game, MoveError, SetupError};

/// A game in its stored form. Reading one replays every move, so a record is always a legal game.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "serde_json::Value")]
#[non_exhaustive]
pub struct Record {
    /// The game, with every line that was tried.
    pub game: Game,
    /// Where the rolls of backgammon come from, so that they can be checked.
    pub dice: Option<FairDice>,
    /// The players, the event and the like. Links leave them out.
    pub details: Details,
    /// The hash chains from which the rolls of a game over a network follow. Links leave them out.
    #[doc(hidden)]
    pub chains: Option<serde_json::Value>,
}

/// Why a record could not be read. All but [`RecordError::Newer`] mean that it is damaged.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// A newer version of the program wrote it, in this version of the format.
    #[error("this game was saved by a newer version of Tabuleiro (format {0})")]
    Newer(u64),
    /// It is not laid out as a record or a link.
    #[error("this is not a saved game: {0}")]
    Malformed(String),
    /// Its game, map or start is not valid.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// One of its moves cannot be played.
    #[error(transparent)]
    Move(#[from] MoveError),
}

impl RecordError {
    fn malformed(reason: impl ToString) -> RecordError {
        RecordError::Malformed(reason.to_string())
    }
}

impl Record {
    /// The version of the stored form and of links that this program writes.
    pub const VERSION: u64 = 1;

    /// A record of a game, with no dice and no details.
    pub fn new(game: Game) -> Record {
        Record {
            game,
            dice: None,
            details: Details::default(),
            chains: None,
        }
    }
}

fn check_version(version: Option<u64>) -> Result<(), RecordError> {
    match version {
        Some(1..=Record::VERSION) => Ok(()),
        Some(newer @ 1..) => Err(RecordError::Newer(newer)),
        _ => Err(RecordError::malformed(
            "its `version` is missing, or is no number from 1",
        )),
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Record::new(game)
    }
}

impl Serialize for Record {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json::Stored::from(self).serialize(serializer)
    }
}
