//! Where the checkers stand, and what one die can do with one of them.

use super::{IdError, Illegal, Move, Step};
use crate::Side;

/// The place of a checker that was hit: one above the 24-point.
pub const BAR: u8 = 25;
/// The place of a checker that was borne off: one below the 1-point.
pub const OFF: u8 = 0;
/// How many checkers each side has.
pub const CHECKERS: u8 = 15;

/// The highest point of the home board.
const HOME: u8 = 6;

/// How heavily a game is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Win {
    /// The loser has borne off a checker.
    Single = 1,
    /// The loser has borne off none.
    Gammon = 2,
    /// The loser also has a checker on the bar or in the winner's home board.
    Backgammon = 3,
}

impl Win {
    /// Every kind, lightest first.
    pub const ALL: [Win; 3] = [Win::Single, Win::Gammon, Win::Backgammon];

    /// What the stake is multiplied by: 1, 2 or 3.
    pub const fn multiplier(self) -> u32 {
        self as u32
    }
}

/// The thirty checkers. Each side's places are in its own numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board([[u8; 26]; 2]);

impl Board {
    /// The board on which a game begins.
    pub const START: Board = {
        let mut side = [0; 26];
        (side[24], side[13], side[8], side[6]) = (2, 5, 3, 5);
        Board([side; 2])
    };

    /// A board from each side's count on every place. Checkers that are missing are borne off,
    /// whatever the count at [`OFF`] says.
    ///
    /// # Errors
    ///
    /// A side has more than 15 checkers, or both sides stand on one point.
    pub fn new(mut counts: [[u8; 26]; 2]) -> Result<Board, IdError> {
        for side in &mut counts {
            let count: u32 = side[1..].iter().copied().map(u32::from).sum();
            if count > u32::from(CHECKERS) {
                return Err(IdError::TooManyCheckers { count });
            }
            side[usize::from(OFF)] = CHECKERS - count as u8;
        }
        let board = Board(counts);
        let shared = |&p: &u8| board.count(Side::First, p) > 0 && board.facing(Side::First, p) > 0;
        match (1..BAR).find(shared) {
            Some(point) => Err(IdError::SharedPoint { point }),
            None => Ok(board),
        }
    }

    /// A side's count on every place, from [`OFF`] to [`BAR`].
    pub fn counts(&self, side: Side) -> &[u8; 26] {
        &self.0[side.index()]
    }

    /// How many checkers a side has on one of its places; 0 for a place that does not exist.
    pub fn count(&self, side: Side, place: u8) -> u8 {
        let count = self.counts(side).get(usize::from(place));
        count.copied().unwrap_or(0)
    }

    /// The pips that a side needs to bear everything off.
    pub fn pips(&self, side: Side) -> u32 {
        let places = (0..).zip(self.counts(side));
        places.map(|(place, &n)| place * u32::from(n)).sum()
    }

    /// The place of a side's checker that has farthest to go.
    pub fn rearmost(&self, side: Side) -> u8 {
        let place = self.counts(side).iter().rposition(|&n| n > 0);
        place.map_or(OFF, |place| place as u8)
    }

    /// Whether the sides have passed each other, so that nobody can be hit again.
    pub fn is_race(&self) -> bool {
        self.rearmost(Side::First) + self.rearmost(Side::Second) <= BAR
    }

    /// Whether all of a side's checkers are at home or off.
    pub fn is_home(&self, side: Side) -> bool {
        self.rearmost(side) <= HOME
    }

    /// Whether a side is on the bar against six closed points.
    pub fn is_closed_out(&self, side: Side) -> bool {
        self.count(side, BAR) > 0 && (1..=HOME).all(|point| self.count(side.other(), point) >= 2)
    }

    /// How `side` has won, once it has borne off every checker.
    pub fn win(&self, side: Side) -> Option<Win> {
        let loser = side.other();
        if self.count(side, OFF) < CHECKERS {
            None
        } else if self.count(loser, OFF) > 0 {
            Some(Win::Single)
        } else if self.rearmost(loser) >= BAR - HOME {
            Some(Win::Backgammon)
        } else {
            Some(Win::Gammon)
        }
    }

    /// The enemy checkers on one of `side`'s points.
    fn facing(&self, side: Side, point: u8) -> u8 {
        self.count(side.other(), BAR - point)
    }

    /// Whether a checker may be picked up at all.
    pub(super) fn check_source(&self, side: Side, from: u8) -> Result<(), Illegal> {
        if from == OFF || self.count(side, from) == 0 {
            Err(Illegal::NoChecker { point: from })
        } else if from != BAR && self.count(side, BAR) > 0 {
            Err(Illegal::BarFirst)
        } else {
            Ok(())
        }
    }

    /// What one die does with one checker, regardless of the rest of the roll.
    pub(super) fn try_die(&self, side: Side, from: u8, die: u8) -> Result<Move, Illegal> {
        self.check_source(side, from)?;
        let to = from.saturating_sub(die);
        let mut hit = false;
        if to != OFF {
            match self.facing(side, to) {
                0 => {}
                1 => hit = true,
                _ => return Err(Illegal::Blocked { point: to }),
            }
        } else if !self.is_home(side) {
            return Err(Illegal::NotAllHome);
        } else if die > from && self.rearmost(side) > from {
            return Err(Illegal::HigherPointFirst);
        }
        Ok(Move { from, to, die, hit })
    }

    /// Everything that one die can do, rearmost checker first.
    pub(super) fn moves(&self, side: Side, die: u8) -> impl Iterator<Item = Move> {
        (1..=BAR)
            .rev()
            .filter(move |&from| self.count(side, from) > 0)
            .filter_map(move |from| self.try_die(side, from, die).ok())
    }

    /// The board after a move that [`Board::try_die`] gave.
    pub(super) fn after(mut self, side: Side, made: Move) -> Board {
        let Step { from, to } = made.step();
        self.0[side.index()][usize::from(from)] -= 1;
        self.0[side.index()][usize::from(to)] += 1;
        if made.hit {
            let enemy = &mut self.0[side.other().index()];
            enemy[usize::from(BAR - to)] = 0;
            enemy[usize::from(BAR)] += 1;
        }
        self
    }
}
