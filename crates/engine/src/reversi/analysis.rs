//! Searches to a chosen depth or to the end, apart from any level.

use std::time::Duration;

use tabuleiro_rules::disc::{Action, Bitboard};

use super::Player;
use super::eval::Node;
use super::job::Job;
use super::plan::Plan;
use super::search::Root;
use super::squares::is_over;
use super::symmetry::Upright;
use crate::{EngineError, Ranked, Stop};

/// What [`Player::analyse`] is to find out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// How many moves to look ahead. An ending of about the same cost is solved instead.
    pub depth: u32,
    /// How many of the best moves to value.
    pub moves: usize,
    /// The most threads to use.
    pub threads: usize,
    /// A cap on the time.
    pub time: Option<Duration>,
}

impl Analysis {
    /// The best move at a depth, on one thread, with no cap on the time.
    pub const fn new(depth: u32) -> Analysis {
        Analysis {
            depth,
            moves: 1,
            threads: 1,
            time: None,
        }
    }
}

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The best moves, best first; never empty.
    pub ranking: Vec<Ranked<Action>>,
    /// The greatest depth that was finished.
    pub depth: u32,
    /// How many positions were visited.
    pub nodes: u64,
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

impl Player {
    /// Searches deeper and deeper with the trained evaluation, and reports after each step.
    ///
    /// # Errors
    ///
    /// The game is over, weights are missing, or the search was stopped.
    pub fn analyse(
        &mut self,
        board: Bitboard,
        analysis: &Analysis,
        stop: &Stop,
        mut progress: impl FnMut(Report),
    ) -> Result<Report, EngineError> {
        if is_over(board) {
            return Err(EngineError::NobodyToMove);
        }
        let depth = analysis.depth.clamp(1, 60);
        let job = Job {
            plan: Plan::to_depth(depth, (2 * depth).min(14 + depth / 2), true),
            moves: analysis.moves.max(1),
            threads: analysis.threads,
            time: analysis.time,
            stop,
        };
        let upright = Upright::of(board);
        let restore = |mut report: Report| {
            report.ranking = upright.restore(&report.ranking);
            report.ranking.truncate(job.moves);
            report
        };
        let root = Root::among(upright.board, upright.distinct_moves([]));
        let progress = &mut |report| progress(restore(report));
        self.run(&job, upright.board, root, Some(progress))
            .map(restore)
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
        if is_over(board) {
            return Ok(Solution {
                action: None,
                score: board.final_margin(),
                nodes: 1,
            });
        }
        let job = Job {
            plan: Plan::to_depth(0, 64, self.is_trained()),
            moves: 1,
            threads,
            time: None,
            stop,
        };
        let report = self.run(&job, board, Root::new(&Node::new(board)), None)?;
        Ok(Solution {
            action: Some(report.ranking[0].action),
            score: report.ranking[0].value as i32,
            nodes: report.nodes,
        })
    }
}
