//! The games on offer.

use tabuleiro_rules::disc::GameOption;
use tabuleiro_rules::{Game, Rules, Setup};

use crate::base::{Phrase, phrase};
use crate::ui::Page;

/// A game in the picker. Its messages are `game-NAME`, `about-NAME` and `inventor-NAME`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    /// The id of the message with its name.
    pub title: &'static str,
    /// How many actions into a game its picture is taken.
    plies: usize,
    /// Whether the players say who starts, and not the dice.
    pub has_starter: bool,
    /// Whether it has the strength slider and the openings of classic Reversi.
    pub is_classic: bool,
}

const fn entry(title: &'static str, plies: usize) -> Entry {
    Entry {
        title,
        plies,
        has_starter: true,
        is_classic: false,
    }
}

pub(crate) const CATALOGUE: [Entry; 10] = [
    Entry {
        is_classic: true,
        ..entry("game-reversi", 20)
    },
    Entry {
        has_starter: false,
        ..entry("game-backgammon", 0)
    },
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
    pub(crate) fn of(setup: &Setup) -> Entry {
        let name = setup.name();
        let found = (CATALOGUE.into_iter()).find(|it| name.split('+').next() == Some(it.name()));
        found.unwrap_or(CATALOGUE[0])
    }

    /// Its name in files and on the command line.
    pub(crate) fn name(self) -> &'static str {
        self.title.trim_start_matches("game-")
    }

    /// The game without options.
    pub(crate) fn setup(self) -> Setup {
        self.name().parse().unwrap_or_default()
    }

    pub(crate) fn rules_page(self) -> Page {
        Page::new(self.title).with_width(560.0)
    }

    /// What makes it different.
    pub(crate) fn about(self) -> Phrase {
        phrase!(format!("about-{}", self.name()))
    }

    pub(crate) fn inventor(self) -> Phrase {
        phrase!(format!("inventor-{}", self.name()))
    }

    /// A game under way, the same every time.
    pub(crate) fn sample(self) -> Game {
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

/// The name of a game, without its options.
pub(crate) fn game_name(setup: &Setup) -> Phrase {
    phrase!(Entry::of(setup).title)
}

/// Whether a game is classic Reversi from its usual start.
pub(crate) fn has_openings(setup: &Setup) -> bool {
    Entry::of(setup).is_classic
        && setup
            .as_disc()
            .is_some_and(|it| it.custom_start().is_none())
}

/// The options with which a disc game is played. Backgammon tells its terms itself.
pub(crate) fn option_names(setup: &Setup) -> Vec<Phrase> {
    let options = setup.as_disc().into_iter().flat_map(|it| it.options());
    let named =
        |option: &GameOption| match (option.name(), phrase!(format!("option-{}", option.name()))) {
            ("by-face" | "by-colour", value) => phrase!(
                "option-valued",
                option = phrase!("options-dominio"),
                value = value
            ),
            ("green" | "blue" | "yellow", value) => phrase!(
                "option-valued",
                option = phrase!("options-campana"),
                value = value
            ),
            (_, name) => name,
        };
    options.map(named).collect()
}
