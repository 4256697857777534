//! The backgammon player as the rest of the program sees it.

use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use tabuleiro_rules::backgammon::{Action, Board, Phase, Position};
use tabuleiro_rules::{Actor, Rules, Side};
use web_time::Instant;

use super::analysis::Analysis;
use super::bear_off::BEAR_OFF;
use super::cache::Cache;
use super::chances::Chances;
use super::crew::Crew;
use super::cube_view::CubeView;
use super::decide::{Judge, hopeless};
use super::evaluator::Evaluator;
use super::layout::Layout;
use super::net::Model;
use super::plays::ROLLS;
use super::rollout::Rollout;
use super::skill::Skill;
use super::stakes::Stakes;
use crate::{EngineError, Level, Ranked, Search, Stop, Weights};

/// More threads than a search has jobs would only cost memory.
const MOST_THREADS: usize = if cfg!(target_arch = "wasm32") { 1 } else { 64 };

/// Plays and analyses backgammon. It is given positions alone, and so cannot see future dice.
pub struct Player {
    memory_bytes: usize,
    model: Option<Model>,
    caches: Vec<Cache>,
}

impl Player {
    /// A player whose tables take at most so many bytes, besides the bear-off database's 10 MB.
    pub fn new(memory_bytes: usize) -> Player {
        Player {
            memory_bytes,
            model: None,
            caches: Vec::new(),
        }
    }

    /// The weights that this search needs and that have yet to be loaded.
    pub fn wants(&self, position: &Position, search: &Search) -> Option<Weights> {
        (self.model.is_none() && needs_judgement(position, search)).then_some(Weights::Backgammon)
    }

    /// Takes in the content of a file of weights.
    ///
    /// # Errors
    ///
    /// [`EngineError::BadWeights`], which leaves the player as it was.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), EngineError> {
        let model = Model::from_bytes(bytes).map_err(|error| EngineError::BadWeights {
            weights: Weights::Backgammon,
            reason: error.to_string(),
        })?;
        // Now rather than in a search, which must be quick to stop.
        LazyLock::force(&BEAR_OFF);
        self.model = Some(model);
        self.caches.clear();
        Ok(())
    }

    /// The action that a player of the search's level takes. It offers to resign instead of
    /// rolling once no dice can change the result, but only once in a game.
    ///
    /// # Errors
    ///
    /// No seat is to act, weights are missing, or the search was stopped.
    pub fn choose(
        &mut self,
        position: &Position,
        search: &Search,
        stop: &Stop,
    ) -> Result<Action, EngineError> {
        let legal = legal_actions(position)?;
        if position.phase() == Phase::BetweenGames {
            return Ok(Action::NextGame);
        }
        if search.level == Level::Random {
            let action = legal.choose(&mut ChaCha8Rng::seed_from_u64(search.seed));
            return action.copied().ok_or(EngineError::NobodyToMove);
        }
        let mut judge = Judge {
            crew: self.crew(search, stop)?,
            skill: Skill::new(search),
            needs_values: false,
        };
        match (hopeless(position), &legal[..]) {
            (Some(action), _) | (None, &[action]) => Ok(action),
            _ => Ok(judge.analyse(position)?.ranking[0].action),
        }
    }

    /// Every legal action, best first, without a weak level's mistakes.
    ///
    /// A value is the cubeful equity of the side that acts, scaled so that winning the present
    /// stake is 1 and losing it is -1, in a match as for money. A double's line is its best answer.
    /// Between games, and at [`Level::Random`], every value is 0.
    ///
    /// # Errors
    ///
    /// No seat is to act, weights are missing, or the search was stopped.
    pub fn rank(
        &mut self,
        position: &Position,
        search: &Search,
        stop: &Stop,
    ) -> Result<Vec<Ranked<Action>>, EngineError> {
        Ok(self.analyse(position, search, stop)?.ranking)
    }

    pub(crate) fn analyse(
        &mut self,
        position: &Position,
        search: &Search,
        stop: &Stop,
    ) -> Result<Analysis<Action>, EngineError> {
        let legal = legal_actions(position)?;
        if !needs_judgement(position, search) {
            let equal = legal.into_iter().map(|action| Ranked::new(action, 0.0));
            return Ok(equal.collect::<Vec<_>>().into());
        }
        let mut judge = Judge {
            crew: self.crew(search, stop)?,
            skill: Skill::new(search).without_noise(),
            needs_values: true,
        };
        judge.analyse(position)
    }

    /// The chances of the side on roll, at sight: one static evaluation.
    ///
    /// # Errors
    ///
    /// The weights are missing.
    pub fn chances(&self, board: &Board, on_roll: Side) -> Result<Chances, EngineError> {
        let mut evaluator = Evaluator::new(self.model.as_ref().ok_or(NO_WEIGHTS)?);
        let layout = Layout::new(board, on_roll);
        Ok(match layout.swapped() {
            won if won.is_over() => evaluator.chances(won).flipped(),
            _ => evaluator.chances(layout),
        })
    }

    /// How much better than the average roll the dice on the table are for the side that plays
    /// them, on the scale of [`Player::rank`].
    ///
    /// # Errors
    ///
    /// No dice are to be played, or the weights are missing.
    pub fn luck(&mut self, position: &Position) -> Result<f32, EngineError> {
        let dice = position.dice().ok_or(EngineError::NobodyToMove)?;
        let fallen = (dice.high().into(), dice.low().into());
        let stakes = Stakes::new(position, position.turn());
        let stop = Stop::default();
        let mut crew = self.crew(&Search::default(), &stop)?;
        let mut grower = crew.grower();
        let leaf = grower.leaf(Layout::new(position.board(), position.turn()));
        let tree = grower.grow(leaf, &stakes, 1);
        let child = ROLLS
            .iter()
            .zip(&tree.children)
            .find(|(roll, _)| **roll == fallen);
        let worth = -child
            .ok_or(EngineError::NobodyToMove)?
            .1
            .worth(&stakes.flipped());
        Ok(stakes.normalised(worth) - stakes.normalised(tree.rolled(&stakes)))
    }

    pub(crate) fn cube_view(
        &mut self,
        position: &Position,
        stop: &Stop,
    ) -> Result<CubeView, EngineError> {
        Ok(CubeView::new(
            &mut self.crew(&Search::default(), stop)?.grower(),
            position,
        ))
    }

    /// Adds so many games to a rollout, on up to so many threads. The result does not depend on
    /// the threads, nor on how the games are split among calls.
    ///
    /// # Errors
    ///
    /// The weights are missing, or it was stopped; the rollout is then as it was.
    pub fn roll_out(
        &mut self,
        rollout: &mut Rollout,
        games: usize,
        threads: usize,
        stop: &Stop,
    ) -> Result<(), EngineError> {
        let search = Search {
            threads,
            ..Search::default()
        };
        rollout.extend(&mut self.crew(&search, stop)?, games)
    }

    fn crew<'a>(&'a mut self, search: &Search, stop: &'a Stop) -> Result<Crew<'a>, EngineError> {
        let model = self.model.as_ref().ok_or(NO_WEIGHTS)?;
        if stop.is_stopped() {
            return Err(EngineError::Stopped);
        }
        let threads = search.threads.clamp(1, MOST_THREADS);
        let share = self.memory_bytes / MOST_THREADS;
        if self.caches.len() < threads {
            self.caches.resize_with(threads, || Cache::new(share));
        }
        Ok(Crew {
            model,
            caches: &mut self.caches[..threads],
            stop,
            deadline: search
                .time
                .and_then(|time| Instant::now().checked_add(time)),
        })
    }
}

const NO_WEIGHTS: EngineError = EngineError::MissingWeights(Weights::Backgammon);

fn needs_judgement(position: &Position, search: &Search) -> bool {
    search.level != Level::Random && position.phase() != Phase::BetweenGames
}

fn legal_actions(position: &Position) -> Result<Vec<Action>, EngineError> {
    match position.actor() {
        Some(Actor::Seat(_)) => Ok(position.legal_actions()),
        _ => Err(EngineError::NobodyToMove),
    }
}
