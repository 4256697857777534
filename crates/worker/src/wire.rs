//! Jobs and answers as they travel.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tabuleiro_engine::Search;
use tabuleiro_rules::{Action, Game, Position, Setup};

use crate::JobError;

/// What runs a job. They are apart so that a browser fetches the physics only for games with dice.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Program {
    /// It takes an [`EngineJob`].
    Engine,
    /// It takes a `Throw`.
    Dice,
    /// It takes the jobs of a `Cabinet`, some of them with bytes.
    Files,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum EngineJob {
    Choose(Line, Search),
    Analyse(Line, Search),
    /// The line ends with the action that is rolled out, from a seed, so many times.
    RollOut(Line, u64, usize),
    SetUpMap(u64),
    PickSide(Setup, Search),
    Prepare(Setup, Search),
    /// The line ends with the action that is judged.
    Review(Line, usize, Search),
    EndgamePuzzle(u64, u8),
    OpeningPuzzle(u32, bool),
}

/// A game up to some ply. It holds nothing of the dice to come.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Line {
    setup: Setup,
    tokens: Vec<String>,
}

impl Line {
    pub(crate) fn of(game: &Game) -> Line {
        Line::up_to(game, game.ply())
    }

    pub(crate) fn up_to(game: &Game, plies: usize) -> Line {
        let steps = game.line().iter().take(plies);
        Line {
            setup: game.setup().clone(),
            tokens: steps.map(|step| step.action().to_string()).collect(),
        }
    }

    pub(crate) fn replay(self) -> Result<Game, JobError> {
        let mut game = Game::new(self.setup);
        game.play_tokens(self.tokens).map_err(JobError::garbled)?;
        Ok(game)
    }
}

pub(crate) fn read_action(position: &Position, token: &str) -> Result<Action, JobError> {
    position.parse_action(token).map_err(JobError::garbled)
}

pub(crate) fn encode(value: &impl Serialize) -> Result<String, JobError> {
    serde_json::to_string(value).map_err(JobError::garbled)
}

pub(crate) fn decode<T: DeserializeOwned>(text: &str) -> Result<T, JobError> {
    serde_json::from_str(text).map_err(JobError::garbled)
}
