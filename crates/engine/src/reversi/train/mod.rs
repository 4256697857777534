//! Learning the evaluation from self-play, for `tabuleiro-cli train`. No stable interface.
//!
//! The same seed gives the same weights on any machine, with any number of threads.

mod balanced;
mod book;
mod fit;
mod games;

pub use balanced::balanced;
pub use book::Bookmaker;
pub use games::Games;

use super::eval::file;
use super::eval::model::Model;
use crate::EngineError;

/// An evaluation that is being learnt. It starts from the rules of thumb of the lower levels.
#[derive(Default)]
pub struct Trainer {
    model: Option<Model>,
}

impl Trainer {
    /// Goes on from a file of weights.
    ///
    /// # Errors
    ///
    /// [`EngineError::BadWeights`].
    pub fn resume(weights: &[u8]) -> Result<Trainer, EngineError> {
        Ok(Trainer {
            model: Some(file::read(weights)?),
        })
    }

    /// Plays a game against itself for each of the numbers, looking `depth` moves ahead.
    pub fn play(
        &self,
        seed: u64,
        numbers: std::ops::Range<u64>,
        depth: u32,
        threads: usize,
    ) -> Games {
        games::play(
            self.model.as_ref(),
            seed,
            numbers,
            depth.max(1),
            threads.max(1),
        )
    }

    /// The root mean square of the evaluation's errors in these games, in discs.
    pub fn error(&self, games: &Games) -> f64 {
        /// Enough positions for three digits.
        const SAMPLES: usize = 200_000;
        let first = Games(games.0.iter().copied().take(3 * SAMPLES).collect());
        fit::error(self.model.as_ref(), &first.samples())
    }

    /// Fits the weights to games, and gives the file that holds them.
    pub fn learn(&mut self, games: &Games, passes: u32, seed: u64) -> Vec<u8> {
        let model = fit::fit(self.model.as_ref(), games.samples(), passes, seed);
        file::write(self.model.insert(model))
    }
}
