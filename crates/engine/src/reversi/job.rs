//! One search, from its limits to its report.

use std::time::Duration;

use tabuleiro_rules::disc::Action;
use web_time::Instant;

use super::Report;
use super::eval::DISC;
use super::kernel::Kernel;
use super::plan::Plan;
use super::search::{Budget, Root, Team};
use super::squares::action;
use crate::{Ranked, Search, Stop};

pub(super) struct Job<'a> {
    pub plan: Plan,
    /// How many of the best moves are to have their values.
    pub moves: usize,
    pub threads: usize,
    pub time: Option<Duration>,
    pub stop: &'a Stop,
}

impl<'a> Job<'a> {
    pub(super) fn new(search: &Search, moves: usize, stop: &'a Stop) -> Job<'a> {
        Job {
            plan: Plan::of(search),
            moves,
            threads: search.threads,
            time: search.time,
            stop,
        }
    }

    /// The limits of a search that starts now. Only the caller's cap can cut perfect play short.
    pub(super) fn budget(&self, empties: u32) -> Budget {
        let limited = empties > self.plan.perfect_from;
        let time = self.time.or(self.plan.pace.filter(|_| limited));
        Budget {
            nodes: self.plan.nodes.filter(|_| limited),
            deadline: time.and_then(|time| Instant::now().checked_add(time)),
        }
    }

    /// A table in proportion to the search: a larger one would only be slower to set up and read.
    pub(super) fn table_bytes(&self, empties: u32) -> u64 {
        const BYTES_A_MILLISECOND: u64 = 10_000;
        let bytes = if empties <= self.plan.perfect_from {
            2u64.saturating_pow(empties.saturating_sub(2))
        } else {
            let by_depth = 2u64.saturating_pow(self.plan.depth + 10);
            by_depth.min(self.plan.nodes.map_or(u64::MAX, |nodes| nodes / 4))
        };
        let milliseconds = self.time.and_then(|time| time.as_millis().try_into().ok());
        let by_time = BYTES_A_MILLISECOND.saturating_mul(milliseconds.unwrap_or(u64::MAX));
        bytes
            .min(by_time)
            .max(1 << 16)
            .saturating_mul(self.threads.clamp(1, 4) as u64)
    }

    pub(super) fn report<K: Kernel>(&self, root: &Root, team: &Team<K>) -> Report {
        let ranking = root.candidates.iter().take(self.moves).map(|candidate| {
            let value = if self.plan.trained {
                candidate.steady_value()
            } else {
                candidate.value
            };
            Ranked::new(action(candidate.square), value as f32 / DISC as f32)
                .with_exact(candidate.exact)
                .with_line(candidate.line(team).into_iter().map(action).collect())
        });
        let mut ranking: Vec<_> = ranking.collect();
        sort(&mut ranking);
        Report {
            ranking,
            depth: root.depth,
            nodes: team.nodes(),
        }
    }
}

/// Best first.
pub(super) fn sort(ranking: &mut [Ranked<Action>]) {
    ranking.sort_by(|one, other| other.value.total_cmp(&one.value));
}
