//! The game on the table: plain data in one resource, changed by one system.

mod afar;
mod autosave;
mod desk;
mod file;
mod history;
mod names;
mod notes;
mod obey;
mod orders;
mod pace;
mod players;
mod purpose;

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use tabuleiro_referee::Referee;
use tabuleiro_rules::{Game, Position, Record, Setup, Side};
use web_time::{SystemTime, UNIX_EPOCH};

use crate::base::{Chance, phrase};
use notes::Notes;

pub(crate) use afar::{Afar, allows_help, is_afar};
pub(crate) use autosave::Shelf;
pub(crate) use names::{SideNames, Signature, name_in, named_record, others_turn, side_player};
pub(crate) use notes::Note;
pub(crate) use orders::{
    Change, Happened, Move, Order, Orders, Plays, Refused, Starts, Submitted, starts,
};
pub(crate) use pace::{HasSequel, HeldAt, Hold, Pace, ThinkingTime};
pub(crate) use players::{Added, Opponent, Player};
pub(crate) use purpose::{Purpose, in_free_play};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Session::backdrop())
        .init_state::<Purpose>();
    app.insert_resource(SideNames([phrase!("black"), phrase!("white")]));
    app.add_plugins((
        obey::plugin,
        autosave::plugin,
        desk::plugin,
        history::plugin,
        pace::plugin,
    ));
}

/// A game with its referee and those who play it. Only [`Orders`] change the one on the table.
#[derive(Resource, Clone, Debug, Deref, Serialize, Deserialize)]
#[serde(from = "file::File", into = "file::File")]
pub(crate) struct Session {
    /// The name of its file.
    pub id: u64,
    /// When it began, in seconds since 1970.
    pub started: u64,
    /// Who sits in each seat.
    pub players: Vec<Player>,
    /// How often a move was taken back.
    pub undos: u32,
    /// How many hints were given.
    pub hints: u32,
    /// How many plies were dealt, not chosen. Undo stops at them.
    pub dealt: usize,
    pub notes: Notes,
    #[deref]
    pub referee: Referee,
    /// The side from which the table is seen, where the players do not say.
    pub viewpoint: Option<Side>,
    /// Whether the player is stepping through the moves, which pauses the computer.
    browsing: bool,
    revision: u64,
}

/// Marks a game whose beginning was not played in it. It earns no points.
#[derive(Serialize, Deserialize)]
pub(crate) struct Borrowed(pub bool);

impl Note for Borrowed {
    const NAME: &'static str = "borrowed";
}

/// Whether the player has turned the board, to have the other side at the bottom.
#[derive(Serialize, Deserialize)]
pub(crate) struct Turned(pub bool);

impl Note for Turned {
    const NAME: &'static str = "turned";
}

impl Session {
    /// A new game, with its own seeds. Seats beyond `players` are taken by people.
    pub(crate) fn new(setup: Setup, players: Vec<Player>, chance: &mut Chance) -> Session {
        let mut session = Session::from_record(Game::new(setup).into(), players);
        session.referee.give_secret(chance.random());
        session.referee.set_seed(chance.random());
        session
    }

    /// A game that goes on from a record's cursor.
    pub(crate) fn from_record(record: Record, players: Vec<Player>) -> Session {
        Session {
            id: fresh_id(),
            started: tabuleiro_platform::unix_time(),
            players,
            undos: 0,
            hints: 0,
            dealt: 0,
            notes: default(),
            referee: Referee::new(record),
            viewpoint: None,
            browsing: false,
            revision: 0,
        }
    }

    /// The same game, to be saved in a file of its own.
    pub(crate) fn copy(self) -> Session {
        let id = fresh_id();
        Session { id, ..self }
    }

    fn backdrop() -> Session {
        let mut game = Game::new(Setup::default());
        let opening = game.play_text("f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4 b4 b3 g5 c3 b5 a5");
        debug_assert!(opening.is_ok());
        Session::from_record(game.into(), Vec::new())
    }

    pub(crate) fn record(&self) -> &Record {
        &self.papers().record
    }

    /// The position at the cursor.
    pub(crate) fn position(&self) -> &Position {
        self.game().position()
    }

    /// A number that changes whenever the position or the game does, and never comes back.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn is_browsing(&self) -> bool {
        self.browsing
    }

    pub(crate) fn is_borrowed(&self) -> bool {
        matches!(self.notes.get(), Some(Borrowed(true)))
    }

    pub(crate) fn is_turned(&self) -> bool {
        matches!(self.notes.get(), Some(Turned(true)))
    }

    /// Whether its first moves were dealt at random, not taken over from another game.
    pub(crate) fn has_random_opening(&self) -> bool {
        self.dealt > 0 && !self.is_borrowed()
    }

    /// A seed for a choice at the cursor, the same each time that the game gets here.
    pub(crate) fn seed_here(&self) -> u64 {
        u64::from(self.papers().seed) << 32 | self.game().ply() as u64
    }
}

/// The time in microseconds, which fits the integers of JavaScript, and is later than the last id.
fn fresh_id() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now = SystemTime::now().duration_since(UNIX_EPOCH);
    LAST.fetch_max(now.map_or(0, |it| it.as_micros() as u64), Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed)
}
