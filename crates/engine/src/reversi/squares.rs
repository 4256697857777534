//! Sets of squares, and the tokens of moves.

use tabuleiro_rules::disc::{Action, Bitboard, Placed};

pub(super) const CORNERS: u64 = 0x8100_0000_0000_0081;
/// The squares diagonally next to a corner.
pub(super) const X_SQUARES: u64 = 0x0042_0000_0000_4200;
/// The edge squares next to a corner.
pub(super) const C_SQUARES: u64 = 0x4281_0000_0000_8142;
pub(super) const EDGES: u64 = 0xff81_8181_8181_81ff;
pub(super) const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// Stands for a square where there is no move to name.
pub(super) const NO_MOVE: u32 = 64;

/// The squares from `square`, exclusive, to the edge in one direction.
pub(super) const fn ray(square: usize, across: i32, down: i32) -> u64 {
    let (mut set, mut distance) = (0, 1);
    loop {
        let col = square as i32 % 8 + across * distance;
        let row = square as i32 / 8 + down * distance;
        if (col | row) & !7 != 0 {
            return set;
        }
        set |= 1 << (row * 8 + col);
        distance += 1;
    }
}

/// Every square that touches one of a set.
#[inline(always)]
pub(super) const fn neighbours(set: u64) -> u64 {
    let beside = (set & !0x0101_0101_0101_0101) >> 1 | (set & !0x8080_8080_8080_8080) << 1;
    beside | (set | beside) << 8 | (set | beside) >> 8
}

/// The empty squares that touch no other. A move on one is the last in its region, and so is good.
#[inline(always)]
pub(super) const fn lone(empty: u64) -> u64 {
    empty & !neighbours(empty)
}

/// How many squares are empty.
#[inline(always)]
pub(super) const fn empties(board: Bitboard) -> u32 {
    board.empty().count_ones()
}

/// Whether neither side can move.
pub(super) const fn is_over(board: Bitboard) -> bool {
    board.moves() == 0 && board.pass().moves() == 0
}

/// The action that plays on a square; a pass for [`NO_MOVE`].
pub(super) fn action(square: u32) -> Action {
    Bitboard::square(square).map_or(Action::Pass, |square| Action::Place {
        square,
        placed: Placed::Disc,
    })
}
