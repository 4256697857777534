//! The positions after each move of an ending, with what a search of each is likely to cost.

use tabuleiro_rules::disc::Bitboard;

use super::Kernel;
use crate::reversi::squares::{CORNERS, X_SQUARES};

// What each of these adds to a move's cost. A reply in a corner counts twice.
pub(super) const REPLY: u16 = 16;
pub(super) const LONE_REPLY: u16 = 14;
pub(super) const FRONTIER: u16 = 4;
pub(super) const NO_CORNER: u16 = 10;
pub(super) const X_SQUARE: u16 = 6;

/// How much choice a move leaves to the opponent: replies now, and squares that may become some.
#[inline(always)]
pub(in crate::reversi) fn freedom(replies: u64, frontier: u64) -> u16 {
    REPLY * (count(replies) + count(replies & CORNERS)) + FRONTIER * count(frontier)
}

#[inline(always)]
fn count(set: u64) -> u16 {
    set.count_ones() as u16
}

const ROOM: usize = 16;

pub(in crate::reversi) struct Children {
    pub(super) movers: [u64; ROOM],
    pub(super) opponents: [u64; ROOM],
    pub(super) replies: [u64; ROOM],
    /// A move's cost, and then its place in these lists.
    pub(super) keys: [u16; ROOM],
}

impl Children {
    pub(in crate::reversi) const ROOM: usize = ROOM;
    pub(in crate::reversi) const NONE: Children = Children {
        movers: [0; ROOM],
        opponents: [0; ROOM],
        replies: [0; ROOM],
        keys: [u16::MAX; ROOM],
    };

    /// Makes the moves one by one, and looks at four of the results at a time.
    #[inline(always)]
    pub(super) fn fill(&mut self, kernel: impl Kernel, board: Bitboard, moves: u64) {
        for (at, square) in Bitboard::indices(moves).enumerate() {
            let next = board.play_flipping(square, kernel.flips(board, square));
            (self.movers[at % ROOM], self.opponents[at % ROOM]) = (next.mover, next.opponent);
            let cost = NO_CORNER * (!CORNERS >> square & 1) as u16
                + X_SQUARE * (X_SQUARES >> square & 1) as u16;
            self.keys[at % ROOM] = cost * ROOM as u16 + at as u16;
        }
        for four in 0..usize::from(count(moves)).div_ceil(4).min(ROOM / 4) {
            let seen = kernel.outlook(
                self.movers.as_chunks().0[four],
                self.opponents.as_chunks().0[four],
            );
            self.replies.as_chunks_mut().0[four] = seen.moves;
            for (lane, key) in self.keys.as_chunks_mut::<4>().0[four]
                .iter_mut()
                .enumerate()
            {
                let cost = freedom(seen.moves[lane], seen.frontier[lane])
                    + LONE_REPLY * count(seen.lone[lane]);
                *key = key.saturating_add(cost * ROOM as u16);
            }
        }
    }

    #[inline(always)]
    pub(in crate::reversi) fn board(&self, at: usize) -> Bitboard {
        Bitboard {
            mover: self.movers[at],
            opponent: self.opponents[at],
        }
    }

    /// The cheapest position that is left, and its moves.
    #[inline(always)]
    pub(in crate::reversi) fn take_cheapest(&mut self, kernel: impl Kernel) -> (Bitboard, u64) {
        let at = usize::from(kernel.least(&self.keys)) % ROOM;
        self.keys[at] = u16::MAX;
        (self.board(at), self.replies[at])
    }
}
