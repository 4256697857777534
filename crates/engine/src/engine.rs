//! One engine for every game: it hands each position to the player of its family.

use tabuleiro_rules::disc::{self, Variant};
use tabuleiro_rules::{Action, Actor, Position, Rules, Side};

use crate::backgammon::Analysis;
use crate::backgammon::{Rolled, Rollout};
use crate::{EngineError, Ranked, Search, Stop, Weights, backgammon, discs, reversi};

/// Plays and analyses every game. Keep one between moves: it holds the weights and the tables.
pub struct Engine {
    reversi: reversi::Player,
    discs: discs::Player,
    pub(crate) backgammon: backgammon::Player,
}

impl Engine {
    /// An engine whose search table for a game takes at most so many bytes, allocated on first use.
    pub fn new(memory_bytes: usize) -> Engine {
        Engine {
            reversi: reversi::Player::new(memory_bytes),
            discs: discs::Player::new(memory_bytes),
            backgammon: backgammon::Player::new(memory_bytes),
        }
    }

    /// The weights that this search needs and that have yet to be [loaded](Engine::load).
    ///
    /// With the feature `embedded-weights` there are never any.
    pub fn wants(&self, position: &Position, search: &Search) -> Option<Weights> {
        self.lacks(position, search)
            .filter(|_| !cfg!(feature = "embedded-weights"))
    }

    /// Takes in the content of a file of weights.
    ///
    /// # Errors
    ///
    /// [`EngineError::BadWeights`], which leaves the engine as it was.
    pub fn load(&mut self, weights: Weights, bytes: &[u8]) -> Result<(), EngineError> {
        match weights {
            Weights::Reversi => self.reversi.load(bytes),
            Weights::Backgammon => self.backgammon.load(bytes),
        }
    }

    /// Whether this search would use Reversi's opening book, which has yet to be
    /// [loaded](Engine::load_book). Unlike weights, it can be done without.
    ///
    /// With the feature `embedded-weights` it is built in.
    pub fn wants_book(&self, position: &Position, search: &Search) -> bool {
        self.lacks_book(position, search) && !cfg!(feature = "embedded-weights")
    }

    /// Takes in the content of `assets/openings/book.txt`.
    ///
    /// # Errors
    ///
    /// [`EngineError::BadBook`], which leaves the engine as it was.
    pub fn load_book(&mut self, bytes: &[u8]) -> Result<(), EngineError> {
        self.reversi.load_book(bytes)
    }

    /// The action that a player of the search's level takes, mistakes included.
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
        self.prepare(position, search, stop)?;
        Ok(match position {
            Position::Disc(p) if is_classic(p) => self.reversi.choose(p, search, stop)?.into(),
            Position::Disc(p) => self.discs.choose(p, search, stop)?.into(),
            Position::Backgammon(p) => self.backgammon.choose(p, search, stop)?.into(),
        })
    }

    /// Every legal action with its value, best first, without a weak level's deliberate mistakes.
    ///
    /// # Errors
    ///
    /// No seat is to act, weights are missing, or the search was stopped.
    pub fn rank(
        &mut self,
        position: &Position,
        search: &Search,
        stop: &Stop,
    ) -> Result<Vec<Ranked>, EngineError> {
        self.prepare(position, search, stop)?;
        Ok(match position {
            Position::Disc(p) if is_classic(p) => widen(self.reversi.rank(p, search, stop)?),
            Position::Disc(p) => widen(self.discs.rank(p, search, stop)?),
            Position::Backgammon(p) => widen(self.backgammon.rank(p, search, stop)?),
        })
    }

    /// The [ranking](Engine::rank), and in backgammon the chances and the verdict on the cube.
    ///
    /// # Errors
    ///
    /// No seat is to act, weights are missing, or the search was stopped.
    pub fn analyse(
        &mut self,
        position: &Position,
        search: &Search,
        stop: &Stop,
    ) -> Result<Analysis, EngineError> {
        let Position::Backgammon(table) = position else {
            return Ok(self.rank(position, search, stop)?.into());
        };
        self.prepare(position, search, stop)?;
        let found = self.backgammon.analyse(table, search, stop)?;
        Ok(Analysis {
            ranking: widen(found.ranking),
            prospects: found.prospects,
            cube: found.cube,
        })
    }

    /// Plays so many games of backgammon after an action, as a [`Rollout`] does. `None` where that has none.
    ///
    /// # Errors
    ///
    /// No seat is to act, weights are missing, or it was stopped.
    pub fn roll_out(
        &mut self,
        position: &Position,
        action: &Action,
        seed: u64,
        games: usize,
        stop: &Stop,
    ) -> Result<Option<Rolled>, EngineError> {
        self.prepare(position, &Search::default(), stop)?;
        let start = position.as_backgammon().zip(action.as_backgammon());
        let Some(mut rollout) = start.and_then(|(table, action)| Rollout::new(table, action, seed))
        else {
            return Ok(None);
        };
        self.backgammon.roll_out(&mut rollout, games, 1, stop)?;
        Ok(Some(rollout.rolled))
    }

    /// The setter's part of Mapello's opening: a map within the setter's limits, the same for the same seed.
    pub fn set_up_map(&mut self, seed: u64) -> disc::Map {
        self.discs.set_up_map(seed)
    }

    /// The chooser's part of Mapello's opening: the side that it would rather play.
    ///
    /// # Errors
    ///
    /// As for [`Engine::rank`], in the position in which the game starts.
    pub fn pick_side(
        &mut self,
        setup: &disc::Setup,
        search: &Search,
        stop: &Stop,
    ) -> Result<Side, EngineError> {
        let start = disc::Position::new(setup);
        let mover = start.seat_to_move().side();
        let ranking = self.rank(&start.into(), search, stop)?;
        let behind = ranking.first().is_some_and(|best| best.value < 0.0);
        Ok(if behind { mover.other() } else { mover })
    }

    fn lacks(&self, position: &Position, search: &Search) -> Option<Weights> {
        match position {
            Position::Disc(p) if is_classic(p) => self.reversi.wants(p, search),
            Position::Disc(_) => None,
            Position::Backgammon(p) => self.backgammon.wants(p, search),
        }
    }

    fn lacks_book(&self, position: &Position, search: &Search) -> bool {
        matches!(position, Position::Disc(p) if is_classic(p) && self.reversi.wants_book(p, search))
    }

    pub(crate) fn prepare(
        &mut self,
        position: &Position,
        search: &Search,
        stop: &Stop,
    ) -> Result<(), EngineError> {
        if !matches!(position.actor(), Some(Actor::Seat(_))) {
            return Err(EngineError::NobodyToMove);
        }
        if stop.is_stopped() {
            return Err(EngineError::Stopped);
        }
        #[cfg(feature = "embedded-weights")]
        if self.lacks_book(position, search) {
            self.load_book(reversi::EMBEDDED_BOOK)?;
        }
        match self.lacks(position, search) {
            None => Ok(()),
            #[cfg(feature = "embedded-weights")]
            Some(weights) => self.load(weights, weights.embedded()),
            #[cfg(not(feature = "embedded-weights"))]
            Some(weights) => Err(EngineError::MissingWeights(weights)),
        }
    }
}

fn is_classic(position: &disc::Position) -> bool {
    position.variant() == Variant::Reversi
}

fn widen<A: Into<Action>>(ranking: Vec<Ranked<A>>) -> Vec<Ranked> {
    ranking.into_iter().map(Ranked::widen).collect()
}
