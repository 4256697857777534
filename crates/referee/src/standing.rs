//! How a game stands, for a list of games.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::{Ending, Game, Rules, Side};

/// How a game stands at the end of its current line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Whether play is over.
    pub over: bool,
    /// Who has won.
    pub winner: Option<Side>,
    /// The final count, or the points of a match so far; the first side's first.
    pub score: Option<[u32; 2]>,
}

impl Standing {
    /// The standing of a game.
    pub fn of(game: &Game) -> Standing {
        let end = game.position_at(usize::MAX);
        let score = match end.outcome() {
            // After a resignation the count of discs says nothing of who won.
            Some(outcome) if outcome.ending == Ending::Resigned && end.as_disc().is_some() => None,
            Some(outcome) => Some(outcome.score),
            None => end
                .as_backgammon()
                .map(|position| position.points())
                .filter(|&points| points != [0; 2]),
        };
        Standing {
            over: end.outcome().is_some(),
            winner: end.outcome().and_then(|outcome| outcome.winner),
            score,
        }
    }
}
