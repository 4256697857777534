//! The board's eight symmetries, and the one orientation in which a position is valued.
//!
//! A pruned search depends on the order in which it meets the squares, so a position and its mirror
//! image would otherwise get different values.

use tabuleiro_rules::disc::{Action, Bitboard};

use super::squares::action;
use crate::Ranked;

/// Where a symmetry takes a square. Symmetry 0 leaves it in place.
pub(super) const fn reflect(square: u32, symmetry: u32) -> u32 {
    let turned = if symmetry & 4 == 0 {
        square
    } else {
        square % 8 * 8 + square / 8
    };
    turned ^ ((symmetry & 1) * 7) ^ ((symmetry >> 1 & 1) * 56)
}

/// The board with every disc moved as by [`reflect`].
pub(super) fn image(board: Bitboard, symmetry: u32) -> Bitboard {
    let reflect_all = |mut set: u64| {
        if symmetry & 4 != 0 {
            // Blocks of four, two and one squares change places across the diagonal.
            for (upper, by) in [
                (0xf0f0_f0f0, 28),
                (0xcccc_0000_cccc, 14),
                (0xaa_00aa_00aa_00aa, 7),
            ] {
                let unlike = (set ^ set >> by) & upper;
                set ^= unlike | unlike << by;
            }
        }
        match symmetry & 3 {
            0 => set,
            1 => set.reverse_bits().swap_bytes(),
            2 => set.swap_bytes(),
            _ => set.reverse_bits(),
        }
    };
    Bitboard {
        mover: reflect_all(board.mover),
        opponent: reflect_all(board.opponent),
    }
}

/// The least of a board's eight images, which they all share.
pub(super) fn canonical(board: Bitboard) -> (u64, u64) {
    let images = (0..8).map(|symmetry| image(board, symmetry));
    images.fold((u64::MAX, u64::MAX), |least, it| {
        least.min((it.mover, it.opponent))
    })
}

/// A position turned to its canonical orientation, and the way back.
pub(super) struct Upright {
    pub board: Bitboard,
    /// Each symmetry that gives the original. A symmetrical position has several.
    ways_back: Vec<u32>,
}

impl Upright {
    pub(super) fn of(original: Bitboard) -> Upright {
        let (mover, opponent) = canonical(original);
        let board = Bitboard { mover, opponent };
        let ways_back = (0..8).filter(|&symmetry| image(board, symmetry) == original);
        Upright {
            board,
            ways_back: ways_back.collect(),
        }
    }

    /// The squares of the original that a square stands for.
    pub(super) fn originals(&self, square: u32) -> u64 {
        let squares = self.ways_back.iter().map(|&way| reflect(square, way));
        squares.fold(0, |set, square| set | 1 << square)
    }

    /// The legal moves, less those that mirror an earlier one or are known already.
    pub(super) fn distinct_moves(&self, known: impl IntoIterator<Item = u32>) -> u64 {
        let mut covered = known
            .into_iter()
            .fold(0, |set, square| set | self.originals(square));
        let distinct = Bitboard::indices(self.board.moves()).filter(|&square| {
            let before = covered;
            covered |= self.originals(square);
            covered != before
        });
        distinct.map(|square| 1 << square).sum()
    }

    /// The original's ranking, from that of the distinct moves.
    pub(super) fn restore(&self, ranking: &[Ranked<Action>]) -> Vec<Ranked<Action>> {
        let mut restored: Vec<Ranked<Action>> = Vec::new();
        for ranked in ranking {
            for &way in &self.ways_back {
                let back = |played: &Action| match played.target().and_then(Bitboard::index) {
                    Some(square) => action(reflect(square, way)),
                    None => *played,
                };
                let action = back(&ranked.action);
                if restored.iter().all(|it| it.action != action) {
                    let line = ranked.line.iter().map(back).collect();
                    restored.push(Ranked {
                        action,
                        line,
                        ..*ranked
                    });
                }
            }
        }
        restored
    }
}
