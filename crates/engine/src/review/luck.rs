//! How much a roll was worth, against the mean of all the rolls that could have fallen.

use tabuleiro_rules::backgammon::{self, Dice, Phase};
use tabuleiro_rules::{Action, Actor, Position, Rules, Side};

use super::after;
use crate::{Engine, EngineError, Level, Search, Stop};

impl Engine {
    /// What a roll from this position gave to a side.
    pub(super) fn luck(
        &mut self,
        before: &Position,
        roll: &Action,
        side: Side,
        stop: &Stop,
    ) -> Result<f32, EngineError> {
        let (mut sum, mut weight) = (0.0, 0.0);
        for (other, odds) in distinct_rolls(before) {
            if let Some(value) = self.roll_value(before, &other, side, stop)? {
                sum += value * odds as f32;
                weight += odds as f32;
            }
        }
        let value = self.roll_value(before, roll, side, stop)?;
        Ok(value.map_or(0.0, |value| value - sum / weight))
    }

    /// `None` for a tied opening roll, which is thrown again.
    fn roll_value(
        &mut self,
        before: &Position,
        roll: &Action,
        side: Side,
        stop: &Stop,
    ) -> Result<Option<f32>, EngineError> {
        let Some(rolled) = after(before, roll) else {
            return Ok(None);
        };
        let Some(Actor::Seat(seat)) = rolled.actor() else {
            return Ok(None);
        };
        // One ply will do: what it misjudges, it misjudges for every roll alike.
        let ranking = self.rank(&rolled, &Search::new(Level::Easy, 0), stop)?;
        let sign = if seat.side() == side { 1.0 } else { -1.0 };
        Ok(ranking.first().map(|best| sign * best.value))
    }
}

/// The order of the dice matters only in the opening roll, where it says who starts.
fn distinct_rolls(position: &Position) -> Vec<(Action, u32)> {
    match position.as_backgammon().map(backgammon::Position::phase) {
        Some(Phase::Rolling) => Dice::distinct()
            .map(|(dice, odds)| (backgammon::Action::Dice(dice).into(), odds))
            .collect(),
        _ => position.chances(),
    }
}
