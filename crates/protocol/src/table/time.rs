//! The clocks and the deadlines. All times are the server's, in milliseconds.

use std::time::Duration;

use tabuleiro_referee::{Due, Reading};
use tabuleiro_rules::Side;

use super::{Ending, NOW, Stage, Table, require};
use crate::{Clock, Sitter, Why, limits};

impl Table {
    /// The side whose time runs. Unlike at one table, that is also a side that owes a link or an
    /// answer, which could otherwise stall for ever.
    pub fn on_clock(&self) -> Option<Side> {
        let runs = self.is_under_way()
            && self.terms.clock != Clock::None
            && self.referee.due() != Due::NextGame;
        let chair = *self.waits_for().first().filter(|_| runs)?;
        Some(self.seat_of(chair).side())
    }

    /// How long the present wait has lasted.
    pub fn waited(&self, now: u64) -> u64 {
        now.saturating_sub(self.began)
    }

    /// What the clocks show, if there are any.
    pub fn reading(&self, now: u64) -> Option<Reading> {
        let full = match self.terms.clock {
            Clock::Days(days) => Reading([u32::from(days) * limits::DAY as u32; 2], 0),
            _ => self.referee.reading(NOW)?,
        };
        let waited = Duration::from_millis(self.waited(now));
        Some(
            self.on_clock()
                .map_or(full, |side| full.after(side, waited)),
        )
    }

    pub(super) fn charge(&mut self, until: u64) {
        if let Some(side) = self.on_clock() {
            self.referee
                .debit(side, Duration::from_millis(self.waited(until)));
        }
    }

    /// When a game from the lobby is called off for want of a first move.
    pub fn first_move_deadline(&self) -> Option<u64> {
        let allowed = match (self.stage, self.terms.clock) {
            _ if !self.terms.lobby || self.is_under_way() => return None,
            (Stage::Waiting | Stage::Over(_), _) => return None,
            (_, Clock::Days(days)) => u64::from(days) * limits::DAY,
            (Stage::SettingUp(_) | Stage::Choosing(_), _) => limits::SET_UP,
            (Stage::Playing, _) => limits::FIRST_MOVE,
        };
        Some(self.began.saturating_add(allowed))
    }

    /// From when on the awaited deed is too late.
    pub(super) fn deadline(&self) -> Option<u64> {
        let allowed = match self.on_clock().zip(self.reading(self.began)) {
            _ if self.ending().is_some() => return None,
            Some((side, reading)) => u64::from(reading.left(side)) + u64::from(reading.1),
            None => limits::IDLE,
        };
        self.first_move_deadline()
            .or(Some(self.began.saturating_add(allowed)))
    }

    /// When the server ends play, having waited for a deed that may be on its way.
    pub fn expiry(&self) -> Option<u64> {
        Some(self.deadline()?.saturating_add(limits::LAG.into()))
    }

    pub(super) fn expire(&mut self, at: u64) -> Result<(), Why> {
        require(self.deadline().is_some_and(|it| at >= it))?;
        match self.on_clock() {
            Some(side) => self.end(side, Ending::Time(side), at),
            None => self.stage = Stage::Over(Ending::Aborted),
        }
        Ok(())
    }

    pub(super) fn may_claim(&self, chair: usize) -> bool {
        matches!(self.terms.clock, Clock::Live(_))
            && self.on_clock() == Some(self.seat_of(chair).side().other())
    }

    /// From when on a chair may claim the win, if the mover has left.
    pub fn claim_from(&self, chair: usize, company: &[Option<Sitter>]) -> Option<u64> {
        let mover = *self.waits_for().first().filter(|_| self.may_claim(chair))?;
        Some(
            company
                .get(mover)?
                .as_ref()?
                .left?
                .saturating_add(limits::ABSENCE),
        )
    }
}
