//! The moves of the position that was asked about, searched again at each draft.

use std::cmp::Reverse;

use tabuleiro_rules::disc::Bitboard;

use super::table::Key;
use super::{Budget, Draft, INFINITY, Team};
use crate::reversi::eval::{DISC, Node, WIPEOUT};
use crate::reversi::kernel::Kernel;
use crate::reversi::squares::{NO_MOVE, empties};

/// How far a value may move between two drafts without a second search.
const ASPIRATION: i32 = 2 * DISC;
/// The most depth at which all moves are valued just to put them in order.
const SORTING_DEPTH: u32 = 6;

/// A move, and what is known of it so far.
pub(crate) struct Candidate {
    /// [`NO_MOVE`] for a pass.
    pub square: u32,
    pub next: Node,
    /// For the side that plays it. It is only a bound if the move is not among the best.
    pub value: i32,
    /// The depth at which it got that value, and its value at one less, if that was searched.
    depth: u32,
    earlier: Option<i32>,
    /// How much more the player likes it than it deserves.
    pub bias: i32,
    /// The value is the result of perfect play.
    pub exact: bool,
}

impl Candidate {
    /// Its value without the favour that a search does to the side that moves last in it.
    ///
    /// That swings by two or three discs from one depth to the next, and cancels in their mean.
    pub(crate) fn steady_value(&self) -> i32 {
        let is_final = self.depth > empties(self.next.board) || self.value.abs() == WIPEOUT;
        match self.earlier {
            Some(earlier) if !is_final && !self.exact => (self.value + earlier) / 2,
            _ => self.value,
        }
    }

    fn record(&mut self, value: i32, draft: Draft) {
        if draft.depth != self.depth {
            self.earlier = (self.depth > 0 && draft.depth == self.depth + 1).then_some(self.value);
        }
        (self.value, self.depth) = (value, draft.depth);
    }

    /// The draft that is left after this move.
    fn remaining(&self, draft: Draft) -> Draft {
        draft.with_depth(draft.depth - u32::from(self.square != NO_MOVE))
    }

    fn search<K: Kernel>(
        &self,
        team: &mut Team<K>,
        draft: Draft,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        Some(-team.search(&self.next, self.remaining(draft), -beta, -alpha)?)
    }

    /// Finds the value with narrow windows, starting around the last one.
    fn appraise<K: Kernel>(&mut self, team: &mut Team<K>, draft: Draft) -> Option<()> {
        let ending = self.remaining(draft).depth >= empties(self.next.board);
        // The value swings back at every second depth.
        let swung = self.earlier.filter(|_| !ending && self.depth < draft.depth);
        let mut guess = swung.unwrap_or(self.value);
        if ending {
            // Games end with even margins, so this window holds exactly one.
            guess = (guess + DISC).div_euclid(2 * DISC) * 2 * DISC;
        }
        // A very shallow search is not worth repeating.
        let reach = if draft.depth <= 2 && !ending {
            2 * INFINITY
        } else if ending {
            DISC
        } else {
            ASPIRATION
        };
        let (mut below, mut above) = (reach, reach);
        for attempt in 0.. {
            let (alpha, beta) = (
                (guess - below).max(-INFINITY),
                (guess + above).min(INFINITY),
            );
            guess = self.search(team, draft, alpha, beta)?;
            if alpha < guess && guess < beta {
                break;
            }
            let reach = DISC << (if ending { attempt / 3 } else { attempt + 1 }).min(8);
            // Pruning can contradict itself; then only a window that grows both ways ends this.
            let back = if attempt < 6 { DISC } else { reach };
            (below, above) = if guess <= alpha {
                (reach, back)
            } else {
                (back, reach)
            };
        }
        self.record(guess, draft);
        self.exact = ending && draft.certainty == Draft::CERTAIN;
        Some(())
    }

    /// The play that the table expects after this move.
    pub(crate) fn line<K: Kernel>(&self, team: &Team<K>) -> Vec<u32> {
        let (mut board, mut value, mut line) = (self.next.board, -self.value, Vec::new());
        loop {
            if board.moves() == 0 && board.pass().moves() != 0 {
                line.push(NO_MOVE);
                board = board.pass();
            } else if let Some(entry) = team.table().get(Key::of(board))
                && (entry.lower == value || value == -WIPEOUT)
                && board.moves().unbounded_shr(entry.best) & 1 == 1
            {
                line.push(entry.best);
                board = board.play(entry.best);
            } else {
                return line;
            }
            value = -value;
        }
    }
}

/// The candidates, the best first. A search that has to end leaves them in a usable order.
pub(crate) struct Root {
    pub candidates: Vec<Candidate>,
    /// The greatest depth that has been finished.
    pub depth: u32,
}

impl Root {
    /// Every legal move of a game that is not over, or else the pass.
    pub(crate) fn new(node: &Node) -> Root {
        let candidate = |square, next| Candidate {
            square,
            next,
            value: 0,
            depth: 0,
            earlier: None,
            bias: 0,
            exact: false,
        };
        let mut candidates: Vec<_> = Bitboard::indices(node.board.moves())
            .map(|square| candidate(square, node.play(square, node.board.flips(square))))
            .collect();
        if candidates.is_empty() {
            candidates.push(candidate(NO_MOVE, node.pass()));
        }
        Root {
            candidates,
            depth: 0,
        }
    }

    /// The moves on some squares, or the pass if that is forced.
    pub(crate) fn among(board: Bitboard, squares: u64) -> Root {
        let mut root = Root::new(&Node::new(board));
        root.candidates
            .retain(|it| it.square == NO_MOVE || squares >> it.square & 1 == 1);
        root
    }

    /// Values so many of the best moves at each draft in turn, while the budget lasts.
    ///
    /// The first draft is finished whatever the budget.
    pub(crate) fn deepen<K: Kernel>(
        &mut self,
        team: &mut Team<K>,
        drafts: &[Draft],
        moves: usize,
        budget: Budget,
        mut after_each: impl FnMut(&Root, &Team<K>),
    ) {
        // The first rounds cost little, and put all the moves in order for the later ones.
        let cheap = (drafts.len() as u32 / 3).clamp(1, SORTING_DEPTH);
        for (round, &draft) in drafts.iter().enumerate() {
            team.limit(if round == 0 {
                Budget::default()
            } else {
                budget
            });
            let finished = if moves >= self.candidates.len() || draft.depth <= cheap {
                self.candidates
                    .iter_mut()
                    .try_for_each(|candidate| candidate.appraise(team, draft))
            } else {
                (0..moves)
                    .try_for_each(|place| find_best(&mut self.candidates[place..], team, draft))
            };
            let valued = if draft.depth <= cheap {
                usize::MAX
            } else {
                moves
            }
            .min(self.candidates.len());
            self.candidates[..valued]
                .sort_by_key(|candidate| Reverse(candidate.value + candidate.bias));
            if finished.is_none() {
                break;
            }
            self.depth = draft.depth;
            after_each(self, team);
        }
    }
}

/// Brings the best move to the front; `None` if the search had to end first.
fn find_best<K: Kernel>(
    candidates: &mut [Candidate],
    team: &mut Team<K>,
    draft: Draft,
) -> Option<()> {
    candidates[0].appraise(team, draft)?;
    for index in 1..candidates.len() {
        let (best, rival) = (&candidates[0], &candidates[index]);
        let bar = (best.value + best.bias - rival.bias).clamp(-INFINITY, WIPEOUT);
        let bound = rival.search(team, draft, bar, bar + 1)?;
        candidates[index].record(bound, draft);
        candidates[index].exact = false;
        if bound > bar {
            candidates[..=index].rotate_right(1);
            candidates[0].appraise(team, draft)?;
            if candidates[0].value < bar {
                candidates.swap(0, 1);
            }
        }
    }
    Some(())
}
