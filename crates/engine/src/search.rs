//! What a search may spend, and how to cancel it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Level;

/// How to search one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Search {
    /// How well to play.
    pub level: Level,
    /// Decides between equal moves, and where a weak level errs.
    pub seed: u64,
    /// The most threads to use. Only one thread repeats exactly from a seed.
    pub threads: usize,
    /// A cap on the time. When it runs out, the best action so far is given.
    pub time: Option<Duration>,
    /// Reversi's slider, from 0 (Easy) to 100 (Master). It replaces the level.
    pub strength: Option<u8>,
    /// The share of the level's budget to spend.
    pub effort: f32,
}

impl Search {
    /// The level's whole budget, on one thread, with no cap on the time.
    pub const fn new(level: Level, seed: u64) -> Search {
        Search {
            level,
            seed,
            threads: 1,
            time: None,
            strength: None,
            effort: 1.0,
        }
    }
}

impl Default for Search {
    fn default() -> Self {
        Search::new(Level::Hard, 0)
    }
}

/// A flag that cancels a search from another thread. Its clones share it.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Makes every search that holds this flag end with [`EngineError::Stopped`](crate::EngineError::Stopped).
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Stop::stop`] has been called.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
