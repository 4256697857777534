//! The exact solver for the last dozen or so empty squares.
//!
//! It counts in whole discs, and answers one question: is the result above `alpha`? The value
//! that it returns is a bound on the result, on the same side of `alpha`. The opponent's form of
//! the question is `-alpha - 1`, which is `!alpha`.

mod cache;
mod last;
mod stability;

pub(super) use stability::stable_discs;
use tabuleiro_rules::disc::Bitboard;

use self::cache::Cache;
use super::kernel::Kernel;
use super::squares::{CORNERS, NO_MOVE, X_SQUARES, empties, spread};

/// The most empty squares that the solver takes; above that an evaluation orders moves better.
pub(super) const MOST_EMPTIES: u32 = 12;
/// Below this many empty squares, sorting moves costs more than it saves.
const SORTED_FROM: u32 = 7;

const QUADRANTS: [u64; 4] = [
    0x0000_0000_0f0f_0f0f,
    0x0000_0000_f0f0_f0f0,
    0x0f0f_0f0f_0000_0000,
    0xf0f0_f0f0_0000_0000,
];

#[inline(always)]
fn quadrant(square: u32) -> u64 {
    QUADRANTS[(square >> 2 & 1 | square >> 4 & 2) as usize]
}

/// The quadrants with an odd number of empty squares: who moves first in one may also move last.
#[inline(always)]
fn odd_quadrants(board: Bitboard) -> u64 {
    let mut odd = 0;
    for set in QUADRANTS {
        odd |= set * u64::from((set & board.empty()).count_ones() % 2);
    }
    odd
}

/// An upper bound of at most `alpha` on the result, if the opponent's stable discs prove one.
#[inline(always)]
pub(super) fn stability_cutoff(board: Bitboard, alpha: i32, empties: u32) -> Option<i32> {
    let ceiling = |lost: u64| 64 - 2 * lost.count_ones() as i32;
    // Few discs are stable while there are many squares to fill, or without a corner.
    let empties = empties as i32;
    let hopeless = (ceiling(board.opponent) + empties + 4 > alpha)
        | (alpha < 2 * empties - 4)
        | (board.opponent & CORNERS == 0);
    if hopeless {
        return None;
    }
    let bound = ceiling(stable_discs(board.opponent, board.mover));
    (bound <= alpha).then_some(bound)
}

/// How much choice a move leaves to the opponent, who is to move in `next` and has `replies`.
#[inline(always)]
pub(super) fn freedom(next: Bitboard, replies: u64) -> i32 {
    let count = |set: u64| set.count_ones() as i32;
    16 * (count(replies) + count(replies & CORNERS))
        + 4 * count(spread(next.opponent) & next.empty())
}

/// One thread's solver.
pub(super) struct Solver<K> {
    kernel: K,
    cache: Cache,
    /// The positions that this thread has visited.
    pub nodes: u64,
    /// Those among them that the search above the solver has evaluated.
    pub evaluated: u64,
}

impl<K: Kernel> Solver<K> {
    pub fn new(kernel: K) -> Self {
        Solver {
            kernel,
            cache: Cache::default(),
            nodes: 0,
            evaluated: 0,
        }
    }

    /// A bound on the result of a position with at most [`MOST_EMPTIES`] empty squares.
    #[inline(always)]
    pub fn probe(&mut self, board: Bitboard, alpha: i32) -> i32 {
        let (empty, odd) = (board.empty(), odd_quadrants(board));
        match empties(board) {
            0 => board.final_margin(),
            1 => self.last_one(board, alpha, empty.trailing_zeros()),
            2 => self.last_two(board, alpha, empty.trailing_zeros(), empty.ilog2()),
            3 => self.last_three(board, alpha, last::odd_first(empty, odd)),
            4 => self.last_four(board, alpha, empty, odd),
            left if left < SORTED_FROM => {
                self.by_parity(board, alpha, odd, self.kernel.moves(board))
            }
            _ => {
                self.cache.allocate();
                self.fastest_first(board, alpha, odd, self.kernel.moves(board))
            }
        }
    }

    #[inline(always)]
    fn by_parity(&mut self, board: Bitboard, alpha: i32, odd: u64, moves: u64) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                self.nodes += 1;
                let empties = empties(board);
                if let Some(bound) = stability_cutoff(board, alpha, empties) {
                    return bound;
                }
                if moves == 0 {
                    return match self.kernel.moves(board.pass()) {
                        0 => board.final_margin(),
                        replies => -self.by_parity(board.pass(), !alpha, odd, replies),
                    };
                }
                let (mut best, mut rest) = (-64, moves);
                while rest != 0 {
                    let square = prefer(prefer(rest, odd), CORNERS).trailing_zeros();
                    rest ^= 1 << square;
                    let next = board.play_flipping(square, self.kernel.flips(board, square));
                    let odd = odd ^ quadrant(square);
                    best = best.max(-if empties == 5 {
                        self.last_four(next, !alpha, board.empty() ^ 1 << square, odd)
                    } else {
                        self.by_parity(next, !alpha, odd, self.kernel.moves(next))
                    });
                    if best > alpha {
                        break;
                    }
                }
                best
            },
        )
    }

    /// Tries first the moves that leave the fewest replies, whose trees are the smallest.
    #[inline(always)]
    fn fastest_first(&mut self, board: Bitboard, alpha: i32, odd: u64, moves: u64) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                self.nodes += 1;
                let empties = empties(board);
                if let Some(bound) = stability_cutoff(board, alpha, empties) {
                    return bound;
                }
                if moves == 0 {
                    return match self.kernel.moves(board.pass()) {
                        0 => board.final_margin(),
                        replies => -self.fastest_first(board.pass(), !alpha, odd, replies),
                    };
                }
                let slot = Cache::slot(board);
                let known = self.cache.get(slot, board);
                if let Some(bound) = known.settles(alpha) {
                    return bound;
                }

                const ROOM: usize = (MOST_EMPTIES as usize).next_power_of_two();
                let mut options = [(0, 0); ROOM];
                // A key is a move's cost, then its place among the options, then its square.
                let mut keys = [i32::MAX; ROOM];
                let (mut count, mut key) = (0, i32::MAX);
                for square in Bitboard::indices(moves) {
                    let flips = self.kernel.flips(board, square);
                    let next = board.play_flipping(square, flips);
                    let replies = self.kernel.moves(next);
                    if empties > SORTED_FROM {
                        self.cache.prefetch(self.kernel, next);
                    }
                    let on = |set: u64| (set >> square & 1) as i32;
                    let cost = freedom(next, replies) - 8 * on(odd) - 10 * on(CORNERS)
                        + 6 * on(X_SQUARES)
                        - 1000 * i32::from(square == known.best());
                    options[count % ROOM] = (flips, replies);
                    keys[count % ROOM] = cost << 16 | (count as i32) << 8 | square as i32;
                    key = key.min(keys[count % ROOM]);
                    count += 1;
                }

                let (mut best, mut best_square) = (-65, NO_MOVE);
                while key != i32::MAX {
                    let square = key as u32 % 64;
                    let (flips, replies) = options[(key >> 8) as usize % ROOM];
                    let next = board.play_flipping(square, flips);
                    let odd = odd ^ quadrant(square);
                    let value = -if empties == SORTED_FROM {
                        self.by_parity(next, !alpha, odd, replies)
                    } else {
                        self.fastest_first(next, !alpha, odd, replies)
                    };
                    best = best.max(value);
                    if best > alpha {
                        best_square = square;
                        break;
                    }
                    let later = |&other: &i32| if other > key { other } else { i32::MAX };
                    key = keys.iter().map(later).fold(i32::MAX, i32::min);
                }
                self.cache.put(slot, known.learn(best, alpha, best_square));
                best
            },
        )
    }
}

/// The part of `set` that lies in `preferred`, or all of it if none does.
#[inline(always)]
fn prefer(set: u64, preferred: u64) -> u64 {
    std::hint::select_unpredictable(set & preferred != 0, set & preferred, set)
}
