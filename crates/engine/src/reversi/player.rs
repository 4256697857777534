//! The player of classic Reversi, at every level.

use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::{Action, Bitboard, Position};
use web_time::Instant;

use super::eval::model::Model;
use super::eval::{DISC, Node, file};
use super::kernel::with_best_kernel;
use super::plan::Plan;
use super::search::{Budget, Root, Table, Team};
use super::squares::{action, empties};
use crate::{EngineError, Ranked, Search, Stop, Weights};

/// Plays, ranks and solves classic Reversi.
///
/// Values are final margins in discs, with the empty squares going to the winner.
pub struct Player {
    memory_bytes: usize,
    table: Table,
    model: Option<Model>,
}

/// The result of perfect play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// A best action; `None` if the game is over.
    pub action: Option<Action>,
    /// The mover's final margin, with the empty squares going to the winner.
    pub score: i32,
    /// How many positions the search visited.
    pub nodes: u64,
}

/// One search.
pub(super) struct Job<'a> {
    pub plan: Plan,
    /// Every move is to have its value, and not only the best.
    pub every_move: bool,
    pub threads: usize,
    pub time: Option<Duration>,
    pub stop: &'a Stop,
}

impl<'a> Job<'a> {
    fn new(search: &Search, every_move: bool, stop: &'a Stop) -> Job<'a> {
        Job {
            plan: Plan::of(search),
            every_move,
            threads: search.threads,
            time: search.time,
            stop,
        }
    }

    /// A table in proportion to the search: a larger one would only take longer to set up.
    fn table_bytes(&self, empties: u32) -> u64 {
        const NODES_A_MILLISECOND: u64 = 30_000;
        let nodes = if empties <= self.plan.perfect_from {
            2u64.saturating_pow(empties + 2)
        } else {
            let by_depth = 4u64.saturating_pow(self.plan.depth + 3);
            by_depth.min(self.plan.nodes.unwrap_or(u64::MAX))
        };
        let milliseconds = self.time.and_then(|time| time.as_millis().try_into().ok());
        let by_time = NODES_A_MILLISECOND.saturating_mul(milliseconds.unwrap_or(u64::MAX));
        nodes
            .min(by_time)
            .max(1 << 16)
            .saturating_mul(self.threads.clamp(1, 4) as u64)
    }
}

impl Player {
    /// A player whose table takes at most so many bytes.
    pub fn new(memory_bytes: usize) -> Player {
        Player {
            memory_bytes,
            table: Table::default(),
            model: None,
        }
    }

    /// The weights that this search needs and that have yet to be loaded.
    pub fn wants(&self, _position: &Position, search: &Search) -> Option<Weights> {
        (Plan::of(search).trained && self.model.is_none()).then_some(Weights::Reversi)
    }

    /// Takes in the content of a file of weights.
    ///
    /// # Errors
    ///
    /// [`EngineError::BadWeights`], which leaves the player as it was.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), EngineError> {
        self.model = Some(file::read(bytes)?);
        Ok(())
    }

    /// The action that a player of the search's level takes, mistakes included.
    ///
    /// # Errors
    ///
    /// No game of classic Reversi is in play, weights are missing, or the search was stopped.
    pub fn choose(
        &mut self,
        position: &Position,
        search: &Search,
        stop: &Stop,
    ) -> Result<Action, EngineError> {
        let board = in_play(position)?;
        let job = Job::new(search, false, stop);
        let mut rng = ChaCha8Rng::seed_from_u64(search.seed ^ board.mover ^ board.empty() << 1);
        let mut root = Root::new(&Node::new(board));
        root.candidates.shuffle(&mut rng);
        if root.candidates.len() == 1 || rng.random_bool(job.plan.random_share) {
            return Ok(action(root.candidates[0].square));
        }
        for candidate in &mut root.candidates {
            candidate.bias = job.plan.bias(board, candidate.next.board, &mut rng);
        }
        Ok(self.think(board, root, &job)?.0[0].action)
    }

    /// Every legal action with its value, best first, without a weak level's deliberate mistakes.
    ///
    /// # Errors
    ///
    /// As for [`Player::choose`].
    pub fn rank(
        &mut self,
        position: &Position,
        search: &Search,
        stop: &Stop,
    ) -> Result<Vec<Ranked<Action>>, EngineError> {
        let board = in_play(position)?;
        let mut job = Job::new(search, true, stop);
        // Solving every move is as much work as finding the best with two more squares.
        job.plan.perfect_from = job.plan.perfect_from.saturating_sub(2);
        Ok(self.think(board, Root::new(&Node::new(board)), &job)?.0)
    }

    /// The result of perfect play. It is found several times sooner once weights are loaded.
    ///
    /// ```
    /// use tabuleiro_engine::{Stop, reversi::Player};
    /// use tabuleiro_rules::disc::Obf;
    ///
    /// let ending: Obf = format!("XO-{} X", "X".repeat(61)).parse()?;
    /// let solution = Player::new(1 << 20).solve(ending.bitboard(), 1, &Stop::default())?;
    /// assert_eq!((solution.action, solution.score), (Some("c1".parse()?), 64));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`EngineError::Stopped`].
    pub fn solve(
        &mut self,
        board: Bitboard,
        threads: usize,
        stop: &Stop,
    ) -> Result<Solution, EngineError> {
        if board.moves() | board.pass().moves() == 0 {
            return Ok(Solution {
                action: None,
                score: board.final_margin(),
                nodes: 1,
            });
        }
        let job = Job {
            plan: Plan::to_depth(0, 64, self.model.is_some()),
            every_move: false,
            threads,
            time: None,
            stop,
        };
        let (ranking, nodes) = self.think(board, Root::new(&Node::new(board)), &job)?;
        Ok(Solution {
            action: Some(ranking[0].action),
            score: ranking[0].value as i32,
            nodes,
        })
    }

    /// Deepens the search until its plan or its budget ends; gives the moves and the nodes spent.
    pub(super) fn think(
        &mut self,
        board: Bitboard,
        mut root: Root,
        job: &Job,
    ) -> Result<(Vec<Ranked<Action>>, u64), EngineError> {
        let (started, plan, empties) = (Instant::now(), job.plan, empties(board));
        let model = self.model.as_ref().filter(|_| plan.trained);
        if plan.trained && model.is_none() {
            return Err(EngineError::MissingWeights(Weights::Reversi));
        }
        let limited = empties > plan.perfect_from;
        let time = job.time.or(plan.pace.filter(|_| limited));
        let budget = Budget {
            nodes: plan.nodes.filter(|_| limited),
            deadline: time.and_then(|time| started.checked_add(time)),
        };
        let bytes = job.table_bytes(empties).min(self.memory_bytes as u64);
        self.table.renew(bytes as usize, job.stop);

        with_best_kernel!(kernel => {
            let mut team = Team::new(kernel, &self.table, model, job.threads, job.stop);
            root.deepen(&mut team, &plan.drafts(empties), job.every_move, budget);
            if job.stop.is_stopped() {
                return Err(EngineError::Stopped);
            }
            let shown = if job.every_move { usize::MAX } else { 1 };
            let ranking = root.candidates.iter().take(shown).map(|candidate| {
                Ranked::new(action(candidate.square), candidate.value as f32 / DISC as f32)
                    .with_exact(candidate.exact)
                    .with_line(candidate.line(&team).into_iter().map(action).collect())
            });
            Ok((ranking.collect(), team.nodes()))
        })
    }
}

fn in_play(position: &Position) -> Result<Bitboard, EngineError> {
    let board = position.actor().and(position.to_bitboard());
    board.ok_or(EngineError::NobodyToMove)
}
