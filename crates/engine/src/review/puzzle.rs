//! Puzzles: a player's own mistakes, and Reversi endgames with a single winning move.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use tabuleiro_rules::{Action, Game, Position, Record, Rules, Setup};

use super::decision::tokens_of_line;
use super::{Decision, Grade, after};
use crate::{Engine, EngineError, Level, Ranked, Search, Stop};

/// The random moves that make each puzzle's game a new one.
const OPENING_PLIES: usize = 8;

/// With fewer moves to choose from, a guess would too often be right.
const FEWEST_CHOICES: usize = 3;

/// A position in which the player is to find the move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The game up to the position.
    pub record: Record,
    /// The tokens of the actions that solve it, best first.
    pub solutions: Vec<String>,
    /// The best solution, and the play that follows it.
    pub line: Vec<String>,
    /// What the best solution is worth to the player.
    pub value: f32,
    /// The value is proven.
    pub exact: bool,
}

impl Puzzle {
    /// How many empty squares an endgame puzzle can have. More are harder.
    pub const EMPTIES: RangeInclusive<u8> = 4..=12;

    /// The puzzle of finding something better, if a decision of this game was a mistake or a blunder.
    pub fn from_mistake(game: &Game, decision: &Decision) -> Option<Puzzle> {
        Puzzle::from_error(game, decision).filter(|_| decision.grade >= Grade::Mistake)
    }

    /// The same for an inaccuracy too.
    pub fn from_error(game: &Game, decision: &Decision) -> Option<Puzzle> {
        Some(Puzzle {
            solutions: decision.good.clone(),
            line: decision.line.clone(),
            value: decision.value + decision.loss,
            exact: decision.exact,
            ..Puzzle::from_move(game, decision.ply).filter(|_| decision.grade.is_error())?
        })
    }

    /// The puzzle of recalling the action at a ply of a game's current line. It has no value.
    pub fn from_move(game: &Game, ply: usize) -> Option<Puzzle> {
        // A new game, so that neither its line nor its branches give the answer away.
        let mut before = Game::new(game.setup().clone());
        for step in game.line().get(..ply)? {
            before.play(*step.action()).ok()?;
        }
        let line = vec![game.line().get(ply)?.action().to_string()];
        Some(Puzzle {
            record: before.into(),
            solutions: line.clone(),
            line,
            value: 0.0,
            exact: false,
        })
    }

    /// The position to be solved.
    pub fn position(&self) -> &Position {
        self.record.game.position()
    }

    /// Whether an action is a solution; a checker play may take its steps in any order.
    pub fn is_solved_by(&self, action: &Action) -> bool {
        let position = self.position();
        let result_of = |token: &String| after(position, &position.parse_action(token).ok()?);
        after(position, action).is_some_and(|result| {
            self.solutions
                .iter()
                .filter_map(result_of)
                .any(|solved| solved == result)
        })
    }
}

impl Engine {
    /// A Reversi ending in which one move wins and every other is proven not to; the same for the
    /// same seed. `empties` is brought within [`Puzzle::EMPTIES`]. It needs no weights.
    ///
    /// # Errors
    ///
    /// The search was stopped.
    pub fn endgame_puzzle(
        &mut self,
        seed: u64,
        empties: u8,
        stop: &Stop,
    ) -> Result<Puzzle, EngineError> {
        let empties = empties.clamp(*Puzzle::EMPTIES.start(), *Puzzle::EMPTIES.end());
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        loop {
            let Some(game) = self.close_game(empties, &mut rng, stop)? else {
                continue;
            };
            let ranking = self.rank(game.position(), &Search::new(Level::Hard, 0), stop)?;
            let is_proven =
                ranking.len() >= FEWEST_CHOICES && ranking.iter().all(|ranked| ranked.exact);
            if is_proven && ranking[0].value > 0.0 && ranking[1].value <= 0.0 {
                return Ok(Puzzle {
                    record: game.into(),
                    solutions: vec![ranking[0].action.to_string()],
                    line: tokens_of_line(&ranking[0]),
                    value: ranking[0].value,
                    exact: true,
                });
            }
        }
    }

    /// A game in which whoever leads eases off, so that its ending is close; `None` if it ends early.
    fn close_game(
        &mut self,
        empties: u8,
        rng: &mut ChaCha8Rng,
        stop: &Stop,
    ) -> Result<Option<Game>, EngineError> {
        let mut game = Game::new(Setup::default());
        while let Some(position) = game
            .position()
            .as_disc()
            .filter(|position| position.actor().is_some())
        {
            if position.empty().count_ones() <= empties.into() {
                return Ok(Some(game));
            }
            let action = if game.ply() < OPENING_PLIES {
                game.position().legal_actions().choose(rng).copied()
            } else {
                let ranking = self.rank(
                    game.position(),
                    &Search::new(Level::Medium, rng.random()),
                    stop,
                )?;
                let by_closeness =
                    |one: &&Ranked, other: &&Ranked| one.value.abs().total_cmp(&other.value.abs());
                ranking
                    .iter()
                    .min_by(by_closeness)
                    .map(|ranked| ranked.action)
            };
            if action.is_none_or(|action| game.play(action).is_err()) {
                break;
            }
        }
        Ok(None)
    }
}
