//! Choosing a game and an opponent, and starting it.

mod page;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_engine::Level;
use tabuleiro_rules::{Rules, Seat, Setup};

pub use page::NEW_GAME;

use crate::schedule::Phase;
use crate::session::{Opponent, Orders, Player, Session, Shelf};
use crate::storage::{AddPreferences, Stored};
use crate::text::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_preferences::<Choices>("new-game.json")
        .add_message::<Rematch>();
    app.add_systems(Update, rematch.in_set(Phase::Decide));
    app.add_plugins(page::plugin);
}

/// Asks for the game on the table to be played again.
#[derive(Message)]
pub struct Rematch;

/// What was last chosen for a new game.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub setup: Setup,
    pub against_computer: bool,
    pub opponent: Opponent,
    pub starter: Starter,
}

/// Who takes the first seat against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Starter {
    You,
    Computer,
    Alternate,
}

impl Default for Choices {
    fn default() -> Self {
        Choices {
            setup: Setup::default(),
            against_computer: true,
            opponent: Level::Easy.into(),
            starter: Starter::You,
        }
    }
}

impl Stored for Choices {
    const FORMAT: &'static str = "tabuleiro-new-game";
}

impl Choices {
    /// A new game of this kind, with the chosen opponent.
    pub fn session(&self, setup: Setup, shelf: &Shelf) -> Session {
        let you_start = match self.starter {
            Starter::You => true,
            Starter::Computer => false,
            Starter::Alternate => shelf
                .latest()
                .is_none_or(|latest| latest.player(Seat::ALL[0]) != Player::Person),
        };
        let player = |seat: usize| match self.against_computer && seat != usize::from(!you_start) {
            true => Player::Computer(self.opponent),
            false => Player::Person,
        };
        let players = (0..setup.start().seats()).map(player).collect();
        Session::new(setup, players)
    }
}

/// The name of a game, without its options.
pub fn game_name(setup: &Setup) -> Phrase {
    phrase!(format!(
        "game-{}",
        setup
            .as_disc()
            .map_or("backgammon", |setup| setup.variant().name())
    ))
}

fn rematch(
    mut requests: MessageReader<Rematch>,
    session: Res<Session>,
    choices: Res<Choices>,
    mut orders: ResMut<Orders>,
) {
    if requests.read().count() > 0 {
        let mut players = session.players.clone();
        if choices.starter == Starter::Alternate {
            players
                .chunks_exact_mut(2)
                .for_each(|rivals| rivals.swap(0, 1));
        }
        orders.start(Session::new(session.game().setup().clone(), players));
    }
}
