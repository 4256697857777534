//! What a search finds besides values: the chances of both sides, and the verdict on the cube.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::backgammon::Action;

use super::chances::Chances;
use crate::Ranked;

/// A decision as [`Engine::analyse`](crate::Engine::analyse) sees it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis<A = tabuleiro_rules::Action> {
    /// Every legal action, best first.
    pub ranking: Vec<Ranked<A>>,
    /// For each of them, the prospects of the side that acts. It is empty unless checkers or the
    /// cube are to be played.
    pub prospects: Vec<Prospects>,
    /// Where a double may be offered, or has been.
    pub cube: Option<CubeAction>,
}

impl<A> From<Vec<Ranked<A>>> for Analysis<A> {
    fn from(ranking: Vec<Ranked<A>>) -> Self {
        Analysis {
            ranking,
            prospects: Vec::new(),
            cube: None,
        }
    }
}

/// [`Chances`] as players quote them, if the game is played to its end. Wins include gammons, and
/// gammons include backgammons.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prospects {
    /// Of any win.
    pub win: f32,
    /// Of winning a gammon or a backgammon.
    pub win_gammon: f32,
    /// Of winning a backgammon.
    pub win_backgammon: f32,
    /// Of any loss.
    pub lose: f32,
    /// Of losing a gammon or a backgammon.
    pub lose_gammon: f32,
    /// Of losing a backgammon.
    pub lose_backgammon: f32,
}

impl Prospects {
    /// The same as the opponent sees them.
    #[must_use]
    pub fn flipped(&self) -> Prospects {
        Prospects {
            win: self.lose,
            win_gammon: self.lose_gammon,
            win_backgammon: self.lose_backgammon,
            lose: self.win,
            lose_gammon: self.win_gammon,
            lose_backgammon: self.win_backgammon,
        }
    }
}

impl From<Chances> for Prospects {
    fn from(chances: Chances) -> Prospects {
        Prospects {
            win: chances.win().min(1.0),
            win_gammon: chances.win_gammon().min(1.0),
            win_backgammon: chances.win_backgammon().min(1.0),
            lose: chances.flipped().win().min(1.0),
            lose_gammon: chances.lose_gammon().min(1.0),
            lose_backgammon: chances.lose_backgammon().min(1.0),
        }
    }
}

/// The three equities of a cube decision, for the side that doubles, and what follows from them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CubeAction {
    /// If it rolls.
    pub no_double: f32,
    /// If its double is taken, or beavered where that is allowed and better.
    pub double_take: f32,
    /// If its double is dropped.
    pub double_pass: f32,
    /// What both sides should do.
    pub verdict: Verdict,
}

impl CubeAction {
    /// What follows from two equities, such as a rollout's, where there are no beavers.
    pub fn of(no_double: f32, double_take: f32) -> CubeAction {
        let answer = if double_take > 1.0 {
            Action::Drop
        } else {
            Action::Take
        };
        CubeAction {
            no_double,
            double_take,
            double_pass: 1.0,
            verdict: Verdict::of(no_double, double_take.min(1.0) > no_double, answer),
        }
    }
}

/// What the side on roll should do with the cube, and how the other should answer a double.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// Too early to double.
    NoDoubleTake,
    /// So early that a double would be beavered.
    NoDoubleBeaver,
    /// A double, and a take.
    DoubleTake,
    /// A double that the Jacoby rule makes right, and a beaver.
    DoubleBeaver,
    /// A double, and a drop.
    DoublePass,
    /// Playing on for a gammon is worth more than the stake, though a double would be taken.
    TooGoodTake,
    /// Playing on for a gammon is worth more than the stake that a double would win.
    TooGoodPass,
}

impl Verdict {
    pub(super) fn of(no_double: f32, doubles: bool, answer: Action) -> Verdict {
        match (answer, doubles, no_double > 1.0) {
            (Action::Drop, _, true) => Verdict::TooGoodPass,
            (Action::Drop, ..) => Verdict::DoublePass,
            (Action::Beaver, true, _) => Verdict::DoubleBeaver,
            (Action::Beaver, false, _) => Verdict::NoDoubleBeaver,
            (_, true, _) => Verdict::DoubleTake,
            (_, false, true) => Verdict::TooGoodTake,
            (_, false, false) => Verdict::NoDoubleTake,
        }
    }
}
