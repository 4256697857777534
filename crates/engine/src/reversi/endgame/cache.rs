//! One thread's recent endings. It is small enough to stay near the processor, and needs no locks.

use tabuleiro_rules::disc::Bitboard;

use crate::reversi::kernel::Kernel;

const SLOT_BITS: u32 = 14;

/// Each slot holds a bound in its low byte, and a [`seal`] above that.
#[derive(Default)]
pub(super) struct Cache(Vec<u64>);

#[inline(always)]
fn slot(board: Bitboard) -> usize {
    let mixed = board.mover.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ board.opponent;
    (mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) >> (64 - SLOT_BITS)) as usize
}

/// A hash of 55 bits that is independent of the slot, and whether the bound is a lower one.
#[inline(always)]
fn seal(board: Bitboard, is_lower: bool) -> u64 {
    let mix = |word: u64| (word ^ word >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mix(mix(board.opponent)
        .rotate_left(29)
        .wrapping_add(board.mover))
        >> 9
        << 1
        | u64::from(is_lower)
}

impl Cache {
    /// Must come before any other use; searches that never reach an ending do without the memory.
    #[inline(always)]
    pub(super) fn allocate(&mut self) {
        if self.0.is_empty() {
            self.0 = vec![0; 1 << SLOT_BITS];
        }
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, kernel: impl Kernel, board: Bitboard) {
        kernel.prefetch(&self.0[slot(board)]);
    }

    /// A bound that tells whether the result is above `alpha`.
    #[inline(always)]
    pub(super) fn settles(&self, board: Bitboard, alpha: i32) -> Option<i32> {
        let word = self.0[slot(board)];
        let bound = i32::from(word as i8);
        (word >> 8 == seal(board, bound > alpha)).then_some(bound)
    }

    /// Keeps the answer of a search.
    #[inline(always)]
    pub(super) fn put(&mut self, board: Bitboard, alpha: i32, bound: i32) {
        self.0[slot(board)] = seal(board, bound > alpha) << 8 | u64::from(bound as u8);
    }
}
