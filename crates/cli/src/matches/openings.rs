//! Where the games of a match start.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::Path;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use tabuleiro_engine::{Engine, Level, Search, Stop};
use tabuleiro_rules::{Action, Game, Rules, Setup, formats};

use crate::{Result, files};

/// The random plies that open a disc game: one more whenever the shorter openings run out.
const RANDOM_PLIES: RangeInclusive<usize> = 4..=12;

/// An opening that leaves a side this many discs ahead says little about the players.
const LOPSIDED: f32 = 8.0;

/// So many draws in a row without a new, fair opening mean that those of this length have run out.
const DRAWS: usize = 50;

/// A supply of openings, one for each pair of games.
pub(super) struct Openings {
    /// Those that were read, or have been drawn. When no more can be, they are played again.
    listed: Vec<(Setup, Vec<String>)>,
    used: usize,
    lottery: Option<Lottery>,
}

/// Draws openings that are fair and new.
struct Lottery {
    setup: Setup,
    plies: usize,
    /// Fair or not: judging one costs a search, so none is judged twice.
    seen: HashSet<String>,
}

#[derive(Debug, thiserror::Error)]
enum OpeningError {
    #[error("opening {0} is of {1}, not of the match's game")]
    OtherGame(usize, String),
    #[error("opening {0} is a finished game")]
    Finished(usize),
}

impl Openings {
    pub(super) fn random(setup: &Setup) -> Openings {
        // Backgammon's dice vary its games by themselves.
        let lottery = setup.as_disc().map(|_| Lottery {
            setup: setup.clone(),
            plies: *RANDOM_PLIES.start(),
            seen: HashSet::new(),
        });
        Openings {
            listed: vec![(setup.clone(), Vec::new())],
            used: 0,
            lottery,
        }
    }

    /// The games of a file in a random order, and again from the first when they run out.
    pub(super) fn read(path: &Path, setup: &Setup, rng: &mut ChaCha8Rng) -> Result<Openings> {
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
        Ok(Openings {
            listed: openings,
            used: 0,
            lottery: None,
        })
    }

    pub(super) fn next(&mut self, rng: &mut ChaCha8Rng) -> Result<Game> {
        if let Some(game) = self.lottery.as_mut().and_then(|lottery| lottery.draw(rng)) {
            // The bare start is listed only for want of any other opening.
            self.listed.truncate(self.used);
            self.listed.push((game.setup().clone(), game.tokens()));
        }
        let (setup, tokens) = &self.listed[self.used % self.listed.len()];
        self.used += 1;
        let mut game = Game::new(setup.clone());
        game.play_tokens(tokens)?;
        Ok(game)
    }
}

impl Lottery {
    /// `None` once the openings of every length have run out, as on a tiny map.
    fn draw(&mut self, rng: &mut ChaCha8Rng) -> Option<Game> {
        while RANDOM_PLIES.contains(&self.plies) {
            let mut drawn = (0..DRAWS).filter_map(|_| random_opening(&self.setup, self.plies, rng));
            if let Some(game) = drawn.find(|game| self.seen.insert(game.to_text()) && is_fair(game))
            {
                return Some(game);
            }
            self.plies += 1;
        }
        None
    }
}

/// `None` if the game ends too soon.
fn random_opening(setup: &Setup, plies: usize, rng: &mut ChaCha8Rng) -> Option<Game> {
    let mut game = Game::new(setup.clone());
    for _ in 0..plies {
        let legal = game.position().legal_actions();
        let action = roll(&game, rng).or_else(|| legal.choose(rng).copied())?;
        game.play(action).ok()?;
    }
    Some(game)
}

/// Whether the game is still open. In Dominio a random opening often loses every disc at once.
fn is_fair(game: &Game) -> bool {
    let mut search = Search::new(Level::Hard, 0);
    search.effort = 0.02;
    let ranking = Engine::new(1 << 20).rank(game.position(), &search, &Stop::default());
    let best = ranking.iter().flatten().next();
    best.is_some_and(|best| !best.exact && best.value.abs() < LOPSIDED)
}

/// A roll at its true odds, if the dice are to fall.
pub(super) fn roll(game: &Game, rng: &mut ChaCha8Rng) -> Option<Action> {
    let chances = game.position().chances();
    let (roll, _) = chances.choose_weighted(rng, |&(_, weight)| weight).ok()?;
    Some(*roll)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    fn draw(setup: &Setup, count: usize) -> Vec<Game> {
        let (mut openings, mut rng) = (Openings::random(setup), ChaCha8Rng::seed_from_u64(0));
        (0..count)
            .map(|_| openings.next(&mut rng).unwrap())
            .collect()
    }

    #[test]
    fn openings_grow_longer_instead_of_repeating() {
        // Reversi has 244 openings of four plies.
        let games = draw(&Setup::default(), 300);
        assert_eq!([games[0].ply(), games[299].ply()], [4, 5]);
        assert_eq!(
            games
                .iter()
                .map(Game::to_text)
                .collect::<HashSet<_>>()
                .len(),
            300
        );
    }

    #[test]
    fn a_game_too_short_for_any_opening_is_played_from_its_start() {
        let ending = format!("XO-{} X", "X".repeat(61)).parse().unwrap();
        let setup = tabuleiro_rules::disc::Setup::default()
            .with_start(ending)
            .unwrap();
        assert!(draw(&setup.into(), 3).iter().all(|game| game.ply() == 0));
    }
}
