//! The computer's moves and hints. It thinks off the main thread, in a task that is polled.

mod hint;
mod job;
mod opponent;

use bevy::prelude::*;
use tabuleiro_rules::{Actor, Position, Rules, Seat, backgammon};
use tabuleiro_worker::Worker;

use crate::session::Session;

pub use hint::Hint;
pub use job::Job;
#[cfg(not(target_arch = "wasm32"))]
pub use opponent::Thinking;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Brain(Worker::new()));
    app.add_plugins((hint::plugin, opponent::plugin));
}

/// The worker that plays, gives hints and values a position's moves. It does one job at a time.
#[derive(Resource, Deref)]
pub struct Brain(Worker);

/// The seat that has a choice to make, which a forced pass and the pause between games are not.
pub fn seat_to_choose(session: &Session) -> Option<Seat> {
    let idle = match session.position() {
        Position::Disc(position) => position.must_pass(),
        Position::Backgammon(position) => position.phase() == backgammon::Phase::BetweenGames,
    };
    match session.position().actor()? {
        Actor::Seat(seat) if !idle && session.purpose.is_free_play() => Some(seat),
        _ => None,
    }
}
