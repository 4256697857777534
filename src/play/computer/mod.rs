//! The computer's moves and hints. It thinks off the main thread, in a task that is polled.

mod hint;
mod opponent;

use bevy::prelude::*;
use tabuleiro_engine::Search;
use tabuleiro_worker::Worker;

use super::Opponent;

pub(crate) use hint::Hint;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use opponent::Thinking;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Brain {
        worker: Worker::new(),
        threads: tabuleiro_worker::cores(),
        effort: 1.0,
    });
    app.add_plugins((hint::plugin, opponent::plugin));
}

/// The worker that plays, gives hints and values a position's moves. It does one job at a time.
#[derive(Resource, Deref)]
pub(crate) struct Brain {
    #[deref]
    worker: Worker,
    /// For the computer's own choices. The coach keeps to one, as the command line does.
    pub threads: usize,
    /// The share of its level's budget that a choice may take.
    pub effort: f32,
}

impl Brain {
    /// How an opponent searches for a choice of its own.
    pub(crate) fn search(&self, opponent: Opponent, seed: u64) -> Search {
        let mut search = Search::new(opponent.level, seed);
        search.strength = opponent.strength;
        (search.threads, search.effort) = (self.threads, self.effort);
        search
    }
}
