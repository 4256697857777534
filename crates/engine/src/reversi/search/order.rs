//! The order in which a position's moves are tried.

use tabuleiro_rules::disc::Bitboard;

use super::table::Key;
use super::team::{Frame, Halt};
use super::{Draft, INFINITY, Searcher};
use crate::reversi::eval::{DISC, Node};
use crate::reversi::kernel::{Kernel, freedom};
use crate::reversi::squares::{empties, neighbours};

// Moves are sorted by a search that is one move deeper for every few moves beyond a threshold.
const MIDDLE_LOOKS_FROM: u32 = 4;
const MIDDLE_PLIES_A_LOOK: u32 = 4;
const ENDING_LOOKS_FROM: u32 = 16;
const ENDING_PLIES_A_LOOK: u32 = 2;
// So many discs outside the window, it no longer matters just how good or bad a move is.
const CRUSHING: i32 = 20;
const HOPELESS: i32 = 8;
// What the opponent's freedom counts beside that value.
const MIDDLE_TREE_WEIGHT: i32 = 2;
const ENDING_TREE_WEIGHT: i32 = 20;
/// In an ending, a move that is enough by so many discs is safe. Any shortfall counts extra.
const SAFE: i32 = 6;
// The depths from which it pays to look every move up in the table before searching any.
const MIDDLE_LOOKUP_FROM: u32 = 6;
const ENDING_LOOKUP_FROM: u32 = 14;

/// The moves still to try. They are sorted only if the table's move fails to end the search.
pub(super) struct Moves {
    favourite: u64,
    unsorted: u64,
    /// Each a cost with a square in its low byte, the cheapest last.
    sorted: [i32; 64],
    count: usize,
    deferred: u64,
    /// Only deferred moves are left.
    closing: bool,
}

impl Moves {
    #[inline(always)]
    pub(super) fn new(legal: u64, favourite: u32) -> Moves {
        let favourite = legal & 1u64.unbounded_shl(favourite);
        Moves {
            favourite,
            unsorted: legal ^ favourite,
            sorted: [0; 64],
            count: 0,
            deferred: 0,
            closing: false,
        }
    }

    /// Puts a move off until the rest have been tried, unless they have.
    #[inline(always)]
    pub(super) fn defer(&mut self, square: u32) -> bool {
        self.deferred |= u64::from(!self.closing) << square;
        !self.closing
    }

    #[inline(always)]
    fn insert(&mut self, square: u32, cost: i32) {
        let key = cost << 8 | square as i32;
        let mut place = self.count;
        while place > 0 && self.sorted[place - 1] < key {
            self.sorted[place] = self.sorted[place - 1];
            place -= 1;
        }
        self.sorted[place] = key;
        self.count += 1;
    }
}

#[inline(always)]
fn take_first(set: &mut u64) -> Option<u32> {
    let first = Bitboard::indices(*set).next();
    *set &= set.wrapping_sub(1);
    first
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn next_move(
        &mut self,
        node: &Node,
        moves: &mut Moves,
        frame: &Frame,
    ) -> Result<Option<u32>, Halt> {
        if moves.favourite != 0 {
            return Ok(take_first(&mut moves.favourite));
        }
        if moves.unsorted.is_power_of_two() {
            return Ok(take_first(&mut moves.unsorted));
        }
        while let Some(square) = take_first(&mut moves.unsorted) {
            let child = node.play(square, self.kernel.flips(node.board, square));
            moves.insert(square, self.cost(&child, frame)?);
        }
        if moves.count > 0 {
            moves.count -= 1;
            return Ok(Some(moves.sorted[moves.count] as u32 % 64));
        }
        moves.closing = true;
        Ok(take_first(&mut moves.deferred))
    }

    /// How late to try the move that leads to `child`: good moves with small trees come first.
    #[inline(always)]
    fn cost(&mut self, child: &Node, frame: &Frame) -> Result<i32, Halt> {
        let depth = frame.draft.depth;
        let ending = depth > empties(child.board);
        let (look, tree_weight) = if ending {
            (
                depth.saturating_sub(ENDING_LOOKS_FROM) / ENDING_PLIES_A_LOOK,
                ENDING_TREE_WEIGHT,
            )
        } else {
            (
                depth.saturating_sub(MIDDLE_LOOKS_FROM) / MIDDLE_PLIES_A_LOOK,
                MIDDLE_TREE_WEIGHT,
            )
        };
        let value = if look == 0 {
            self.evaluate(child)
        } else {
            let alpha = (-frame.beta - CRUSHING * DISC).max(-INFINITY);
            let beta = (-frame.alpha + HOPELESS * DISC).min(INFINITY);
            let draft = Draft {
                depth: look,
                certainty: 0,
            };
            self.search(child, draft, alpha, beta)?
        };
        let freedom = freedom(
            self.kernel.moves(child.board),
            neighbours(child.board.opponent) & child.board.empty(),
        );
        let shortfall = (value + frame.beta + SAFE * DISC).max(0) * i32::from(ending);
        Ok(value + shortfall * 3 / 2 + i32::from(freedom) * tree_weight)
    }

    /// A move that the table already knows to be good enough, with its value.
    #[inline(always)]
    pub(super) fn refuted_in_table(
        &mut self,
        board: Bitboard,
        legal: u64,
        frame: &Frame,
    ) -> Option<(i32, u32)> {
        let from = if frame.draft.depth == empties(board) {
            ENDING_LOOKUP_FROM
        } else {
            MIDDLE_LOOKUP_FROM
        };
        if frame.draft.depth < from || frame.beta != frame.alpha + 1 {
            return None;
        }
        let draft = frame.draft.with_depth(frame.draft.depth - 1);
        let (mut keys, mut count) = ([Key::default(); 64], 0);
        for square in Bitboard::indices(legal) {
            keys[count] = Key::of(board.play_flipping(square, self.kernel.flips(board, square)));
            self.shared.table.prefetch(self.kernel, keys[count]);
            count += 1;
        }
        for (square, &key) in Bitboard::indices(legal).zip(&keys) {
            if let Some(entry) = self.shared.table.get(key)
                && entry.draft >= draft
                && -entry.upper >= frame.beta
            {
                return Some((-entry.upper, square));
            }
        }
        None
    }
}
