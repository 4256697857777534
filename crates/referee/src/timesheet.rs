//! What the clocks show now, and what they showed before each move. It is kept with the game.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tabuleiro_rules::{Action, Game, Position, Side, backgammon};

use crate::{Due, Kind, Method, Stake, TimeControl};

/// In milliseconds: each side's time, and what is left of this turn's delay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading(pub [u32; 2], pub u32);

impl Reading {
    /// A side's milliseconds.
    pub fn left(self, side: Side) -> u32 {
        self.0[side.index()]
    }

    /// The reading after a side has thought for so long.
    pub fn after(self, side: Side, thought: Duration) -> Reading {
        let Reading(mut left, delay) = self;
        let spent = u32::try_from(thought.as_millis()).unwrap_or(u32::MAX);
        left[side.index()] = self.left(side).saturating_sub(spent.saturating_sub(delay));
        Reading(left, delay.saturating_sub(spent))
    }
}

/// A game's clocks, as they are stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timesheet {
    /// Their terms.
    pub control: TimeControl,
    pub(crate) now: Reading,
    /// The ply that `now` is for.
    pub(crate) ply: usize,
    /// The reading as each ply of the line was reached.
    arrivals: Vec<Reading>,
}

/// Whether a side's action ends its turn, which picking up the dice or a first step of two does not.
fn ends_turn(side: Side, action: &Action, after: &Position) -> bool {
    use backgammon::Action::{Refuse, Resign, Roll};
    match after {
        Position::Disc(after) => after.seat_to_move().side() != side,
        Position::Backgammon(_) => {
            !matches!(action.as_backgammon(), Some(Roll | Resign { .. } | Refuse))
        }
    }
}

impl Timesheet {
    pub(crate) fn new(control: TimeControl, game: &Game) -> Timesheet {
        let now = full(control, game);
        Timesheet {
            control,
            now,
            ply: game.ply(),
            arrivals: vec![now; game.ply() + 1],
        }
    }

    /// The reading at a ply: as it is now for the one being played, and else as its turn began.
    pub(crate) fn at(&self, ply: usize) -> Reading {
        let arrival = self.arrivals.get(ply).filter(|_| ply != self.ply);
        arrival.copied().unwrap_or(self.now)
    }

    /// Puts the clocks back, or forward, to another ply.
    pub(crate) fn go_to(&mut self, ply: usize) {
        (self.now, self.ply) = (self.at(ply), ply);
    }

    /// Takes account of the action that has just been played, when these were due before and after.
    pub(crate) fn played(&mut self, game: &Game, action: &Action, [before, after]: [Due; 2]) {
        self.go_to(game.ply() - 1);
        let mover = before.thinker().filter(|&side| self.now.left(side) > 0);
        if Kind::of(action) == Kind::NextGame && Stake::of(game.setup()) == Stake::Money {
            self.now = full(self.control, game);
        } else if let Some(side) = mover.filter(|&side| ends_turn(side, action, game.position())) {
            let left = &mut self.now.0[side.index()];
            *left = left.saturating_add(self.control.by(Method::Increment));
            self.now.1 = self.control.by(Method::Delay);
        } else if after.thinker().is_none() && after != Due::Roll {
            // A roll that cannot be played ends the turn by itself.
            self.now.1 = self.control.by(Method::Delay);
        }
        self.ply = game.ply();
        self.arrivals.resize(self.ply, self.now);
        self.arrivals.push(self.now);
    }

    /// The side that had no time left as a ply was reached.
    pub(crate) fn ran_out(&self, ply: usize) -> Option<Side> {
        let reading = self.arrivals.get(ply)?;
        Side::BOTH.into_iter().find(|&side| reading.left(side) == 0)
    }
}

fn full(control: TimeControl, game: &Game) -> Reading {
    Reading(
        [60_000 * control.minutes_for(game.setup()); 2],
        control.by(Method::Delay),
    )
}
