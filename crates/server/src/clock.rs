//! The server's clock. It stands still while no process can reach the database, so that no game's
//! clock has to know of a restart or an outage.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicI64, AtomicU64};
use std::time::{SystemTime, UNIX_EPOCH};

/// Milliseconds between heartbeats.
pub(crate) const BEAT: u64 = 500;
/// A longer gap between two is downtime.
pub(crate) const GAP: u64 = 3 * BEAT;

/// Milliseconds since 1970.
pub(crate) fn date() -> u64 {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .map_or(0, |it| it.as_millis() as u64)
}

#[derive(Default)]
pub(crate) struct Clock {
    /// The date of the last heartbeat.
    alive: AtomicU64,
    down: AtomicI64,
}

impl Clock {
    pub(crate) fn now(&self) -> u64 {
        let date = date().min(self.alive.load(SeqCst) + GAP);
        date.saturating_add_signed(-self.down.load(SeqCst))
    }

    /// In this order, so that a reader in between never sees the time leap forward.
    pub(crate) fn set(&self, alive: u64, down: i64) {
        self.down.store(down, SeqCst);
        self.alive.store(alive, SeqCst);
    }

    /// Whether the database has answered lately.
    pub(crate) fn is_beating(&self) -> bool {
        date() < self.alive.load(SeqCst) + 3 * GAP
    }
}
