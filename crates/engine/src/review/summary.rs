//! A whole game's review: what each side lost, how lucky it was, and where the game turned.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::{Setup, Side};

use super::{Decision, Grade, Kind, Unit};

/// The most turning points that a review names.
const TURNING_POINTS: usize = 3;

/// Backgammon players quote the mean loss of equity times this.
const RATING_SCALE: f32 = 500.0;

/// Declining to double counts as a decision only when doubling is within this much equity.
const CLOSE_CUBE: f32 = 0.2;

/// The decisions of a game, and what they add up to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// What values, losses and luck are measured in.
    pub unit: Unit,
    /// The decisions, in the order of play.
    pub decisions: Vec<Decision>,
    /// The totals, first side first.
    pub sides: [Tally; 2],
    /// The plies of the few mistakes that mattered most, in the order of play.
    pub turning_points: Vec<usize>,
}

/// One side's totals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// How many real choices it had: forced moves and obvious no-doubles are left out.
    pub decisions: usize,
    /// The discs or equity that it lost.
    pub loss: f32,
    /// How many of its decisions were inaccuracies.
    pub inaccuracies: usize,
    /// How many were mistakes.
    pub mistakes: usize,
    /// How many were blunders.
    pub blunders: usize,
    /// How many of those errors were doubles that it missed.
    pub missed_doubles: usize,
    /// Backgammon's performance rating: 500 times the mean loss. 0 is flawless, and lower is better.
    pub rating: Option<f32>,
    /// What its own rolls gave it, in a game with dice.
    pub luck: Option<f32>,
}

impl Review {
    /// Sums up a game's decisions, or as many as have been judged so far.
    pub fn new(setup: &Setup, decisions: Vec<Decision>) -> Review {
        Review {
            unit: Unit::of(setup),
            sides: Side::BOTH.map(|side| Tally::of(setup, &decisions, side)),
            turning_points: turning_points(&decisions),
            decisions,
        }
    }
}

impl Tally {
    fn of(setup: &Setup, decisions: &[Decision], side: Side) -> Tally {
        let own = || decisions.iter().filter(|decision| decision.side == side);
        let graded = |grade| own().filter(|decision| decision.grade == grade).count();
        let choices = own().filter(|decision| is_real_choice(decision)).count();
        let loss = own().fold(0.0, |sum, decision| sum + decision.loss);
        let is_rated = setup.as_backgammon().is_some() && choices > 0;
        Tally {
            decisions: choices,
            loss,
            inaccuracies: graded(Grade::Inaccuracy),
            mistakes: graded(Grade::Mistake),
            blunders: graded(Grade::Blunder),
            missed_doubles: own().filter(|decision| decision.is_missed_double()).count(),
            rating: is_rated.then(|| RATING_SCALE * loss / choices as f32),
            luck: own()
                .filter_map(|decision| decision.luck)
                .reduce(|sum, luck| sum + luck),
        }
    }
}

fn is_real_choice(decision: &Decision) -> bool {
    let doubled = decision.played == tabuleiro_rules::backgammon::Action::Double.to_string();
    let obvious = decision.kind == Kind::Double
        && !doubled
        && decision.grade == Grade::Best
        && decision.gap > CLOSE_CUBE;
    decision.grade != Grade::Forced && !obvious
}

/// Mistakes that gave the lead away come before those that only changed its size.
fn turning_points(decisions: &[Decision]) -> Vec<usize> {
    let turns =
        |decision: &Decision| decision.value <= 0.0 && decision.value + decision.loss >= 0.0;
    let mut mistakes: Vec<_> = decisions
        .iter()
        .filter(|decision| decision.grade >= Grade::Mistake)
        .collect();
    mistakes.sort_by(|one, other| {
        turns(other)
            .cmp(&turns(one))
            .then(other.loss.total_cmp(&one.loss))
    });
    let mut plies: Vec<_> = mistakes
        .iter()
        .take(TURNING_POINTS)
        .map(|decision| decision.ply)
        .collect();
    plies.sort_unstable();
    plies
}
