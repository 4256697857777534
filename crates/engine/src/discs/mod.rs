//! The opponent for every disc game but classic Reversi.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::{Action, Position};

use crate::{EngineError, Ranked, Search, Stop};
use tabuleiro_rules::disc::{Map, MarkCounts, Symmetry};

/// Plays at random.
pub struct Player;

impl Player {
    /// A player whose tables take at most so many bytes.
    pub fn new(_memory_bytes: usize) -> Player {
        Player
    }

    /// A map within the limits of Mapello's setter.
    pub fn set_up_map(&mut self, seed: u64) -> Map {
        Map::random(seed, MarkCounts::new(6, 6, 6), Symmetry::Rotate180)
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
