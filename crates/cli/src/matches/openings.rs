//! Where the games of a match start.

use std::collections::HashSet;
use std::path::Path;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use tabuleiro_engine::{Engine, Level, Search, Stop};
use tabuleiro_rules::{Action, Game, Rules, Setup, formats};

use crate::{Result, files};

/// The random plies that open a disc game. Backgammon's dice vary its games by themselves.
const RANDOM_PLIES: usize = 4;

/// An opening that leaves a side this many discs ahead says little about the players.
const LOPSIDED: f32 = 8.0;

/// How often to draw before a repeated or finished opening has to do, as on a tiny map.
const DRAWS: usize = 50;

/// A supply of openings, one for each pair of games.
pub enum Openings {
    Random {
        setup: Setup,
        used: HashSet<String>,
    },
    Listed {
        openings: Vec<(Setup, Vec<String>)>,
        used: usize,
    },
}

#[derive(Debug, thiserror::Error)]
enum OpeningError {
    #[error("opening {0} is of {1}, not of the match's game")]
    OtherGame(usize, String),
    #[error("opening {0} is a finished game")]
    Finished(usize),
}

impl Openings {
    pub fn random(setup: &Setup) -> Openings {
        Openings::Random {
            setup: setup.clone(),
            used: HashSet::new(),
        }
    }

    /// The games of a file in a random order, and again from the first when they run out.
    pub fn read(path: &Path, setup: &Setup, rng: &mut ChaCha8Rng) -> Result<Openings> {
        let opening = |(entry, number): (formats::Entry, usize)| -> Result<_> {
            let game = entry?.game;
            if game.setup().name() != setup.name() {
                return Err(OpeningError::OtherGame(number, game.setup().name()).into());
            }
            if game.position().outcome().is_some() {
                return Err(OpeningError::Finished(number).into());
            }
            Ok((game.setup().clone(), game.tokens()))
        };
        let bytes = files::read(path)?;
        let openings: Result<Vec<_>> = match formats::GameFile::open_as(&bytes, setup) {
            Ok(file) => file.entries().zip(1..).map(opening).collect(),
            Err(error) => Err(error.into()),
        };
        let mut openings = openings.map_err(|error| format!("{}: {error}", path.display()))?;
        openings.shuffle(rng);
        Ok(Openings::Listed { openings, used: 0 })
    }

    pub fn next(&mut self, rng: &mut ChaCha8Rng) -> Result<Game> {
        match self {
            Openings::Listed { openings, used } => {
                let (setup, tokens) = &openings[*used % openings.len()];
                *used += 1;
                let mut game = Game::new(setup.clone());
                game.play_tokens(tokens)?;
                Ok(game)
            }
            Openings::Random {
                setup: setup @ Setup::Disc(_),
                used,
            } => {
                let mut opening = Game::new(setup.clone());
                for _ in 0..DRAWS {
                    if let Some(drawn) = random_opening(setup, rng) {
                        opening = drawn;
                        if used.insert(opening.to_text()) {
                            break;
                        }
                    }
                }
                Ok(opening)
            }
            Openings::Random { setup, .. } => Ok(Game::new(setup.clone())),
        }
    }
}

/// `None` if the random moves end the game, or all but decide it.
fn random_opening(setup: &Setup, rng: &mut ChaCha8Rng) -> Option<Game> {
    let mut game = Game::new(setup.clone());
    for _ in 0..RANDOM_PLIES {
        let legal = game.position().legal_actions();
        let action = roll(&game, rng).or_else(|| legal.choose(rng).copied())?;
        game.play(action).ok()?;
    }
    // In Dominio a random opening often loses every disc on the next move.
    let mut search = Search::new(Level::Hard, 0);
    search.effort = 0.02;
    let ranking = Engine::new(1 << 20)
        .rank(game.position(), &search, &Stop::default())
        .ok()?;
    let best = ranking.first()?;
    (!best.exact && best.value.abs() < LOPSIDED).then_some(game)
}

/// A roll at its true odds, if the dice are to fall.
pub fn roll(game: &Game, rng: &mut ChaCha8Rng) -> Option<Action> {
    let chances = game.position().chances();
    let (roll, _) = chances.choose_weighted(rng, |&(_, weight)| weight).ok()?;
    Some(*roll)
}
