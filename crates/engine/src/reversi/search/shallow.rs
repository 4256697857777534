//! The last two moves before the evaluation, where a table would cost more than it saves.

use tabuleiro_rules::disc::Bitboard;

use super::{INFINITY, Searcher};
use crate::reversi::eval::{DISC, Node};
use crate::reversi::kernel::Kernel;
use crate::reversi::squares::{C_SQUARES, CORNERS, X_SQUARES};

pub(super) const MOST_DEPTH: u32 = 2;

/// Squares in the order in which they are most often good.
const CLASSES: [u64; 3] = [
    CORNERS,
    !(CORNERS | C_SQUARES | X_SQUARES),
    C_SQUARES | X_SQUARES,
];

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node) -> i32 {
        self.solver.nodes += 1;
        self.solver.evaluated += 1;
        node.evaluate(self.kernel, self.shared.model)
    }

    /// Plain alpha-beta.
    #[inline(always)]
    pub(super) fn shallow(&mut self, node: &Node, depth: u32, mut alpha: i32, beta: i32) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                if depth == 0 {
                    return self.evaluate(node);
                }
                self.solver.nodes += 1;
                let board = node.board;
                let moves = self.kernel.moves(board);
                if moves == 0 {
                    return match self.kernel.moves(board.pass()) {
                        0 => board.final_margin() * DISC,
                        _ => -self.shallow(&node.pass(), depth, -beta, -alpha),
                    };
                }
                let mut best = -INFINITY;
                for class in CLASSES {
                    for square in Bitboard::indices(moves & class) {
                        let child = node.play(square, self.kernel.flips(board, square));
                        best = best.max(-if depth == 1 {
                            self.evaluate(&child)
                        } else {
                            self.shallow(&child, depth - 1, -beta, -alpha)
                        });
                        if best >= beta {
                            return best;
                        }
                        alpha = alpha.max(best);
                    }
                }
                best
            },
        )
    }
}
