//! Maps: the boards of Mapello, Yin-Yang and Black Hole.

mod built_in;
mod draft;
mod limits;
mod random;
mod text;

pub use draft::{MapDraft, Symmetry};
pub use limits::{LimitError, MarkCounts};

use super::bits::{Bits, SMALL_BOARD, STRIDE};
use super::lines::Lines;
use super::{Board, Flanking, Piece};
use crate::Side;

/// What a map shows in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Nothing.
    Empty,
    /// A black disc.
    Black,
    /// A white disc.
    White,
    /// A wall.
    Wall,
    /// A bonus.
    Bonus,
    /// A yin-yang disc on the board, or a joker in the ring.
    Wild,
}

/// A well-formed map on which Black has a first move: an 8×8 board inside a ring.
///
/// It parses from ten rows of ten marks, joined by `/` or by line ends. It prints on one line, or
/// on ten with `{:#}`. Places are counted from 0 and include the ring, so `a1` is (1, 1).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map(MapDraft);

/// Why a map, or a mark on it, was refused. Rows and columns count from 1 and include the ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// The map has this many rows instead of ten.
    #[error("a map has 10 rows, but this has {0}")]
    RowCount(usize),
    /// A row is not ten marks long.
    #[error("row {row} of the map has {found} marks instead of 10")]
    RowLength {
        /// The row.
        row: usize,
        /// Its length.
        found: usize,
    },
    /// A character is no mark at all.
    #[error("row {row} of the map has {found:?} in column {col}, which is none of . - B W # * Y J")]
    UnknownMark {
        /// The row.
        row: usize,
        /// The column.
        col: usize,
        /// The character.
        found: char,
    },
    /// A mark of the board is in the ring.
    #[error("row {row} of the map has {found:?} in column {col}, but the ring holds only - and J")]
    NotInRing {
        /// The row.
        row: usize,
        /// The column.
        col: usize,
        /// The mark.
        found: char,
    },
    /// A mark of the ring is on the board.
    #[error(
        "row {row} of the map has {found:?} in column {col}, which belongs in the ring; the board holds . B W # * Y"
    )]
    NotOnBoard {
        /// The row.
        row: usize,
        /// The column.
        col: usize,
        /// The mark.
        found: char,
    },
    /// The place is beyond the ring.
    #[error("that place is outside the map")]
    Outside,
    /// Black, who starts, cannot move.
    #[error("the map leaves Black no first move")]
    NoFirstMove,
}

impl Map {
    /// The places along a side of a map, ring included.
    pub const SIZE: u8 = 10;

    /// Whether a place is in the ring.
    pub const fn is_ring(col: u8, row: u8) -> bool {
        col == 0 || row == 0 || col == Map::SIZE - 1 || row == Map::SIZE - 1
    }

    /// The mark in a place; [`Mark::Empty`] beyond the ring.
    pub fn mark(&self, col: u8, row: u8) -> Mark {
        self.0.mark(col, row)
    }

    /// A copy that can be edited.
    pub fn to_draft(&self) -> MapDraft {
        self.0.clone()
    }

    fn new(draft: MapDraft) -> Result<Map, MapError> {
        let map = Map(draft);
        let board = map.board();
        let lines = Lines::new(
            &board,
            Flanking::Face,
            Side::First,
            Piece::Disc(Side::First),
        );
        match lines.flanking_squares() & SMALL_BOARD & !board.occupied() {
            0 => Err(MapError::NoFirstMove),
            _ => Ok(map),
        }
    }

    pub(super) fn board(&self) -> Board {
        let set = |mark| -> Bits {
            let marked = places().filter(|&(col, row)| self.mark(col, row) == mark);
            marked.map(|(col, row)| 1 << (row * STRIDE + col)).sum()
        };
        Board {
            faces: [set(Mark::Black), set(Mark::White)],
            wild: set(Mark::Wild),
            walls: set(Mark::Wall),
            bonuses: set(Mark::Bonus),
            ..Board::default()
        }
    }
}

/// Every column and row of a map, in reading order.
fn places() -> impl Iterator<Item = (u8, u8)> {
    (0..Map::SIZE).flat_map(|row| (0..Map::SIZE).map(move |col| (col, row)))
}

fn is_centre(col: u8, row: u8) -> bool {
    matches!((col, row), (4 | 5, 4 | 5))
}
