//! A turn's checker moves, and the generation of every legal play.

use super::{Board, Dice};
use crate::Side;

/// One checker going from one place to another by one die, in the mover's numbering.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Step {
    /// A point, or [`BAR`](super::BAR).
    pub from: u8,
    /// A point, or [`OFF`](super::OFF).
    pub to: u8,
}

/// A step as it was made on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// A point, or [`BAR`](super::BAR).
    pub from: u8,
    /// A point, or [`OFF`](super::OFF).
    pub to: u8,
    /// The face of the die that it used.
    pub die: u8,
    /// Whether it put an enemy blot on the bar.
    pub hit: bool,
}

impl Move {
    /// The step alone.
    pub const fn step(self) -> Step {
        Step {
            from: self.from,
            to: self.to,
        }
    }
}

/// A whole turn: up to four steps, in the player's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Play {
    steps: [Step; 4],
    len: u8,
}

impl Play {
    /// A play of these steps, or `None` if there are more than four. It may still be illegal.
    pub fn new(steps: &[Step]) -> Option<Play> {
        (steps.len() <= 4).then(|| steps.iter().copied().fold(Play::default(), Play::then))
    }

    /// The steps, in order; none when the player cannot move.
    pub fn steps(&self) -> &[Step] {
        &self.steps[..usize::from(self.len)]
    }

    /// This play and one more step. Callers never have more than four dice to spend.
    pub(super) fn then(mut self, step: Step) -> Play {
        self.steps[usize::from(self.len)] = step;
        self.len += 1;
        self
    }
}

impl Board {
    /// One legal play for each distinct result, with that result. A side that cannot move has
    /// one play, of no steps.
    pub fn plays(&self, side: Side, dice: Dice) -> Vec<(Play, Board)> {
        let (high, low) = (dice.high(), dice.low());
        let mut found = Longest {
            side,
            is_double: dice.is_double(),
            best: (0, 0),
            plays: Vec::new(),
        };
        if dice.is_double() {
            found.extend(self, &[high; 4], Play::default(), 0);
        } else {
            found.extend(self, &[high, low], Play::default(), 0);
            found.extend(self, &[low, high], Play::default(), 0);
        }
        let mut plays = found.plays;
        plays.sort_by_key(|&(_, board)| board);
        plays.dedup_by(|a, b| a.1 == b.1);
        plays
    }
}

/// Collects the plays that use the most dice, and among those the most pips.
struct Longest {
    side: Side,
    is_double: bool,
    best: (u8, u8),
    plays: Vec<(Play, Board)>,
}

impl Longest {
    fn extend(&mut self, board: &Board, dice: &[u8], play: Play, pips: u8) {
        let mut moved = false;
        if let Some((&die, rest)) = dice.split_first() {
            // A double's steps can always be sorted from the rear, so one order is enough.
            let last = play.steps().last().filter(|_| self.is_double);
            let limit = last.map_or(u8::MAX, |step| step.from);
            for made in board.moves(self.side, die).filter(|m| m.from <= limit) {
                moved = true;
                let after = board.after(self.side, made);
                self.extend(&after, rest, play.then(made.step()), pips + die);
            }
        }
        if !moved {
            self.keep(play, board, pips);
        }
    }

    fn keep(&mut self, play: Play, board: &Board, pips: u8) {
        let used = (play.len, pips);
        if used > self.best {
            self.best = used;
            self.plays.clear();
        }
        if used == self.best {
            self.plays.push((play, *board));
        }
    }
}
