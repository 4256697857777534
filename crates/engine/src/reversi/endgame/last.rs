//! The last four squares, where nearly all of a solver's nodes are.
//!
//! Moves are not generated here: each empty square is simply tried.

use std::hint::select_unpredictable;

use tabuleiro_rules::disc::Bitboard;

use super::{Solver, prefer};
use crate::reversi::kernel::Kernel;
use crate::reversi::squares::{lone, neighbours, ray};

const NEVER: i32 = -65;

static NEIGHBOURS: [u64; 64] = {
    let mut sets = [0; 64];
    let mut square = 0;
    while square < 64 {
        sets[square] = neighbours(1 << square);
        square += 1;
    }
    sets
};

static DIAGONALS: [[u64; 2]; 64] = {
    let mut sets = [[0; 2]; 64];
    let mut at = 0;
    while at < 64 {
        sets[at] = [
            ray(at, 1, 1) | ray(at, -1, -1),
            ray(at, -1, 1) | ray(at, 1, -1),
        ];
        at += 1;
    }
    sets
};

/// By place in a line and the mover's discs in it: how many flip, if the rest are the opponent's.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut i = 0;
    while i < 8 * 256 {
        let (place, own) = (i / 256, i % 256);
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        if above != 0 {
            counts[place][own] += above.trailing_zeros() as u8;
        }
        if below != 0 {
            counts[place][own] += place as u8 - 1 - below.ilog2() as u8;
        }
        i += 1;
    }
    counts
};

/// How many discs `own` flips by taking the only empty square.
#[inline(always)]
fn last_flips(own: u64, square: u32) -> i32 {
    const COLUMN: u64 = 0x0101_0101_0101_0101;
    let (col, row) = (square as usize % 8, square as usize / 8 % 8);
    let [falling, rising] = DIAGONALS[square as usize % 64];
    // Each product gathers a line's squares in its top byte.
    let column = (own >> col & COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let falling = (own & falling).wrapping_mul(COLUMN) >> 56;
    let rising = (own & rising).wrapping_mul(COLUMN) >> 56;
    let count = |place: usize, line: u64| i32::from(LINE_FLIPS[place][line as u8 as usize]);
    count(col, own >> (8 * row)) + count(row, column) + count(col, falling) + count(col, rising)
}

/// The empty squares, the lone ones first.
#[inline(always)]
pub(super) fn lone_first<const N: usize>(mut empty: u64) -> [u32; N] {
    let (mut squares, lone) = ([0; N], lone(empty));
    for square in &mut squares {
        *square = prefer(empty, lone).trailing_zeros();
        empty ^= 1 << (*square % 64);
    }
    squares
}

/// Tries each square, or else a pass. `$reply` values the position `$next` that follows.
macro_rules! best_of {
    ($solver:ident, $board:ident, $alpha:ident, $next:ident,
     $($square:ident => $reply:expr),+; pass => $after_pass:expr) => {
        'tried: {
            $solver.nodes += 1;
            let mut best = NEVER;
            $(if NEIGHBOURS[$square as usize % 64] & $board.opponent != 0 {
                let flips = $solver.kernel.flips($board, $square);
                if flips != 0 {
                    let $next = $board.play_flipping($square, flips);
                    best = best.max(-$reply);
                    if best > $alpha {
                        break 'tried best;
                    }
                }
            })+
            let $next = $board.pass();
            if best != NEVER {
                best
            } else if $solver.kernel.moves($next) != 0 {
                -$after_pass
            } else {
                $board.final_margin()
            }
        }
    };
}

impl<K: Kernel> Solver<K> {
    #[inline(always)]
    pub(super) fn last_one(&mut self, board: Bitboard, alpha: i32, square: u32) -> i32 {
        self.nodes += 1;
        let with_square = 2 * board.mover.count_ones() as i32 - 62;
        let flips = last_flips(board.mover, square);
        if (flips != 0) | (with_square <= alpha) {
            // Without a move this is only an upper bound, but one that settles the question.
            return with_square + 2 * flips;
        }
        let lost = last_flips(board.opponent, square);
        if lost == 0 && with_square > 0 {
            with_square
        } else {
            with_square - 2 - 2 * lost
        }
    }

    /// `None` if the mover has no move.
    #[inline(always)]
    fn try_two(&mut self, board: Bitboard, alpha: i32, a: u32, b: u32) -> Option<i32> {
        self.nodes += 1;
        // Working out both moves at once leaves fewer branches to guess wrongly.
        let (at_a, at_b) = (self.kernel.flips(board, a), self.kernel.flips(board, b));
        if at_a | at_b == 0 {
            return None;
        }
        let (flips, first, last) = select_unpredictable(at_a != 0, (at_a, a, b), (at_b, b, a));
        let value = -self.last_one(board.play_flipping(first, flips), !alpha, last);
        if (value > alpha) | (at_a == 0) | (at_b == 0) {
            return Some(value);
        }
        Some(value.max(-self.last_one(board.play_flipping(b, at_b), !alpha, a)))
    }

    #[inline(always)]
    pub(super) fn last_two(&mut self, board: Bitboard, alpha: i32, a: u32, b: u32) -> i32 {
        if let Some(value) = self.try_two(board, alpha, a, b) {
            return value;
        }
        self.kernel.compiled(
            #[inline(always)]
            move || match self.try_two(board.pass(), !alpha, a, b) {
                Some(value) => -value,
                None => board.final_margin(),
            },
        )
    }

    #[inline(always)]
    pub(super) fn last_three(&mut self, board: Bitboard, alpha: i32, squares: [u32; 3]) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                let [a, b, c] = squares;
                best_of!(self, board, alpha, next,
                    a => self.last_two(next, !alpha, b, c),
                    b => self.last_two(next, !alpha, a, c),
                    c => self.last_two(next, !alpha, a, b);
                    pass => self.last_three(next, !alpha, squares))
            },
        )
    }

    /// The empty squares are passed along, so that sorting them need not wait for the flips.
    #[inline(always)]
    pub(super) fn last_four(&mut self, board: Bitboard, alpha: i32, empty: u64) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                let [a, b, c, d] = lone_first(empty);
                best_of!(self, board, alpha, next,
                    a => self.last_three(next, !alpha, [b, c, d]),
                    b => self.last_three(next, !alpha, [a, c, d]),
                    c => self.last_three(next, !alpha, [a, b, d]),
                    d => self.last_three(next, !alpha, [a, b, c]);
                    pass => self.last_four(next, !alpha, empty))
            },
        )
    }
}
