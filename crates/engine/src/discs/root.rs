//! Iterative deepening over the mover's own moves, for either kind of search.

use tabuleiro_rules::disc::{Action, Position};

use super::budget::Spent;
use crate::Ranked;

/// What a search says of one move.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    /// What moves are compared by: the value, but with any certain win above every estimate.
    pub order: f32,
    pub value: f32,
    pub exact: bool,
    /// The move is only known to be no better than this.
    pub is_bound: bool,
}

/// A way of looking ahead.
pub(super) trait Lookahead {
    /// Searches a move to a depth that counts the move itself. One that cannot beat the given
    /// order may get only a bound.
    fn judge(
        &mut self,
        position: &Position,
        action: Action,
        depth: u8,
        to_beat: Option<f32>,
    ) -> Result<Verdict, Spent>;

    /// The depth to try after this one.
    fn deeper(&self, _position: &Position, depth: u8) -> u8 {
        depth + 1
    }

    /// How many of the best moves so far a player searches to a depth.
    fn shortlist(&self, _depth: u8) -> usize {
        usize::MAX
    }

    /// The play that is expected after a move.
    fn line(&self, _position: &Position, _action: Action, _depth: u8) -> Vec<Action> {
        Vec::new()
    }
}

/// No game lasts this many plies of search.
const DEEPEST: u8 = 120;

/// A legal move at the root.
#[derive(Clone)]
pub(super) struct Candidate {
    pub action: Action,
    /// The player's misjudgement of the move, which stays the same at every depth.
    pub bias: f32,
    pub verdict: Verdict,
    pub line: Vec<Action>,
    pub depth: u8,
}

impl Candidate {
    fn appeal(&self) -> f32 {
        self.verdict.order + self.bias
    }
}

/// Whether only the best move matters, or the value of each.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Choose,
    Rank,
}

/// Searches deeper and deeper until the budget is spent, and leaves the best candidate first.
pub(super) fn deepen(
    lookahead: &mut impl Lookahead,
    position: &Position,
    candidates: &mut Vec<Candidate>,
    max_depth: u8,
    purpose: Purpose,
) {
    let mut depth = 1;
    while depth <= max_depth.min(DEEPEST) && !candidates.iter().all(|c| c.verdict.exact) {
        if purpose == Purpose::Choose && depth > 1 {
            candidates.truncate(lookahead.shortlist(depth));
        }
        let mut judged = Vec::new();
        let finished =
            iterate(lookahead, position, candidates, depth, purpose, &mut judged).is_ok();
        // The best so far is searched first, so a move that has beaten it is better still.
        if finished || purpose == Purpose::Choose && depth > 1 && !judged.is_empty() {
            *candidates = judged;
        }
        sort(candidates);
        if !finished {
            return;
        }
        depth = lookahead.deeper(position, depth);
    }
}

fn iterate(
    lookahead: &mut impl Lookahead,
    position: &Position,
    candidates: &[Candidate],
    depth: u8,
    purpose: Purpose,
    judged: &mut Vec<Candidate>,
) -> Result<(), Spent> {
    let mut best: Option<f32> = None;
    for &Candidate { action, bias, .. } in candidates {
        let to_beat = best
            .filter(|_| purpose == Purpose::Choose)
            .map(|best| best - bias);
        let verdict = lookahead.judge(position, action, depth, to_beat)?;
        let line = match purpose {
            Purpose::Choose => Vec::new(),
            Purpose::Rank => lookahead.line(position, action, depth),
        };
        let candidate = Candidate {
            action,
            bias,
            verdict,
            line,
            depth,
        };
        if !verdict.is_bound {
            best = Some(best.map_or(candidate.appeal(), |best| best.max(candidate.appeal())));
        }
        judged.push(candidate);
    }
    Ok(())
}

fn sort(candidates: &mut [Candidate]) {
    candidates.sort_by(|one, other| {
        let by_proof = one.verdict.is_bound.cmp(&other.verdict.is_bound);
        by_proof.then(other.appeal().total_cmp(&one.appeal()))
    });
}

/// Sorted candidates as a ranking whose values never rise, though a narrow certain win outranks a wide hope.
pub(super) fn ranking(candidates: Vec<Candidate>) -> Vec<Ranked<Action>> {
    let mut ceiling = f32::INFINITY;
    let rank = |Candidate {
                    action,
                    verdict,
                    line,
                    depth,
                    ..
                }| {
        ceiling = ceiling.min(verdict.value);
        let exact = verdict.exact && ceiling == verdict.value;
        Ranked {
            exact,
            line,
            depth: depth.into(),
            ..Ranked::new(action, ceiling)
        }
    };
    candidates.into_iter().map(rank).collect()
}
