//! The game on the table: plain data in one resource, changed by one system.

mod autosave;
mod history;
mod orders;
mod pace;
mod players;

use std::collections::BTreeMap;

use bevy::prelude::*;
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tabuleiro_rules::backgammon::FairDice;
use tabuleiro_rules::{Action, Game, Position, Record, Rules, Setup, Side};

pub use autosave::Shelf;
pub use orders::{Happened, Order, Orders, Plays, Starts};
pub use pace::{Hold, Pace};
pub use players::{Opponent, Player};

use crate::schedule::Phase;
use crate::storage::Stored;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Orders>().add_message::<Happened>();
    app.insert_resource(Session::backdrop());
    app.add_systems(Update, orders::apply_orders.in_set(Phase::Apply));
    app.add_plugins((autosave::plugin, history::plugin, pace::plugin));
}

/// Why a game is on the table. Only play is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Play,
    /// A game from elsewhere, in which any move may be tried.
    Analysis,
    /// A step of a lesson, or a puzzle.
    Lesson,
    /// A map or a position that is being set up.
    Editor,
    /// A position to look at behind the main menu.
    Backdrop,
}

impl Purpose {
    /// Whether the moves are the player's own to take back, step through and get hints for.
    pub fn is_free_play(self) -> bool {
        matches!(self, Purpose::Play | Purpose::Analysis)
    }
}

/// A game with those who play it. Only [`Orders`] change the one on the table.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Session {
    /// The name of its file.
    pub id: u64,
    /// When it began, in seconds since 1970.
    pub started: u64,
    /// Who sits in each seat.
    pub players: Vec<Player>,
    /// What the computer's choices follow from.
    pub seed: u32,
    /// How often a move was taken back.
    pub undos: u32,
    /// How many hints were given.
    pub hints: u32,
    /// How many plies were dealt, not chosen. Undo stops at them.
    #[serde(default)]
    pub dealt: usize,
    /// What features keep with the game, each under its own name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    notes: BTreeMap<String, Value>,
    pub record: Record,
    #[serde(skip)]
    pub purpose: Purpose,
    /// The side from which the table is seen, where the players do not say.
    #[serde(skip)]
    pub viewpoint: Option<Side>,
    /// Whether the player is stepping through the moves, which pauses the computer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    browsing: bool,
    #[serde(skip)]
    revision: u64,
    #[serde(skip)]
    refused: Option<Action>,
}

impl Stored for Session {
    const FORMAT: &'static str = "tabuleiro-save";

    fn holds_newer(file: &Value) -> bool {
        file["record"]["version"].as_u64() > Some(Record::VERSION)
    }
}

/// What a feature keeps with a game.
pub trait Note: Serialize + DeserializeOwned + Default {
    /// Its name in the save file.
    const NAME: &'static str;
}

impl Session {
    /// A new game. Seats beyond `players` are taken by people.
    pub fn new(setup: Setup, players: Vec<Player>) -> Session {
        let dice = setup
            .as_backgammon()
            .map(|_| FairDice::new(fresh_rng().random()));
        let mut record = Record::from(Game::new(setup));
        record.dice = dice;
        Session::from_record(record, players)
    }

    /// A game that goes on from a record's cursor.
    pub fn from_record(record: Record, players: Vec<Player>) -> Session {
        let started = tabuleiro_platform::unix_time();
        Session {
            id: fresh_id(),
            started,
            players,
            seed: fresh_rng().random(),
            undos: 0,
            hints: 0,
            notes: default(),
            record,
            purpose: Purpose::Play,
            viewpoint: None,
            browsing: false,
            revision: 0,
            refused: None,
            dealt: 0,
        }
    }

    pub fn with_purpose(self, purpose: Purpose) -> Session {
        Session { purpose, ..self }
    }

    /// The same game, to be saved in a file of its own.
    pub fn copy(self) -> Session {
        Session {
            id: fresh_id(),
            ..self
        }
    }

    fn backdrop() -> Session {
        let mut game = Game::new(Setup::default());
        let opening = game.play_text("f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4 b4 b3 g5 c3 b5 a5");
        debug_assert!(opening.is_ok());
        Session::from_record(game.into(), Vec::new()).with_purpose(Purpose::Backdrop)
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    /// The position at the cursor.
    pub fn position(&self) -> &Position {
        self.game().position()
    }

    /// Whether the game is over at the end of its current line.
    pub fn is_finished(&self) -> bool {
        self.game().position_at(usize::MAX).outcome().is_some()
    }

    /// A number that changes whenever the position or the game does, and never comes back.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The action that the last [`Happened::Refused`] was about.
    pub fn refused(&self) -> Option<Action> {
        self.refused
    }

    pub fn is_browsing(&self) -> bool {
        self.browsing
    }

    /// A seed for a choice at the cursor, the same each time that the game gets here.
    pub fn seed_here(&self) -> u64 {
        u64::from(self.seed) << 32 | self.game().ply() as u64
    }

    /// A feature's note, or its default if there is none.
    pub fn note<T: Note>(&self) -> T {
        self.notes
            .get(T::NAME)
            .and_then(|note| T::deserialize(note).ok())
            .unwrap_or_default()
    }

    pub fn set_note<T: Note>(&mut self, note: &T) {
        self.notes.insert(
            T::NAME.to_owned(),
            serde_json::to_value(note).unwrap_or_default(),
        );
    }
}

/// A generator seeded by the system, for what nobody may foresee.
#[cfg(not(test))]
pub fn fresh_rng() -> ChaCha12Rng {
    ChaCha12Rng::try_from_rng(&mut rand::rngs::SysRng)
        .expect("every supported system has a source of randomness")
}

#[cfg(test)]
thread_local!(static DRAWN: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });

/// Each test meets the same dice and the same opponents in every run.
#[cfg(test)]
pub fn fresh_rng() -> ChaCha12Rng {
    ChaCha12Rng::seed_from_u64(DRAWN.replace(DRAWN.get() + 1))
}

/// An id that sorts by time, and fits the integers of JavaScript.
fn fresh_id() -> u64 {
    #[cfg(not(test))]
    let within_second = fresh_rng().random_range(0..1_000_000);
    // In the order of their making, wherever the seconds fall.
    #[cfg(test)]
    let within_second = DRAWN.replace(DRAWN.get() + 1);
    tabuleiro_platform::unix_time() * 1_000_000 + within_second
}
