//! What each level and each step of the strength slider may spend, and how it errs.

use std::time::Duration;

use rand::{Rng, RngExt};
use tabuleiro_rules::disc::Bitboard;

use super::eval::DISC;
use super::search::Draft;
use super::squares::{EDGES, empties};
use crate::{Level, Search};

/// Master's budget, which takes a desktop core about a second.
const MASTER_NODES: u64 = 35_000_000;
/// A slower machine stops here instead.
const PACE: Duration = Duration::from_millis(1800);
/// An ending of this size is solved in a few milliseconds.
const ALWAYS_AFFORDABLE: u32 = 14;
// A search goes straight to the end of the game once it is within so many moves of it.
const SOLVING_GAP: u32 = 10;
const PLAYING_GAP: u32 = 8;
/// How many pruned searches to the end prepare a solution.
const SOLVING_GUESSES: u32 = 2;
/// As deep as a game is long.
const WHOLE_GAME: u32 = 60;

/// How a player searches.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// It uses the trained evaluation.
    pub trained: bool,
    /// It plays the opening from the book.
    pub booked: bool,
    /// The most moves that it looks ahead, until it solves the game.
    pub depth: u32,
    /// From so many empty squares it solves the game, whatever its budget.
    pub perfect_from: u32,
    pub nodes: Option<u64>,
    /// The time at which it stops, if the caller sets none.
    pub pace: Option<Duration>,
    /// How often it plays without looking.
    pub random_share: f64,
    /// How far it may misjudge a move, in discs.
    pub misjudgement: f32,
    /// What it wrongly pays for each disc that a move flips, in discs.
    pub greed: f32,
}

impl Plan {
    /// Looks so many moves ahead, without limits or mistakes.
    pub(super) const fn to_depth(depth: u32, perfect_from: u32, trained: bool) -> Plan {
        Plan {
            trained,
            booked: false,
            depth,
            perfect_from,
            nodes: None,
            pace: None,
            random_share: 0.0,
            misjudgement: 0.0,
            greed: 0.0,
        }
    }

    pub(super) fn of(search: &Search) -> Plan {
        let plan = match search.strength {
            Some(100..) => Plan::of_level(Level::Master),
            Some(strength) => Plan::of_strength(strength),
            None => Plan::of_level(search.level),
        };
        plan.with_effort(search.effort)
    }

    fn of_level(level: Level) -> Plan {
        match level {
            Level::Random => Plan {
                random_share: 1.0,
                ..Plan::to_depth(1, 0, false)
            },
            Level::Easy => Plan {
                random_share: 0.3,
                misjudgement: 2.0,
                ..Plan::to_depth(1, 0, false)
            },
            Level::Medium => Plan {
                misjudgement: 2.0,
                ..Plan::to_depth(3, 0, false)
            },
            Level::Hard => Plan {
                nodes: Some(5_000_000),
                misjudgement: 0.4,
                ..Plan::to_depth(8, 14, false)
            },
            Level::Master => Plan {
                booked: true,
                nodes: Some(MASTER_NODES),
                pace: Some(PACE),
                ..Plan::to_depth(WHOLE_GAME, 20, true)
            },
        }
    }

    /// A person: one who sees less far, misjudges more and is greedier the weaker they are.
    fn of_strength(strength: u8) -> Plan {
        let skill = f32::from(strength) / 100.0;
        let lack = 1.0 - skill;
        let depth = 1 + (16.0 * skill * skill * skill) as u32;
        Plan {
            nodes: Some(MASTER_NODES),
            pace: Some(PACE),
            misjudgement: 3.0 * lack + 27.0 * lack * lack * lack,
            greed: 6.0 * lack * lack * lack,
            ..Plan::to_depth(depth, (20.0 * skill * skill) as u32, true)
        }
    }

    fn with_effort(self, effort: f32) -> Plan {
        let effort = if effort.is_nan() {
            1.0
        } else {
            f64::from(effort).clamp(0.0, 1e6)
        };
        // Each further empty square about triples the work of solving.
        let fewer = (1..=8)
            .filter(|&n| effort * f64::from(3u32.pow(n)) < 2.0)
            .count();
        Plan {
            nodes: self.nodes.map(|nodes| (nodes as f64 * effort) as u64),
            pace: self.pace.map(|pace| pace.mul_f64(effort.max(1.0))),
            perfect_from: self
                .perfect_from
                .saturating_sub(fewer as u32)
                .max(self.perfect_from.min(ALWAYS_AFFORDABLE)),
            ..self
        }
    }

    /// The drafts to search in turn. Each prepares the order of moves for the next.
    pub(super) fn drafts(&self, empties: u32) -> Vec<Draft> {
        let ahead = |depth| Draft {
            depth,
            certainty: 0,
        };
        let perfect = empties <= self.perfect_from;
        if !perfect && self.depth < empties {
            return (1..=self.depth).map(ahead).collect();
        }
        let horizon = match (self.trained, perfect) {
            (false, _) => empties / 3,
            (true, true) => empties.saturating_sub(SOLVING_GAP),
            (true, false) => empties.saturating_sub(PLAYING_GAP),
        };
        let guessing = self.trained && empties > 16;
        let certainties = (0..Draft::CERTAIN)
            .filter(|&certainty| guessing && (!perfect || certainty < SOLVING_GUESSES))
            .chain([Draft::CERTAIN]);
        let to_the_end = certainties.map(|certainty| Draft {
            depth: empties,
            certainty,
        });
        (1..=horizon.max(1)).map(ahead).chain(to_the_end).collect()
    }

    /// How much more this player likes the move from `board` to `next` than it deserves.
    pub(super) fn bias(&self, board: Bitboard, next: Bitboard, rng: &mut impl Rng) -> i32 {
        if empties(board) <= self.perfect_from {
            return 0;
        }
        // Beginners count the discs that they flip, and prize the edges.
        let gained = next.opponent & !board.mover;
        let appeal = gained.count_ones() + (gained & board.empty() & EDGES).count_ones();
        // Small errors are common and large ones rare, and none is beyond the limit.
        let error = rng.random::<f32>() - rng.random::<f32>();
        ((self.greed * appeal as f32 + self.misjudgement * error) * DISC as f32) as i32
    }
}
