//! What a position is worth without looking ahead.

pub(super) mod file;
mod heuristic;
pub(super) mod model;
pub(super) mod patterns;

use tabuleiro_rules::disc::Bitboard;

use self::model::Model;
use self::patterns::Features;
use super::kernel::Kernel;

/// One disc of final margin, in the units of the search.
pub(super) const DISC: i32 = 64;
/// The best result that a game can have.
pub(super) const WIPEOUT: i32 = 64 * DISC;

/// A position, with what the evaluation keeps up to date about it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub board: Bitboard,
    pub features: Features,
}

impl Node {
    pub(super) fn new(board: Bitboard) -> Node {
        Node {
            board,
            features: Features::of(board),
        }
    }

    #[inline(always)]
    pub(super) fn play(&self, square: u32, flips: u64) -> Node {
        Node {
            board: self.board.play_flipping(square, flips),
            features: self.features.play(square, flips),
        }
    }

    #[inline(always)]
    pub(super) fn pass(&self) -> Node {
        Node {
            board: self.board.pass(),
            features: self.features.pass(),
        }
    }

    /// The mover's expected final margin: by the model if there is one, else by rules of thumb.
    #[inline(always)]
    pub(super) fn evaluate(&self, kernel: impl Kernel, model: Option<&Model>) -> i32 {
        let moves = kernel.moves_of_both(self.board);
        if moves == [0, 0] {
            return self.board.final_margin() * DISC;
        }
        let value = match model {
            Some(model) => model.evaluate(self, moves),
            None => heuristic::evaluate(self.board, moves),
        };
        value.clamp(1 - WIPEOUT, WIPEOUT - 1)
    }
}
