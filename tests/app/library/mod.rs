//! The library, files from elsewhere, sharing, and positions that are set up.

mod benchmark;
mod books;
mod files;
mod setting_up;
mod sharing;
mod stored;
mod viewing;

use bevy::prelude::*;
use tabuleiro_platform::Store;
use tabuleiro_rules::{Game, Rules};

use super::driver::{Driver, new_session};
use super::hands::Hand;
use crate::base::Stored;
use crate::features::game_list::{Key, Listing};
use crate::play::{Player, Session};
use crate::ui::Focus;
use crate::ui::clipboard::Pasted;

/// The shortest game of Reversi, which Black wins 13–0.
const WIPEOUT: &str = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

/// Stores a game, without the standing that an autosave would note.
fn keep(store: &Store, id: u64, players: &[Player], game: Game) {
    let mut session = new_session(game.setup().clone(), players.to_vec());
    let mut papers = session.papers().clone();
    papers.record.game = game;
    (session.id, session.referee) = (id, papers.into());
    store.write(&Session::key(id), &session.to_json()).unwrap();
}

/// Text as Windows PowerShell saves it.
fn utf16(text: &str) -> Vec<u8> {
    let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}

fn game(name: &str, moves: &str) -> Game {
    let mut game = Game::new(name.parse().unwrap());
    game.play_text(moves).unwrap();
    game
}

/// A game after so many actions, or at its end, chosen by a fixed rule.
fn playout(name: &str, length: usize) -> Game {
    let mut game = game(name, "");
    while game.position().outcome().is_none() && game.ply() < length {
        let mut actions = game.position().legal_actions();
        actions.retain(|action| action.to_string() != "double");
        game.play(actions[game.ply() * 7 % actions.len()]).unwrap();
    }
    game
}

impl Driver {
    pub(crate) fn choose_all(&mut self, hand: Hand, labels: &[&str]) {
        labels.iter().for_each(|label| self.choose(hand, label));
    }

    pub(crate) fn open_library(&mut self, hand: Hand) {
        self.choose(hand, "Library");
        self.await_list::<u64>();
    }

    fn await_list<K: Key>(&mut self) {
        self.await_saving();
        self.until("the list", |driver| {
            !driver.resource::<Listing<K>>().is_reading()
        });
        self.frames(3);
    }

    /// The titles of the games on the page.
    fn listed(&mut self) -> Vec<String> {
        let labels = self.widgets().0.into_iter().map(|widget| widget.label);
        labels
            .filter(|label| label.contains(" – ") || label.starts_with("Game "))
            .collect()
    }

    /// Does something that ends in another game, a page or a notice, and waits for that.
    fn await_answer(&mut self, act: impl FnOnce(&mut Driver)) {
        let state = |driver: &Driver| {
            let page = driver.resource::<Focus>().page();
            (
                driver.session().id,
                page,
                driver
                    .told()
                    .iter()
                    .filter(|text| !text.starts_with("Reading"))
                    .count(),
            )
        };
        let before = state(self);
        act(self);
        self.until("an answer", |driver| state(driver) != before);
        self.frames(3);
    }

    fn open_row(&mut self, hand: Hand, title: &str) {
        self.await_answer(|driver| driver.choose(hand, title));
    }

    pub(crate) fn paste_game(&mut self, text: &str) {
        self.await_answer(|driver| {
            _ = driver
                .app
                .world_mut()
                .write_message(Pasted(text.to_owned()))
        });
    }

    fn is_borrowed(&self) -> bool {
        self.session().is_borrowed()
    }
}
