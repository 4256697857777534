//! Choosing a game and who plays it, and starting it.

mod catalogue;
mod choices;
mod options;
mod page;
mod picker;

use bevy::prelude::*;
use tabuleiro_rules::Setup;

pub use catalogue::{CATALOGUE, Entry};
pub use choices::{Choices, Starter};
pub use page::NEW_GAME;
pub use picker::{Pictures, list_games};

use crate::clocks;
use crate::schedule::Phase;
use crate::session::{Orders, Session};
use crate::storage::AddPreferences;
use crate::text::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_preferences::<Choices>("new-game.json")
        .add_message::<Rematch>();
    app.add_systems(Update, rematch.in_set(Phase::Decide));
    app.add_plugins((options::plugin, page::plugin, picker::plugin));
}

/// Asks for the game on the table to be played again.
#[derive(Message)]
pub struct Rematch;

/// The name of a game, without its options.
pub fn game_name(setup: &Setup) -> Phrase {
    phrase!(Entry::of(setup).title)
}

fn rematch(
    mut requests: MessageReader<Rematch>,
    session: Res<Session>,
    choices: Res<Choices>,
    mut orders: ResMut<Orders>,
) {
    if requests.read().count() > 0 {
        let (setup, mut players) = (session.game().setup(), session.players.clone());
        if choices.alternates(setup) {
            players
                .chunks_exact_mut(2)
                .for_each(|rivals| rivals.swap(0, 1));
        }
        let next = Session::new(setup.clone(), players);
        let next = choices::dealt(next, session.dealt > 0);
        orders.start(clocks::timed(next, clocks::control_of(&session)));
    }
}
