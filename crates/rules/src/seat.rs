//! Who plays: seats, the sides that they belong to, and chance.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// One of the two parties that a score compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The side of seats 1 and 3: black, plain, or the left-hand backgammon player.
    First,
    /// The side of seats 2 and 4.
    Second,
}

impl Side {
    /// Both sides, in the order of a score.
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    /// This side's place in a score: 0 or 1.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The opposing side.
    #[must_use]
    pub const fn other(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }

    /// This side's first seat; in a game for two, its only one.
    pub const fn seat(self) -> Seat {
        Seat(self as u8)
    }

    /// The side with more, if they differ.
    pub(crate) fn leading<T: Ord>([first, second]: [T; 2]) -> Option<Side> {
        match first.cmp(&second) {
            Ordering::Greater => Some(Side::First),
            Ordering::Less => Some(Side::Second),
            Ordering::Equal => None,
        }
    }
}

/// A place at the table. Seats play in order, and alternate between the sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// Every seat of the largest table, in the order of play.
    pub const ALL: [Seat; 4] = [Seat(0), Seat(1), Seat(2), Seat(3)];

    /// This seat's place in the order of play, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The side that this seat plays for.
    pub const fn side(self) -> Side {
        Side::BOTH[self.index() % 2]
    }
}

/// Whoever must act next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Actor {
    /// A player decides.
    Seat(Seat),
    /// Dice decide.
    Chance,
}
