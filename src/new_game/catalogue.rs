//! The games on offer.

use tabuleiro_rules::{Game, Rules, Setup};

use crate::text::{Phrase, phrase};

/// A game in the picker. Its messages are `game-NAME`, `about-NAME` and `inventor-NAME`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// The id of the message with its name.
    pub title: &'static str,
    /// How many actions into a game its picture is taken.
    plies: usize,
}

const fn entry(title: &'static str, plies: usize) -> Entry {
    Entry { title, plies }
}

pub const CATALOGUE: [Entry; 10] = [
    entry("game-reversi", 20),
    entry("game-backgammon", 0),
    entry("game-yin-yang", 10),
    entry("game-desdemona", 18),
    entry("game-immutables", 14),
    entry("game-mapello", 8),
    entry("game-black-hole", 14),
    entry("game-campana", 30),
    entry("game-dominio", 20),
    entry("game-acoso", 60),
];

impl Entry {
    pub fn of(setup: &Setup) -> Entry {
        let name = setup
            .as_disc()
            .map_or("backgammon", |it| it.variant().name());
        let found = CATALOGUE.into_iter().find(|entry| entry.name() == name);
        found.unwrap_or(CATALOGUE[0])
    }

    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        self.title.trim_start_matches("game-")
    }

    /// The game without options.
    pub fn setup(self) -> Setup {
        self.name().parse().unwrap_or_default()
    }

    /// What makes it different.
    pub fn about(self) -> Phrase {
        phrase!(format!("about-{}", self.name()))
    }

    pub fn inventor(self) -> Phrase {
        phrase!(format!("inventor-{}", self.name()))
    }

    /// A game under way, the same every time.
    pub fn sample(self) -> Game {
        let mut game = Game::new(self.setup());
        for ply in 0..self.plies {
            let mut legal = game.position().legal_actions();
            legal.retain(|action| {
                let mut after = game.position().clone();
                after.apply(action).is_ok() && after.outcome().is_none()
            });
            let arbitrary = (ply * ply * 7 + ply * 3 + 5) / 3 % legal.len().max(1);
            if legal
                .get(arbitrary)
                .is_none_or(|&it| game.play(it).is_err())
            {
                break;
            }
        }
        game
    }
}
