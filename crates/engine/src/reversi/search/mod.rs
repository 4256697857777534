//! Principal-variation search, for the middle game and the upper part of an ending.

mod order;
mod probcut;
mod root;
mod shallow;
mod table;
mod team;

pub(super) use root::Root;
pub(super) use table::Table;
pub(super) use team::{Budget, Team};

use self::order::Moves;
use self::table::Key;
use self::team::{Frame, Halt, Shared};
use super::endgame::{self, Solver};
use super::eval::{DISC, Node, WIPEOUT};
use super::kernel::Kernel;
use super::squares::{NO_MOVE, empties};

/// Beyond every value.
const INFINITY: i32 = WIPEOUT + 1;

/// How thorough a search is. Of two drafts, the greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Draft {
    /// Moves to look ahead; passes are free.
    pub depth: u32,
    /// From 0, which prunes most boldly, to [`Draft::CERTAIN`].
    pub certainty: u32,
}

impl Draft {
    /// Nothing is pruned on a guess.
    pub(super) const CERTAIN: u32 = probcut::CONFIDENCE.len() as u32;

    fn with_depth(self, depth: u32) -> Draft {
        Draft { depth, ..self }
    }
}

/// One thread of a search.
struct Searcher<'a, K> {
    kernel: K,
    shared: &'a Shared<'a>,
    solver: &'a mut Solver<K>,
    /// The positions above this one that other threads may be searching too.
    path: Vec<Frame>,
    /// The count of nodes at which to look at the clock and the stop flag again.
    next_look: u64,
    /// This thread's nodes count against the budget.
    leads: bool,
}

impl<K: Kernel> Searcher<'_, K> {
    /// The mover's value if it is inside the window, or else a bound beyond the window's end.
    #[inline(always)]
    fn search(&mut self, node: &Node, draft: Draft, alpha: i32, beta: i32) -> Result<i32, Halt> {
        let empties = empties(node.board);
        if draft.depth >= empties {
            if empties <= endgame::MOST_EMPTIES && beta == alpha + 1 {
                return Ok(self.solver.probe(node.board, alpha.div_euclid(DISC)) * DISC);
            }
        } else if draft.depth <= shallow::MOST_DEPTH {
            return Ok(self.shallow(node, draft.depth, alpha, beta));
        }
        let draft = draft.with_depth(draft.depth.min(empties));
        self.kernel.compiled(
            #[inline(always)]
            move || self.deep(node, draft, alpha, beta),
        )
    }

    #[inline(always)]
    fn deep(&mut self, node: &Node, draft: Draft, alpha: i32, beta: i32) -> Result<i32, Halt> {
        self.count_node()?;
        let (board, table) = (node.board, self.shared.table);
        let legal = self.kernel.moves(board);
        if legal == 0 {
            return Ok(match self.kernel.moves(board.pass()) {
                0 => board.final_margin() * DISC,
                _ => -self.search(&node.pass(), draft, -beta, -alpha)?,
            });
        }
        let key = Key::of(board);
        let known = table.get(key);
        if let Some(value) = known.and_then(|entry| entry.settles(draft, alpha, beta)) {
            return Ok(value);
        }
        if beta == alpha + 1 {
            if draft.depth == empties(board)
                && let Some(bound) =
                    endgame::stability_cutoff(board, alpha.div_euclid(DISC), draft.depth)
            {
                return Ok(bound * DISC);
            }
            if let Some(bound) = self.probcut(node, draft, alpha)? {
                return Ok(bound);
            }
        }

        let mut moves = Moves::new(legal, known.map_or(NO_MOVE, |entry| entry.best));
        let frame = Frame {
            key,
            draft,
            alpha,
            beta,
        };
        let (value, best) = if let Some(found) = self.refuted_in_table(board, legal, &frame) {
            found
        } else if self.shares(board, draft) {
            let level = self.enter(frame)?;
            let result = self.try_moves::<true>(node, &mut moves, &frame);
            self.path.truncate(level);
            match result {
                Err(Halt::Settled { level: at, value }) if at == level => return Ok(value),
                other => other?,
            }
        } else {
            self.try_moves::<false>(node, &mut moves, &frame)?
        };
        table.put(key, draft, (alpha, beta), value, best);
        Ok(value)
    }

    /// The best value and its move. If `SHARED`, moves that another thread has taken come last.
    #[inline(always)]
    fn try_moves<const SHARED: bool>(
        &mut self,
        node: &Node,
        moves: &mut Moves,
        frame: &Frame,
    ) -> Result<(i32, u32), Halt> {
        let (mut alpha, beta) = (frame.alpha, frame.beta);
        let draft = frame.draft.with_depth(frame.draft.depth - 1);
        let mut best = (-INFINITY, NO_MOVE);
        while let Some(square) = self.next_move(node, moves, frame)? {
            let child = node.play(square, self.kernel.flips(node.board, square));
            let first = best.1 == NO_MOVE;
            let claim = SHARED.then(|| self.shared.claim(Key::of(child.board)));
            if claim.as_ref().is_some_and(|claim| claim.contested) && !first && moves.defer(square)
            {
                continue;
            }
            let scout_beta = if first { beta } else { alpha + 1 };
            let mut value = -self.search(&child, draft, -scout_beta, -alpha)?;
            if !first && alpha < value && value < beta {
                value = -self.search(&child, draft, -beta, -alpha)?;
            }
            if value > best.0 || first {
                best = (value, square);
                alpha = alpha.max(value);
                if alpha >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }
}
