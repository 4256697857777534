//! The AVX2 kernel: each of a vector's four lanes works along one axis of a board, or holds a board.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use tabuleiro_rules::disc::Bitboard;

use super::lanes::{self, Lanes};
use super::{Kernel, Outlook};
use crate::reversi::squares::{INNER_COLUMNS, ray};

/// Proof that the processor has AVX2, and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub(in crate::reversi) struct Avx2(());

impl Avx2 {
    /// The kernel, if this processor can run it.
    pub(in crate::reversi) fn detect() -> Option<Avx2> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Avx2(()))
    }
}

/// For one square, the rays toward higher bits and then those toward lower bits.
#[repr(align(64))]
pub(super) struct Rays(pub [[u64; 4]; 2]);

pub(super) static RAYS: [Rays; 64] = {
    let steps = [(1, 0), (-1, 1), (0, 1), (1, 1)];
    let mut rays = [const { Rays([[0; 4]; 2]) }; 64];
    let mut i = 0;
    while i < 64 * 4 {
        let (square, axis) = (i / 4, i % 4);
        let (across, down) = steps[axis];
        rays[square].0[0][axis] = ray(square, across, down);
        rays[square].0[1][axis] = ray(square, -across, -down);
        i += 1;
    }
    rays
};

const STEPS: [u64; 4] = [1, 7, 8, 9];

#[inline(always)]
pub(super) fn lanes(words: [u64; 4]) -> __m256i {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { std::mem::transmute(words) }
}

impl Avx2 {
    #[inline(always)]
    pub(super) fn union(self, sets: __m256i) -> u64 {
        // SAFETY: `self` exists only if the processor has these instructions.
        unsafe {
            let halves = _mm_or_si128(
                _mm256_castsi256_si128(sets),
                _mm256_extracti128_si256::<1>(sets),
            );
            _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
        }
    }
}

/// A set of squares from each of four boards. Only an [`Avx2`] makes one.
#[derive(Clone, Copy)]
struct Four(__m256i);

/// SAFETY: a `Four` exists only if the processor has these instructions.
macro_rules! four {
    ($instructions:expr) => {
        Four(unsafe { $instructions })
    };
}

impl Lanes for Four {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        four!(_mm256_and_si256(self.0, other.0))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        four!(_mm256_or_si256(self.0, other.0))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        four!(_mm256_andnot_si256(other.0, self.0))
    }

    #[inline(always)]
    fn within(self, set: u64) -> Self {
        self.and(Four(lanes([set; 4])))
    }

    #[inline(always)]
    fn up(self, by: u32) -> Self {
        four!(_mm256_sllv_epi64(self.0, lanes([by.into(); 4])))
    }

    #[inline(always)]
    fn down(self, by: u32) -> Self {
        four!(_mm256_srlv_epi64(self.0, lanes([by.into(); 4])))
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn moves(self, board: Bitboard) -> u64 {
        // SAFETY: `self` exists only if the processor has these instructions.
        let ends = unsafe {
            let (one, two) = (lanes(STEPS), lanes(STEPS.map(|step| 2 * step)));
            let mover = _mm256_set1_epi64x(board.mover as i64);
            let over = _mm256_and_si256(
                _mm256_set1_epi64x(board.opponent as i64),
                lanes([INNER_COLUMNS, INNER_COLUMNS, u64::MAX, INNER_COLUMNS]),
            );
            macro_rules! line_ends {
                ($shift:ident) => {{
                    let pairs = _mm256_and_si256(over, $shift(over, one));
                    let mut run = _mm256_and_si256(over, $shift(mover, one));
                    run = _mm256_or_si256(run, _mm256_and_si256(over, $shift(run, one)));
                    run = _mm256_or_si256(run, _mm256_and_si256(pairs, $shift(run, two)));
                    run = _mm256_or_si256(run, _mm256_and_si256(pairs, $shift(run, two)));
                    $shift(run, one)
                }};
            }
            _mm256_or_si256(line_ends!(_mm256_sllv_epi64), line_ends!(_mm256_srlv_epi64))
        };
        self.union(ends) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Bitboard, square: u32) -> u64 {
        let [rising, falling] = RAYS[square as usize % 64].0;
        // SAFETY: `self` exists only if the processor has these instructions.
        let flips = unsafe {
            let mover = _mm256_set1_epi64x(board.mover as i64);
            let opponent = _mm256_set1_epi64x(board.opponent as i64);

            // Downward, the nearest own disc is the highest. It closes the line if it is above
            // every empty square on the ray, which is a comparison of two numbers.
            let ray = lanes(falling);
            let own = _mm256_and_si256(ray, mover);
            let gaps = _mm256_xor_si256(_mm256_andnot_si256(opponent, ray), own);
            let mut beyond = own;
            for times in [1, 2, 4] {
                let steps = lanes([times, 7 * times, 8 * times, 9 * times]);
                beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, steps));
            }
            let down = _mm256_and_si256(
                _mm256_andnot_si256(beyond, ray),
                _mm256_cmpgt_epi64(own, gaps),
            );

            // Upward, a borrow runs to the first square that is not the opponent's.
            let ray = lanes(rising);
            let stops = _mm256_andnot_si256(opponent, ray);
            let borrowed = _mm256_add_epi64(stops, _mm256_set1_epi64x(-1));
            let reached = _mm256_and_si256(_mm256_xor_si256(stops, borrowed), ray);
            let run = _mm256_andnot_si256(mover, reached);
            let up = _mm256_andnot_si256(_mm256_cmpeq_epi64(run, reached), run);
            _mm256_or_si256(down, up)
        };
        self.union(flips)
    }

    #[inline(always)]
    fn outlook(self, movers: [u64; 4], opponents: [u64; 4]) -> Outlook {
        let (mover, opponent) = (Four(lanes(movers)), Four(lanes(opponents)));
        let empty = Four(lanes([u64::MAX; 4])).without(mover.or(opponent));
        let sets = lanes::outlook(mover, opponent, empty);
        // SAFETY: both types are 32 bytes in which every bit pattern is valid.
        let [moves, frontier, lone] =
            sets.map(|it| unsafe { std::mem::transmute::<__m256i, [u64; 4]>(it.0) });
        Outlook {
            moves,
            frontier,
            lone,
        }
    }

    #[inline(always)]
    fn least(self, numbers: &[u16; 16]) -> u16 {
        // SAFETY: `self` exists only if the processor has these instructions, and both types are 32
        // bytes in which every bit pattern is valid.
        unsafe {
            let [low, high] = std::mem::transmute::<[u16; 16], [__m128i; 2]>(*numbers);
            _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu16(low, high))) as u16
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, memory: &T) {
        // SAFETY: every x86-64 processor has this instruction, and it changes nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(memory).cast()) }
    }

    #[inline(always)]
    fn compiled<R>(self, body: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: `self` exists only if the processor has these instructions.
        unsafe { enabled(body) }
    }
}
