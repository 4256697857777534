//! The engine for classic Reversi.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::{Action, Position};

use crate::{EngineError, Ranked, Search, Stop, Weights};

#[cfg(feature = "embedded-weights")]
pub(crate) const EMBEDDED_WEIGHTS: &[u8] = &[];

/// Plays at random.
pub struct Player;

impl Player {
    /// A player whose tables take at most so many bytes.
    pub fn new(_memory_bytes: usize) -> Player {
        Player
    }

    /// The weights that this search needs and that have yet to be loaded.
    pub fn wants(&self, _position: &Position, _search: &Search) -> Option<Weights> {
        None
    }

    /// Takes in the content of a file of weights.
    pub fn load(&mut self, _bytes: &[u8]) -> Result<(), EngineError> {
        Ok(())
    }

    /// The action that a player of the search's level takes.
    pub fn choose(
        &mut self,
        position: &Position,
        search: &Search,
        _stop: &Stop,
    ) -> Result<Action, EngineError> {
        let mut rng = ChaCha8Rng::seed_from_u64(search.seed);
        position
            .legal_actions()
            .choose(&mut rng)
            .copied()
            .ok_or(EngineError::NobodyToMove)
    }

    /// Every legal action with its value, best first.
    pub fn rank(
        &mut self,
        position: &Position,
        _search: &Search,
        _stop: &Stop,
    ) -> Result<Vec<Ranked<Action>>, EngineError> {
        Ok(position
            .legal_actions()
            .into_iter()
            .map(|action| Ranked::new(action, 0.0))
            .collect())
    }
}
