//! How well the computer plays.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A budget of nodes or plies, so that play repeats from a seed on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Any legal action, each as likely as the next.
    Random,
    /// A beginner, who often overlooks things.
    Easy,
    /// Knows what matters in the game, and looks a little way ahead.
    Medium,
    /// Searches deep, in about a second or less.
    Hard,
    /// The engine's full strength.
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Level; 5] = [
        Level::Random,
        Level::Easy,
        Level::Medium,
        Level::Hard,
        Level::Master,
    ];

    /// The name that it prints as and parses from.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Random => "random",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Master => "master",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level called {:?}; the levels are {}", .0, Level::ALL.map(Level::name).join(", "))]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Level::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| ParseLevelError(name.chars().take(40).collect()))
    }
}
