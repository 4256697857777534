//! A club player's rules of thumb, for the levels that play without trained weights.

use tabuleiro_rules::disc::Bitboard;

use super::DISC;
use crate::reversi::endgame::stable_discs;
use crate::reversi::squares::{C_SQUARES, CORNERS, X_SQUARES, empties, neighbours};

/// A rough guess at the mover's final margin, given each side's moves.
#[inline(always)]
pub(super) fn evaluate(board: Bitboard, moves: [u64; 2]) -> i32 {
    assets(board, moves[0]) - assets(board.pass(), moves[1])
}

#[inline(always)]
fn assets(board: Bitboard, moves: u64) -> i32 {
    /// The first few moves matter most: a player who has none to spare must play a bad one.
    const MOBILITY: [i32; 16] = [0, 4, 8, 11, 14, 17, 19, 21, 23, 25, 26, 27, 28, 29, 30, 31];
    let count = |set: u64| set.count_ones() as i32;
    let (own, left) = (board.mover, empties(board) as i32);
    let exposed = own & neighbours(board.empty() & CORNERS);
    let stable = if own & CORNERS == 0 {
        0
    } else {
        count(stable_discs(own, board.opponent))
    };
    // In 64ths of a disc. Position counts for less as the board fills, and discs for more.
    let position = 400 * count(own & CORNERS) + 140 * count(moves & CORNERS)
        - 330 * count(exposed & X_SQUARES)
        - 80 * count(exposed & C_SQUARES)
        - 36 * count(own & neighbours(board.empty()));
    let value = position * (left + 12).min(44) / 44
        + 30 * MOBILITY[count(moves).min(15) as usize]
        + 48 * stable
        + 2 * (14 - left).max(0) * count(own);
    value * DISC / 64
}
