//! The kernel for wasm SIMD. Its shifts move both lanes alike, so each lane holds a whole board.

use std::arch::wasm32::*;

use tabuleiro_rules::disc::Bitboard;

use super::lanes::{self, Lanes};
use super::{Kernel, Outlook, Portable};

#[derive(Clone, Copy)]
pub(in crate::reversi) struct Simd128;

impl Lanes for v128 {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        v128_and(self, other)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        v128_or(self, other)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        v128_andnot(self, other)
    }

    #[inline(always)]
    fn within(self, set: u64) -> Self {
        v128_and(self, u64x2_splat(set))
    }

    #[inline(always)]
    fn up(self, by: u32) -> Self {
        u64x2_shl(self, by)
    }

    #[inline(always)]
    fn down(self, by: u32) -> Self {
        u64x2_shr(self, by)
    }
}

#[inline(always)]
fn words(sets: v128) -> [u64; 2] {
    [u64x2_extract_lane::<0>(sets), u64x2_extract_lane::<1>(sets)]
}

impl Kernel for Simd128 {
    #[inline(always)]
    fn moves(self, board: Bitboard) -> u64 {
        Portable.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Bitboard, square: u32) -> u64 {
        Portable.flips(board, square)
    }

    #[inline(always)]
    fn moves_of_both(self, board: Bitboard) -> [u64; 2] {
        let Bitboard { mover, opponent } = board;
        words(lanes::moves(u64x2(mover, opponent), u64x2(opponent, mover)))
    }

    #[inline(always)]
    fn outlook(self, movers: [u64; 4], opponents: [u64; 4]) -> Outlook {
        let mut sets = [[0; 4]; 3];
        for at in [0, 2] {
            let mover = u64x2(movers[at], movers[at + 1]);
            let opponent = u64x2(opponents[at], opponents[at + 1]);
            let pairs = lanes::outlook(mover, opponent, v128_not(mover.or(opponent)));
            for (set, pair) in sets.iter_mut().zip(pairs) {
                [set[at], set[at + 1]] = words(pair);
            }
        }
        let [moves, frontier, lone] = sets;
        Outlook {
            moves,
            frontier,
            lone,
        }
    }

    #[inline(never)]
    fn compiled<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }
}
