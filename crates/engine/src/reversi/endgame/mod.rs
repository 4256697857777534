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
use super::kernel::{Children, Kernel};
use super::squares::{CORNERS, empties, lone};

/// The most empty squares that the solver takes; above that an evaluation orders moves better.
pub(super) const MOST_EMPTIES: u32 = 12;
const _: () = assert!(MOST_EMPTIES as usize <= Children::ROOM);
/// Below this many empty squares, sorting moves costs more than it saves.
const SORTED_FROM: u32 = 7;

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
    pub(super) fn new(kernel: K) -> Self {
        Solver {
            kernel,
            cache: Cache::default(),
            nodes: 0,
            evaluated: 0,
        }
    }

    /// A bound on the result of a position with at most [`MOST_EMPTIES`] empty squares.
    #[inline(always)]
    pub(super) fn probe(&mut self, board: Bitboard, alpha: i32) -> i32 {
        let empty = board.empty();
        match empties(board) {
            0 => board.final_margin(),
            1 => self.last_one(board, alpha, empty.trailing_zeros()),
            2 => self.last_two(board, alpha, empty.trailing_zeros(), empty.ilog2()),
            3 => self.last_three(board, alpha, last::lone_first(empty)),
            4 => self.last_four(board, alpha, empty),
            left if left < SORTED_FROM => self.unsorted(board, alpha, self.kernel.moves(board)),
            _ => {
                self.cache.allocate();
                self.fastest_first(board, alpha, self.kernel.moves(board))
            }
        }
    }

    #[inline(always)]
    fn unsorted(&mut self, board: Bitboard, alpha: i32, moves: u64) -> i32 {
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
                        replies => -self.unsorted(board.pass(), !alpha, replies),
                    };
                }
                let (mut best, mut rest, lone) = (-64, moves, lone(board.empty()));
                while rest != 0 {
                    let square = prefer(prefer(rest, lone), CORNERS).trailing_zeros();
                    rest ^= 1 << square;
                    let next = board.play_flipping(square, self.kernel.flips(board, square));
                    best = best.max(-if empties == 5 {
                        self.last_four(next, !alpha, board.empty() ^ 1 << square)
                    } else {
                        self.unsorted(next, !alpha, self.kernel.moves(next))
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
    fn fastest_first(&mut self, board: Bitboard, alpha: i32, moves: u64) -> i32 {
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
                        replies => -self.fastest_first(board.pass(), !alpha, replies),
                    };
                }
                if let Some(bound) = self.cache.settles(board, alpha) {
                    return bound;
                }

                let mut children = Children::NONE;
                self.kernel.children(board, moves, &mut children);
                if empties > SORTED_FROM {
                    // A fixed number: a wrong guess at the loop's end costs more than a needless fetch.
                    for at in 0..8 {
                        self.cache.prefetch(self.kernel, children.board(at));
                    }
                }
                let mut best = -64;
                for _ in 0..moves.count_ones() {
                    let (next, replies) = children.take_cheapest(self.kernel);
                    best = best.max(-if empties == SORTED_FROM {
                        self.unsorted(next, !alpha, replies)
                    } else {
                        self.fastest_first(next, !alpha, replies)
                    });
                    if best > alpha {
                        break;
                    }
                }
                self.cache.put(board, alpha, best);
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
