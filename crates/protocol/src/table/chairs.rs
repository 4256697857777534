//! Who sits where, and whom the table waits for.

use tabuleiro_referee::Due;
use tabuleiro_rules::Seat;

use super::{Stage, Table};
use crate::Deed;
use crate::dice::rollers;

impl Table {
    /// The seat that a chair plays.
    pub fn seat_of(&self, chair: usize) -> Seat {
        Seat::ALL[(chair ^ usize::from(self.is_swapped)) % Seat::ALL.len()]
    }

    /// The chair that plays a seat.
    pub fn chair_of(&self, seat: Seat) -> usize {
        seat.index() ^ usize::from(self.is_swapped)
    }

    /// Whether somebody has a chair.
    pub fn is_taken(&self, chair: usize) -> bool {
        self.chairs.get(chair).is_some_and(|it| it.is_taken)
    }

    /// The chair for the next to come: the first free one after the host's.
    pub fn free_chair(&self) -> Option<usize> {
        let mut round =
            (0..self.chairs.len()).map(|step| (self.host.unwrap_or(0) + step) % self.chairs.len());
        round.find(|&it| self.stage == Stage::Waiting && !self.is_taken(it))
    }

    /// The chairs without which play cannot go on. Between two games, any one of them will do.
    pub fn waits_for(&self) -> Vec<usize> {
        let all = 0..self.chairs.len();
        let uncommitted: Vec<_> = all.clone().filter(|&it| self.owes_commitment(it)).collect();
        match (self.stage, self.referee.due()) {
            (Stage::SettingUp(chair) | Stage::Choosing(chair), _) => vec![chair],
            (Stage::Waiting | Stage::Over(_), _) => Vec::new(),
            _ if !uncommitted.is_empty() => uncommitted,
            (_, Due::NextGame) => all.collect(),
            (_, Due::Roll) => {
                let mut rollers = rollers(self.game().position());
                rollers.retain(|&it| !self.chairs[it].has_rolled);
                rollers
            }
            (_, due) => Vec::from_iter(due.seat().map(|it| self.chair_of(it))),
        }
    }

    /// Whether a chair has yet to commit to its links.
    pub fn owes_commitment(&self, chair: usize) -> bool {
        self.terms.has_dice()
            && self.ending().is_none()
            && self.is_taken(chair)
            && !self.dice.seats[chair].is_committed()
    }

    pub(super) fn is_committed(&self) -> bool {
        !(0..self.chairs.len()).any(|it| self.owes_commitment(it))
    }

    /// Whether the dice wait for a chair's link, and its player has nothing to decide first.
    pub fn owes_roll(&self, chair: usize) -> bool {
        self.referee.due() == Due::Roll && self.is_committed() && self.waits_for().contains(&chair)
    }

    /// Whether a deed that was decided after so many entries has been done already, or is too late.
    pub fn is_stale(&self, chair: usize, after: u32, deed: &Deed) -> bool {
        self.chairs.get(chair).is_none_or(|it| it.acted > after)
            || deed.is_turn() && self.turned > after
    }
}
