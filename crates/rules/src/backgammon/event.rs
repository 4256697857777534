//! What an action brought about.

use super::{Cube, Dice, Move, Win};
use crate::Side;

/// One thing that happened, in the order in which a table would show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A side picked up its dice.
    Shaking(Side),
    /// Each side threw one die.
    OpeningRolled {
        /// The first side's die, then the second's.
        dice: Dice,
        /// Who plays these dice; `None` for a tie, which is thrown again.
        starter: Option<Side>,
    },
    /// A tied opening roll doubled the stake, leaving this cube.
    AutomaticDouble(Cube),
    /// A side threw both its dice.
    Rolled {
        /// Who threw.
        side: Side,
        /// What fell.
        dice: Dice,
    },
    /// The side cannot play the dice that just fell; its only action is to pass.
    NoLegalMove(Side),
    /// A checker moved by one die.
    Moved {
        /// Whose checker; the places are in this side's numbering.
        side: Side,
        /// From where to where, and whether it hit.
        step: Move,
    },
    /// The side gave up dice that it could not play.
    Passed(Side),
    /// The side's turn went by without a roll, as it is on the bar against a closed board.
    ClosedOut(Side),
    /// A side offered the cube.
    Doubled {
        /// Who doubled.
        side: Side,
        /// The stake if the double is taken.
        value: u32,
    },
    /// A double was taken, leaving this cube with the taker.
    Taken(Cube),
    /// A double was taken and redoubled, leaving this cube with the taker.
    Beavered(Cube),
    /// The side dropped a double.
    Dropped(Side),
    /// A side offered to resign.
    ResignationOffered {
        /// Who would lose.
        side: Side,
        /// How heavily.
        win: Win,
    },
    /// The side refused the other's resignation.
    ResignationRefused(Side),
    /// A game ended. Its board stays as it is until the next one starts.
    GameWon(GameResult),
    /// The checkers and the cube went back to the start.
    NewGame {
        /// The game's number, from 1.
        number: u32,
        /// Whether it is the Crawford game.
        crawford: bool,
    },
    /// The single game, session or match is over.
    MatchEnded {
        /// Who leads; `None` for a level session.
        winner: Option<Side>,
        /// The final score, first side first.
        score: [u32; 2],
    },
}

/// How one game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GameResult {
    /// Who won.
    pub winner: Side,
    /// The kind that counted: single under the Jacoby rule, and after a drop.
    pub win: Win,
    /// The points won, cube included.
    pub points: u32,
    /// What ended the game.
    pub end: GameEnd,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameEnd {
    /// The winner bore off every checker.
    BorneOff,
    /// The loser dropped a double.
    Dropped,
    /// The loser's resignation was accepted.
    Resigned,
    /// A match file gives the result without the play that led to it.
    Awarded,
}
