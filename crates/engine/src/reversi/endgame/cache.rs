//! One thread's recent endings. It is small enough to stay near the processor, and needs no locks.

use tabuleiro_rules::disc::Bitboard;

use crate::reversi::kernel::Kernel;
use crate::reversi::squares::NO_MOVE;

const SLOT_BITS: u32 = 13;

/// What is proven about a position.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    board: Bitboard,
    lower: i8,
    upper: i8,
    best: u8,
}

impl Proof {
    const fn none(board: Bitboard) -> Proof {
        Proof {
            board,
            lower: -64,
            upper: 64,
            best: NO_MOVE as u8,
        }
    }

    /// A bound that tells whether the result is above `alpha`.
    #[inline(always)]
    pub fn settles(&self, alpha: i32) -> Option<i32> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        if lower > alpha {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }

    /// The move that proved the lower bound.
    #[inline(always)]
    pub fn best(&self) -> u32 {
        self.best.into()
    }

    /// Adds the answer of a search.
    #[inline(always)]
    pub fn learn(mut self, bound: i32, alpha: i32, best: u32) -> Proof {
        if bound > alpha {
            (self.lower, self.best) = (bound as i8, best as u8);
        } else {
            self.upper = bound as i8;
        }
        self
    }
}

#[derive(Default)]
pub(super) struct Cache(Vec<Proof>);

impl Cache {
    /// Must come before any other use; searches that never reach an ending do without the memory.
    #[inline(always)]
    pub fn allocate(&mut self) {
        if self.0.is_empty() {
            let nothing = Bitboard {
                mover: 0,
                opponent: 0,
            };
            self.0.resize(1 << SLOT_BITS, Proof::none(nothing));
        }
    }

    #[inline(always)]
    pub fn slot(board: Bitboard) -> usize {
        let mixed = board.mover.wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ board
                .opponent
                .rotate_left(32)
                .wrapping_mul(0xd6e8_feb8_6659_fd93);
        (mixed >> (64 - SLOT_BITS)) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, board: Bitboard) {
        kernel.prefetch(&self.0[Cache::slot(board)]);
    }

    #[inline(always)]
    pub fn get(&self, slot: usize, board: Bitboard) -> Proof {
        let proof = self.0[slot];
        if proof.board == board {
            proof
        } else {
            Proof::none(board)
        }
    }

    #[inline(always)]
    pub fn put(&mut self, slot: usize, proof: Proof) {
        self.0[slot] = proof;
    }
}
