//! Sets of squares, the board's symmetries, and the tokens of moves.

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

/// A set together with every square that touches it.
#[inline(always)]
pub(super) const fn spread(set: u64) -> u64 {
    let wide = set | (set & !0x0101_0101_0101_0101) >> 1 | (set & !0x8080_8080_8080_8080) << 1;
    wide | wide << 8 | wide >> 8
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

/// Where one of the board's eight symmetries takes a square. Symmetry 0 leaves it in place.
pub(super) const fn reflect(square: u32, symmetry: u32) -> u32 {
    let turned = if symmetry & 4 == 0 {
        square
    } else {
        square % 8 * 8 + square / 8
    };
    turned ^ ((symmetry & 1) * 7) ^ ((symmetry >> 1 & 1) * 56)
}

/// The action that plays on a square; a pass for [`NO_MOVE`].
pub(super) fn action(square: u32) -> Action {
    Bitboard::square(square).map_or(Action::Pass, |square| Action::Place {
        square,
        placed: Placed::Disc,
    })
}

/// The least of a board's eight images, which they all share.
pub(super) fn canonical(board: Bitboard) -> (u64, u64) {
    let image = |set: u64, symmetry| -> u64 {
        Bitboard::indices(set)
            .map(|at| 1 << reflect(at, symmetry))
            .sum()
    };
    let images = (0..8).map(|symmetry| {
        (
            image(board.mover, symmetry),
            image(board.opponent, symmetry),
        )
    });
    images.fold((u64::MAX, u64::MAX), Ord::min)
}
