//! What an action brings about.

use super::{DieFace, Piece, Square};
use crate::{Outcome, Seat, Side};

/// One disc turning over. A flanked immutable turns too, with `from` equal to `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flip {
    /// Where the disc lies.
    pub square: Square,
    /// What it was.
    pub from: Piece,
    /// What it becomes.
    pub to: Piece,
}

/// One thing that happened in a disc game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A piece came from a hand to the board.
    Placed {
        /// Who placed it.
        seat: Seat,
        /// Where it landed.
        square: Square,
        /// The piece.
        piece: Piece,
    },
    /// A king stepped or a disc slid.
    Moved {
        /// Who moved it.
        seat: Seat,
        /// Where it stood.
        from: Square,
        /// Where it landed.
        to: Square,
        /// The piece.
        piece: Piece,
    },
    /// Discs turned over.
    Flipped {
        /// The square of the disc that flanked them.
        origin: Square,
        /// The discs, in reading order; never empty.
        flips: Vec<Flip>,
    },
    /// A disc landed on a bonus.
    BonusTaken {
        /// Who took it.
        seat: Seat,
        /// Where it lay.
        square: Square,
    },
    /// A seat had no move.
    Passed(Seat),
    /// The die fell.
    Rolled {
        /// Whose roll it was.
        seat: Seat,
        /// What it shows.
        face: DieFace,
    },
    /// A side gave up.
    Resigned(Side),
    /// The game is over.
    Ended(Outcome),
}
