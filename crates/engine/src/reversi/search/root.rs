//! The moves of the position that was asked about, searched again at each draft.

use std::cmp::Reverse;

use tabuleiro_rules::disc::Bitboard;

use super::table::Key;
use super::{Budget, Draft, INFINITY, Team};
use crate::reversi::eval::{DISC, Node, WIPEOUT};
use crate::reversi::kernel::Kernel;
use crate::reversi::squares::{NO_MOVE, empties};

/// A move, and what is known of it so far.
pub struct Candidate {
    /// [`NO_MOVE`] for a pass.
    pub square: u32,
    pub next: Node,
    /// For the side that plays it. [`Root::find_best`] gives only a bound for all but the best.
    pub value: i32,
    /// How much more the player likes it than it deserves.
    pub bias: i32,
    /// The value is the result of perfect play.
    pub exact: bool,
}

impl Candidate {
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
        let mut guess = self.value;
        if ending {
            // Games end with even margins, so this window holds exactly one.
            guess = (guess + DISC).div_euclid(2 * DISC) * 2 * DISC;
        }
        let (mut below, mut above) = (DISC, DISC);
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
        self.value = guess;
        self.exact = ending && draft.certainty == Draft::CERTAIN;
        Some(())
    }

    /// The play that the table expects after this move.
    pub fn line<K: Kernel>(&self, team: &Team<K>) -> Vec<u32> {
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
pub struct Root {
    pub candidates: Vec<Candidate>,
}

impl Root {
    /// Every legal move of a game that is not over, or else the pass.
    pub fn new(node: &Node) -> Root {
        let candidate = |square, next| Candidate {
            square,
            next,
            value: 0,
            bias: 0,
            exact: false,
        };
        let mut candidates: Vec<_> = Bitboard::indices(node.board.moves())
            .map(|square| candidate(square, node.play(square, node.board.flips(square))))
            .collect();
        if candidates.is_empty() {
            candidates.push(candidate(NO_MOVE, node.pass()));
        }
        Root { candidates }
    }

    /// Searches at each draft in turn while the budget lasts. The first is always finished.
    pub fn deepen<K: Kernel>(
        &mut self,
        team: &mut Team<K>,
        drafts: &[Draft],
        every_move: bool,
        budget: Budget,
    ) {
        for (round, &draft) in drafts.iter().enumerate() {
            team.limit(if round == 0 {
                Budget::default()
            } else {
                budget
            });
            // The first rounds cost little, and put all the moves in order for the later ones.
            let finished = if every_move || draft.depth <= (drafts.len() as u32 / 3).max(1) {
                self.rank(team, draft)
            } else {
                self.find_best(team, draft)
            };
            if finished.is_none() {
                break;
            }
        }
    }

    /// Values every move and sorts them; `None` if the search had to end first.
    fn rank<K: Kernel>(&mut self, team: &mut Team<K>, draft: Draft) -> Option<()> {
        let finished = self.candidates.iter_mut().try_for_each(|candidate| {
            if draft.depth > 1 || empties(candidate.next.board) <= 1 {
                return candidate.appraise(team, draft);
            }
            candidate.value = candidate.search(team, draft, -INFINITY, INFINITY)?;
            Some(())
        });
        self.candidates
            .sort_by_key(|candidate| Reverse(candidate.value + candidate.bias));
        finished
    }

    /// Brings the best move to the front; `None` if the search had to end first.
    fn find_best<K: Kernel>(&mut self, team: &mut Team<K>, draft: Draft) -> Option<()> {
        self.candidates[0].appraise(team, draft)?;
        for index in 1..self.candidates.len() {
            let (best, rival) = (&self.candidates[0], &self.candidates[index]);
            let bar = (best.value + best.bias - rival.bias).clamp(-INFINITY, WIPEOUT);
            let bound = rival.search(team, draft, bar, bar + 1)?;
            self.candidates[index].value = bound;
            self.candidates[index].exact = false;
            if bound > bar {
                self.candidates[..=index].rotate_right(1);
                self.candidates[0].appraise(team, draft)?;
                if self.candidates[0].value < bar {
                    self.candidates.swap(0, 1);
                }
            }
        }
        Some(())
    }
}
