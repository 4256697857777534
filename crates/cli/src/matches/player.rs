//! Who can take part in a match.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use tabuleiro_engine::{Engine, Level, Search, Stop};
use tabuleiro_rules::disc::Variant;
use tabuleiro_rules::{Action, Game, Setup};

use crate::Result;
use crate::args::MEMORY_BYTES;
use crate::reversi::Outsider;

/// One side of a match.
pub(crate) trait Player {
    /// The action for the position at the end of a game, a forced pass included.
    ///
    /// Any call may bring a new game. The search holds the seed and the match's limits.
    fn choose(&mut self, game: &Game, search: &Search) -> Result<Action>;
}

/// A player as the command line names it.
#[derive(Clone, Debug)]
pub(crate) enum Entrant {
    /// Our engine at a level.
    Level(Level),
    /// Our Reversi engine at a setting of its slider.
    Strength(u8),
    /// Another Reversi program that speaks GTP, by the command that starts it.
    Gtp(String),
}

#[derive(Debug, thiserror::Error)]
enum EntrantError {
    #[error("a strength is a whole number from 0 to 100")]
    Strength,
    #[error("{0} plays only reversi")]
    OnlyReversi(Entrant),
}

impl Entrant {
    /// Readies the player for games of one kind. An outside one has so long for each answer.
    pub(crate) fn start(&self, setup: &Setup, patience: Duration) -> Result<Box<dyn Player>> {
        let is_reversi = setup
            .as_disc()
            .is_some_and(|setup| setup.variant() == Variant::Reversi);
        let built_in = |level, strength| {
            let engine = Engine::new(MEMORY_BYTES);
            Box::new(BuiltIn {
                engine,
                level,
                strength,
            })
        };
        Ok(match self {
            Entrant::Level(level) => built_in(*level, None),
            _ if !is_reversi => return Err(EntrantError::OnlyReversi(self.clone()).into()),
            Entrant::Strength(strength) => built_in(Level::Master, Some(*strength)),
            Entrant::Gtp(command) => Box::new(Outsider::start(command, patience)?),
        })
    }
}

impl FromStr for Entrant {
    type Err = Box<dyn std::error::Error + Send + Sync>;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.split_once(':') {
            Some(("strength", number)) => {
                let strength = number.parse().ok().filter(|&strength| strength <= 100);
                Entrant::Strength(strength.ok_or(EntrantError::Strength)?)
            }
            Some(("gtp", command)) => Entrant::Gtp(command.to_owned()),
            _ => Entrant::Level(text.parse()?),
        })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entrant::Level(level) => level.fmt(f),
            Entrant::Strength(strength) => write!(f, "strength:{strength}"),
            Entrant::Gtp(command) => write!(f, "gtp:{command}"),
        }
    }
}

/// Each has an engine of its own, so that neither reads what the other found.
struct BuiltIn {
    engine: Engine,
    level: Level,
    strength: Option<u8>,
}

impl Player for BuiltIn {
    fn choose(&mut self, game: &Game, search: &Search) -> Result<Action> {
        let mut search = search.clone();
        (search.level, search.strength) = (self.level, self.strength);
        Ok(self
            .engine
            .choose(game.position(), &search, &Stop::default())?)
    }
}
