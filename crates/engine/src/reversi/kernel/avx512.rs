//! The AVX-512 kernel: AVX2's, but with a shorter way to the flips, and eight moves made at once.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use tabuleiro_rules::disc::Bitboard;

use super::avx2::{Avx2, RAYS, lanes};
use super::children::{FRONTIER, LONE_REPLY, NO_CORNER, REPLY, X_SQUARE};
use super::lanes::{self, Lanes};
use super::{Children, Kernel};
use crate::reversi::squares::{CORNERS, INNER_COLUMNS, X_SQUARES};

/// Proof that the processor has the AVX-512 of Ice Lake and Zen 4.
#[derive(Clone, Copy)]
pub(in crate::reversi) struct Avx512(Avx2);

impl Avx512 {
    /// The kernel, if this processor can run it.
    pub(super) fn detect() -> Option<Avx512> {
        let present = is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::detect().filter(|_| present).map(Avx512)
    }
}

/// A set of squares or a number from each of eight boards. Only an [`Avx512`] makes one.
#[derive(Clone, Copy)]
struct Eight(__m512i);

/// SAFETY: an `Eight` exists only if the processor has these instructions, and every bit pattern is
/// valid in a vector and in an array of numbers.
macro_rules! eight {
    ($instructions:expr) => {
        Eight(unsafe { $instructions })
    };
}

impl Lanes for Eight {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        eight!(_mm512_and_si512(self.0, other.0))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        eight!(_mm512_or_si512(self.0, other.0))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        eight!(_mm512_andnot_si512(other.0, self.0))
    }

    #[inline(always)]
    fn within(self, set: u64) -> Self {
        self.and(Eight::of([set; 8]))
    }

    #[inline(always)]
    fn up(self, by: u32) -> Self {
        eight!(_mm512_sllv_epi64(self.0, Eight::of([by.into(); 8]).0))
    }

    #[inline(always)]
    fn down(self, by: u32) -> Self {
        eight!(_mm512_srlv_epi64(self.0, Eight::of([by.into(); 8]).0))
    }
}

impl Eight {
    #[inline(always)]
    fn of(words: [u64; 8]) -> Eight {
        eight!(transmute::<[u64; 8], __m512i>(words))
    }

    #[inline(always)]
    fn words(self) -> [u64; 8] {
        // SAFETY: both types are 64 bytes in which every bit pattern is valid.
        unsafe { transmute(self.0) }
    }

    /// Empty in the lanes where `a` and `b` have no square in common.
    #[inline(always)]
    fn where_meet(self, a: Eight, b: Eight) -> Eight {
        eight!(_mm512_maskz_mov_epi64(
            _mm512_test_epi64_mask(a.0, b.0),
            self.0
        ))
    }

    /// Adds `weight` to a key's cost for each square of `set`.
    #[inline(always)]
    fn charge(self, weight: u16, set: Eight) -> Eight {
        let weight = Eight::of([u64::from(weight) * Children::ROOM as u64; 8]);
        eight!(_mm512_add_epi64(
            self.0,
            _mm512_mul_epu32(_mm512_popcnt_epi64(set.0), weight.0)
        ))
    }
}

static SQUARES: [u8; 64] = {
    let mut squares = [0; 64];
    let mut square = 0;
    while square < 64 {
        squares[square] = square as u8;
        square += 1;
    }
    squares
};

impl Kernel for Avx512 {
    #[inline(always)]
    fn moves(self, board: Bitboard) -> u64 {
        self.0.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Bitboard, square: u32) -> u64 {
        let [rising, falling] = RAYS[square as usize % 64].0.map(lanes);
        // SAFETY: `self` exists only if the processor has these instructions.
        let flips = unsafe {
            let mover = _mm256_set1_epi64x(board.mover as i64);
            let opponent = _mm256_set1_epi64x(board.opponent as i64);
            let zero = _mm256_setzero_si256();

            // On each ray, the first square that is not the opponent's, if it is the mover's.
            let distance = _mm256_lzcnt_epi64(_mm256_andnot_si256(opponent, falling));
            let highest = _mm256_srlv_epi64(_mm256_set1_epi64x(i64::MIN), distance);
            let end = _mm256_and_si256(mover, highest);
            let above = _mm256_xor_si256(_mm256_sub_epi64(zero, end), end);

            let stops = _mm256_andnot_si256(opponent, rising);
            let lowest = _mm256_and_si256(stops, _mm256_sub_epi64(zero, stops));
            let end = _mm256_and_si256(mover, lowest);
            let below = _mm256_max_epi64(_mm256_sub_epi64(end, _mm256_set1_epi64x(1)), zero);
            _mm256_or_si256(
                _mm256_and_si256(above, falling),
                _mm256_and_si256(below, rising),
            )
        };
        self.0.union(flips)
    }

    #[inline(always)]
    fn children(self, board: Bitboard, moves: u64, children: &mut Children) {
        let [own, other] = [board.mover, board.opponent].map(|set| Eight::of([set; 8]));
        let all = eight!(_mm512_maskz_compress_epi8(
            moves,
            transmute::<[u8; 64], __m512i>(SQUARES)
        ));
        let count = moves.count_ones() as usize;
        for half in 0..count.div_ceil(8).min(Children::ROOM / 8) {
            let squares = all.words()[half] as i64;
            let squares = eight!(_mm512_cvtepu8_epi64(_mm_cvtsi64_si128(squares)));
            let played = eight!(_mm512_sllv_epi64(_mm512_set1_epi64(1), squares.0));
            let mut flips = played;
            for (step, columns) in [
                (1, INNER_COLUMNS),
                (7, INNER_COLUMNS),
                (8, !0),
                (9, INNER_COLUMNS),
            ] {
                let (up, down) = lanes::runs(played, other.within(columns), step);
                flips = flips.or(up.where_meet(up, own.down(step)));
                flips = flips.or(down.where_meet(down, own.up(step)));
            }
            let (mover, opponent) = (other.without(flips), own.or(flips));
            let empty = Eight::of([board.empty(); 8]).without(played);
            let [replies, frontier, lone] = lanes::outlook(mover, opponent, empty);
            let keys = Eight::of(std::array::from_fn(|lane| (8 * half + lane) as u64))
                .charge(NO_CORNER, played.within(!CORNERS))
                .charge(X_SQUARE, played.within(X_SQUARES))
                .charge(FRONTIER, frontier)
                .charge(REPLY, replies)
                .charge(REPLY, replies.within(CORNERS))
                .charge(LONE_REPLY, lone);
            children.movers.as_chunks_mut().0[half] = mover.words();
            children.opponents.as_chunks_mut().0[half] = opponent.words();
            children.replies.as_chunks_mut().0[half] = replies.words();
            let used = (((1u64 << (count % 64)) - 1) >> (8 * half)) as u8;
            // SAFETY: as for an `Eight`.
            children.keys.as_chunks_mut().0[half] = unsafe {
                transmute::<__m128i, [u16; 8]>(_mm512_mask_cvtepi64_epi16(
                    _mm_set1_epi16(-1),
                    used,
                    keys.0,
                ))
            };
        }
    }

    #[inline(always)]
    fn least(self, numbers: &[u16; 16]) -> u16 {
        self.0.least(numbers)
    }

    #[inline(always)]
    fn prefetch<T>(self, memory: &T) {
        self.0.prefetch(memory);
    }

    #[inline(always)]
    fn compiled<R>(self, body: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[target_feature(enable = "avx512vl,avx512cd,avx512vbmi2,avx512vpopcntdq")]
        fn enabled<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: `self` exists only if the processor has these instructions.
        unsafe { enabled(body) }
    }
}
