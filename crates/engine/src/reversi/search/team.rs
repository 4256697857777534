//! The threads of a search, and what ends it.
//!
//! All threads search the same position, in the manner of Jean-Christophe Weill's ABDADA: a thread
//! puts off a move that another has claimed, and finds its result in the table later.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use tabuleiro_rules::disc::Bitboard;
use web_time::Instant;

use super::table::{Key, Table};
use super::{Draft, Searcher};
use crate::Stop;
use crate::reversi::endgame::{self, Solver};
use crate::reversi::eval::Node;
use crate::reversi::eval::model::Model;
use crate::reversi::kernel::Kernel;
use crate::reversi::squares::empties;

/// About a tenth of a millisecond's work.
const NODES_BETWEEN_LOOKS: u64 = 2048;
/// An evaluation counts as so many nodes, so that a budget lasts as long at any stage of a game.
const EVALUATION_COST: u64 = 4;
const CLAIMS: usize = 1024;
// The smallest trees that are worth sharing out, by empty squares and by depth.
const SHARED_ENDING: u32 = endgame::MOST_EMPTIES + 2;
const SHARED_DEPTH: u32 = 6;

/// Why a search gave no value.
#[derive(Clone, Copy, Debug)]
pub(super) enum Halt {
    /// It was stopped, its budget ran out, or another thread finished it.
    Ended,
    /// Another thread found the value of the position at this level of the path.
    Settled { level: usize, value: i32 },
}

/// When a search gives up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Budget {
    /// The most nodes for the first thread. Others add depth, and leave the pace as it is.
    pub nodes: Option<u64>,
    pub deadline: Option<Instant>,
}

/// The question that a search asks about a position.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub key: Key,
    pub draft: Draft,
    pub alpha: i32,
    pub beta: i32,
}

/// What the threads have in common.
pub(super) struct Shared<'a> {
    pub table: &'a Table,
    pub model: Option<&'a Model>,
    stop: &'a Stop,
    budget: Budget,
    /// The positions that are being searched; empty when a thread is alone.
    claims: Vec<AtomicU64>,
    finished: AtomicBool,
}

/// Tells other threads, until it is dropped, that a position is being searched.
pub(super) struct Claim<'a> {
    slot: &'a AtomicU64,
    /// Another thread was there first.
    pub contested: bool,
}

impl Shared<'_> {
    #[inline(always)]
    pub(super) fn claim(&self, key: Key) -> Claim<'_> {
        let slot = &self.claims[(key.check >> 40) as usize % CLAIMS];
        let contested = slot.swap(key.check, Relaxed) == key.check;
        Claim { slot, contested }
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        if !self.contested {
            self.slot.store(0, Relaxed);
        }
    }
}

/// Whether a tree is worth sharing out, with `by` moves to spare.
#[inline(always)]
fn is_large(board: Bitboard, draft: Draft, by: u32) -> bool {
    let empties = empties(board);
    if draft.depth >= empties {
        empties >= SHARED_ENDING + by
    } else {
        draft.depth >= SHARED_DEPTH + by
    }
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn count_node(&mut self) -> Result<(), Halt> {
        self.solver.nodes += 1;
        if self.solver.nodes < self.next_look {
            return Ok(());
        }
        self.next_look = self.solver.nodes + NODES_BETWEEN_LOOKS;
        let Budget { nodes, deadline } = self.shared.budget;
        let spent = self.solver.nodes + (EVALUATION_COST - 1) * self.solver.evaluated;
        let ended = self.shared.stop.is_stopped()
            || self.shared.finished.load(Relaxed)
            || self.leads && nodes.is_some_and(|most| spent >= most)
            || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if ended { Err(Halt::Ended) } else { Ok(()) }
    }

    /// Whether the moves of this position are shared out among threads.
    #[inline(always)]
    pub(super) fn shares(&self, board: Bitboard, draft: Draft) -> bool {
        !self.shared.claims.is_empty() && is_large(board, draft, 0)
    }

    /// Adds a position to the path, unless another thread has settled one above it meanwhile.
    pub(super) fn enter(&mut self, frame: Frame) -> Result<usize, Halt> {
        for (level, above) in self.path.iter().enumerate() {
            if let Some(entry) = self.shared.table.get(above.key)
                && let Some(value) = entry.settles(above.draft, above.alpha, above.beta)
            {
                return Err(Halt::Settled { level, value });
            }
        }
        self.path.push(frame);
        Ok(self.path.len() - 1)
    }
}

/// Some threads and all that they search with.
pub(crate) struct Team<'a, K> {
    kernel: K,
    shared: Shared<'a>,
    leader: Solver<K>,
    helpers: Vec<Solver<K>>,
}

impl<'a, K: Kernel> Team<'a, K> {
    pub(crate) fn new(
        kernel: K,
        table: &'a Table,
        model: Option<&'a Model>,
        threads: usize,
        stop: &'a Stop,
    ) -> Self {
        let threads = if cfg!(target_family = "wasm") {
            1
        } else {
            threads.min(64)
        };
        Team {
            kernel,
            shared: Shared {
                table,
                model,
                stop,
                budget: Budget::default(),
                claims: Vec::new(),
                finished: AtomicBool::new(false),
            },
            leader: Solver::new(kernel),
            helpers: (1..threads).map(|_| Solver::new(kernel)).collect(),
        }
    }

    /// The positions that all the threads have visited.
    pub(crate) fn nodes(&self) -> u64 {
        self.leader.nodes + self.helpers.iter().map(|helper| helper.nodes).sum::<u64>()
    }

    pub(crate) fn limit(&mut self, budget: Budget) {
        self.shared.budget = budget;
    }

    pub(super) fn table(&self) -> &Table {
        self.shared.table
    }

    /// The mover's value, or a bound outside the window; `None` if the search had to end first.
    pub(crate) fn search(
        &mut self,
        node: &Node,
        draft: Draft,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let together = !self.helpers.is_empty() && is_large(node.board, draft, 2);
        let claims = if together { CLAIMS } else { 0 };
        self.shared.claims.resize_with(claims, AtomicU64::default);
        self.shared.finished.store(false, Relaxed);
        let (kernel, shared) = (self.kernel, &self.shared);
        let work = move |solver: &mut Solver<K>, leads: bool| {
            let mut searcher = Searcher {
                kernel,
                shared,
                next_look: solver.nodes.next_multiple_of(NODES_BETWEEN_LOOKS),
                solver,
                path: Vec::new(),
                leads,
            };
            let value = kernel.compiled(
                #[inline(always)]
                || searcher.search(node, draft, alpha, beta).ok(),
            );
            shared.finished.store(true, Relaxed);
            value
        };
        if !together {
            return work(&mut self.leader, true);
        }
        std::thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let spawn = |solver| {
                std::thread::Builder::new().spawn_scoped(scope, move || work(solver, false))
            };
            let helpers: Vec<_> = self.helpers.iter_mut().flat_map(spawn).collect();
            let value = work(&mut self.leader, true);
            helpers.into_iter().fold(value, |value, helper| {
                value.or(helper
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        })
    }
}
