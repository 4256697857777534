//! OBF, the one-line form in which Reversi programs exchange positions.

use std::fmt;
use std::str::FromStr;

use super::{Bitboard, Board, Piece, Square};
use crate::Side;

/// A classic Reversi position: 64 squares from `a1` to `h8`, then the side to move.
///
/// `X` (or `*`, `B`) is black, `O` (or `W`) white and `-` (or `.`) empty, in either case. Spaces,
/// and whatever follows a `;`, are ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Obf {
    discs: [u64; 2],
    to_move: Side,
}

/// Why a text is not an OBF position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ObfError {
    /// It has this many marks instead of 65.
    #[error("an OBF position is 64 squares and the side to move, but this has {0} marks")]
    Length(usize),
    /// It holds a character that is no mark.
    #[error("{0:?} has no meaning in an OBF position: write X, O or -")]
    Mark(char),
    /// Its last mark is neither side's.
    #[error("an OBF position ends with the side to move, X or O")]
    SideToMove,
}

impl Obf {
    /// The usual start.
    pub const START: Obf = Obf {
        discs: [0x0000_0008_1000_0000, 0x0000_0010_0800_0000],
        to_move: Side::First,
    };

    /// The usual start seen in a mirror, with black on d4 and e5, as some boards are set up.
    pub const MIRRORED: Obf = Obf {
        discs: [Obf::START.discs[1], Obf::START.discs[0]],
        to_move: Side::First,
    };

    /// The side to move.
    pub const fn to_move(self) -> Side {
        self.to_move
    }

    /// The position as the side to move sees it.
    pub const fn bitboard(self) -> Bitboard {
        Bitboard {
            mover: self.discs[self.to_move.index()],
            opponent: self.discs[self.to_move.other().index()],
        }
    }

    pub(super) fn from_board(board: &Board, to_move: Side) -> Obf {
        let narrow = |set| {
            Square::all_in(set)
                .filter_map(Bitboard::index)
                .map(|index| 1 << index)
                .sum()
        };
        Obf {
            discs: board.faces.map(narrow),
            to_move,
        }
    }

    pub(super) fn board(self) -> Board {
        let mut board = Board::default();
        for side in Side::BOTH {
            for square in Bitboard::indices(self.discs[side.index()]).filter_map(Bitboard::square) {
                board.put(square, Piece::Disc(side));
            }
        }
        board
    }
}

impl fmt::Display for Obf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MARKS: [&str; 2] = ["X", "O"];
        for index in 0..64 {
            let owner = self.discs.iter().position(|discs| discs >> index & 1 == 1);
            f.write_str(owner.map_or("-", |side| MARKS[side]))?;
        }
        write!(f, " {}", MARKS[self.to_move.index()])
    }
}

impl FromStr for Obf {
    type Err = ObfError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let marks = text
            .chars()
            .take_while(|&c| c != ';')
            .filter(|c| !c.is_whitespace());
        let owners = marks.map(owner).collect::<Result<Vec<_>, _>>()?;
        if owners.len() != 65 {
            return Err(ObfError::Length(owners.len()));
        }
        let discs_of = |side| {
            (0..64)
                .filter(|&index| owners[index] == Some(side))
                .map(|index| 1 << index)
                .sum()
        };
        Ok(Obf {
            discs: Side::BOTH.map(discs_of),
            to_move: owners[64].ok_or(ObfError::SideToMove)?,
        })
    }
}

fn owner(mark: char) -> Result<Option<Side>, ObfError> {
    match mark.to_ascii_uppercase() {
        'X' | '*' | 'B' => Ok(Some(Side::First)),
        'O' | 'W' => Ok(Some(Side::Second)),
        '-' | '.' => Ok(None),
        _ => Err(ObfError::Mark(mark)),
    }
}
