//! The computer's moves and hints. It thinks off the main thread, in a task that is polled.

mod hint;
mod job;
mod opponent;

use bevy::prelude::*;
use tabuleiro_worker::Worker;

pub use hint::Hint;
pub use job::Job;
pub use opponent::Thinking;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Brain(Worker::new()));
    app.add_plugins((hint::plugin, opponent::plugin));
}

/// The worker that plays and gives hints. It does one job at a time.
#[derive(Resource, Deref)]
pub struct Brain(Worker);
