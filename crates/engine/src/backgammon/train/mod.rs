//! Training by self-play, from random weights.

pub mod learner;
mod self_play;

use std::collections::VecDeque;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::chances::Chances;
use super::endings::possible_endings;
use super::net::file::{FileError, take, take_header};
use super::net::kernel::{Terms, vectorised};
use super::net::matrix::Matrix;
use super::net::{Model, Network, SHAPES, inputs};
use learner::{GROUP, Learner, Pace};
use self_play::{Comparison, Example, Lessons};

const TAG: &[u8; 4] = b"TBGT";
const VERSION: u32 = 1;
/// Examples in one step of descent.
const BATCH: usize = 16 * GROUP;
/// How often an example is studied, on average.
const REPEATS: usize = 9;
const GAMES_A_ROUND: u64 = 8;

/// One network's recent examples, and its means of learning from them.
struct Course {
    learner: Learner,
    examples: VecDeque<Example>,
    /// How many examples are due to be studied.
    due: usize,
}

impl Course {
    fn new(network: &Network) -> Course {
        Course {
            learner: Learner::new(network),
            examples: VecDeque::new(),
            due: 0,
        }
    }

    fn add(&mut self, example: Example, window: usize) {
        self.examples.push_back(example);
        if self.examples.len() > window {
            self.examples.pop_front();
        }
        // After a resumption, the few examples at hand would be learnt by heart.
        if self.examples.len() > window / 8 {
            self.due += REPEATS;
        }
    }

    fn study(&mut self, network: &mut Network, pace: Pace, rng: &mut ChaCha8Rng) {
        while self.due >= BATCH {
            self.due -= BATCH;
            for _ in 0..BATCH / GROUP {
                let draw = |_| self.examples[rng.random_range(0..self.examples.len())];
                let group: [Example; GROUP] = std::array::from_fn(draw);
                let describe = |i: usize, terms: &mut Terms| {
                    vectorised(
                        #[inline(always)]
                        || inputs::set_all(terms, group[i].layout),
                    );
                };
                self.learner
                    .study(network, describe, |outputs| cross_entropy(&group, outputs));
            }
            self.learner.step(network, pace);
        }
    }
}

fn cross_entropy(group: &[Example], outputs: &mut Matrix) {
    for (i, example) in group.iter().enumerate() {
        let row = outputs.row_mut(i);
        let possible = possible_endings(example.layout);
        let chances = Chances::from_logits(row, possible);
        row.fill(0.0);
        for ending in (0..6).filter(|&ending| possible[ending]) {
            row[ending] = chances.0[ending] - example.target.0[ending];
        }
    }
}

/// Rows come in pairs. A wide gap need only be seen as wide, so both gaps are capped.
fn difference_loss(group: &[Comparison], outputs: &mut Matrix) {
    for (i, comparison) in group.iter().enumerate() {
        let guess = outputs.row(2 * i)[0] - outputs.row(2 * i + 1)[0];
        let error = (guess.min(0.25) - comparison.difference.min(0.25)).clamp(-0.1, 0.1);
        for (row, error) in [(2 * i, error), (2 * i + 1, -error)] {
            outputs.row_mut(row).fill(0.0);
            outputs.row_mut(row)[0] = error;
        }
    }
}

/// Trains the backgammon networks, a round of games at a time.
pub struct Trainer {
    model: Model,
    seed: u64,
    games: u64,
    contact: Course,
    race: Course,
    sieve: Learner,
    comparisons: Vec<Comparison>,
    squared_gap: f32,
}

impl Trainer {
    /// Starts from random weights.
    pub fn new(seed: u64) -> Trainer {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut networks = SHAPES.map(Network::zeros);
        for network in &mut networks {
            let last = network.layers.len() - 1;
            for (depth, layer) in network.layers.iter_mut().enumerate() {
                let bound = 2.4 / (layer.height() as f32).sqrt();
                layer
                    .values_mut()
                    .fill_with(|| rng.random_range(-bound..bound));
                // Negative biases keep most units silent, and silent units cost nothing.
                layer
                    .row_mut(0)
                    .fill(if depth == last { 0.0 } else { -0.3 });
            }
        }
        Trainer::with_model(Model::new(networks), seed, 0)
    }

    fn with_model(model: Model, seed: u64, games: u64) -> Trainer {
        Trainer {
            contact: Course::new(&model.contact),
            race: Course::new(&model.race),
            sieve: Learner::new(model.sieve.network()),
            comparisons: Vec::new(),
            squared_gap: 0.0,
            model,
            seed,
            games,
        }
    }

    /// Goes on from a [checkpoint](Trainer::checkpoint).
    ///
    /// # Errors
    ///
    /// The bytes are not a whole checkpoint.
    pub fn resume(mut bytes: &[u8]) -> Result<Trainer, FileError> {
        take_header(&mut bytes, TAG, VERSION)?;
        let seed = u64::from_le_bytes(take(&mut bytes)?);
        let games = u64::from_le_bytes(take(&mut bytes)?);
        Ok(Trainer::with_model(Model::from_bytes(bytes)?, seed, games))
    }

    /// The weights and the place in the schedule. Recent examples are not kept, but played anew.
    pub fn checkpoint(&self) -> Vec<u8> {
        let (seed, games) = (self.seed.to_le_bytes(), self.games.to_le_bytes());
        [
            &TAG[..],
            &VERSION.to_le_bytes(),
            &seed,
            &games,
            &self.weights(),
        ]
        .concat()
    }

    /// The weights file.
    pub fn weights(&self) -> Vec<u8> {
        self.model.to_bytes()
    }

    /// How many games have been played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The root mean square gap between static and one-ply equity in recent games. It falls as
    /// the networks learn.
    pub fn inconsistency(&self) -> f32 {
        self.squared_gap.sqrt()
    }

    /// Plays a few games and learns from them. The steps shrink to nothing at `total_games`.
    pub fn round(&mut self, total_games: u64) {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(self.games + 1);
        let left = (1.0 - self.games as f32 / total_games as f32).max(0.0);
        // At first the networks know nothing, so targets look far ahead and soon go stale.
        let youth = 1.0 / (1.0 + self.games as f32 / 2000.0);
        let lambda = 0.75 + 0.2 * youth;
        let pace = Pace {
            stride: 0.005 * (0.01 + left) * (1.0 + 3.0 * youth),
            damping: 1.0 + 25.0 * youth * youth,
        };
        let window = (self.games.min(150_000) as usize * 6).max(4_000);

        let mut lessons = Lessons::default();
        for _ in 0..GAMES_A_ROUND {
            self_play::play_game(&self.model, lambda, &mut rng, &mut lessons);
        }
        self.games = self.games.saturating_add(GAMES_A_ROUND);
        let squared_gap = lessons.squared_gaps / lessons.examples.len() as f32;
        let fresh = if self.squared_gap == 0.0 { 1.0 } else { 0.02 };
        self.squared_gap += fresh * (squared_gap - self.squared_gap);

        for example in lessons.examples {
            if example.layout.is_race() {
                self.race.add(example, window / 4);
            } else {
                self.contact.add(example, window);
            }
        }
        self.contact.study(&mut self.model.contact, pace, &mut rng);
        self.race.study(&mut self.model.race, pace, &mut rng);
        self.comparisons.extend(lessons.comparisons);
        self.teach_sieve(Pace {
            stride: pace.stride * 0.3,
            ..pace
        });
    }

    /// Comparisons are plentiful, so each is studied once.
    fn teach_sieve(&mut self, pace: Pace) {
        while let Some(rest) = self.comparisons.len().checked_sub(BATCH) {
            let batch = self.comparisons.split_off(rest);
            for group in batch.chunks(GROUP / 2) {
                self.sieve.study(
                    self.model.sieve.network(),
                    |i, terms| inputs::set_checkers(terms, group[i / 2].results[i % 2]),
                    |outputs| difference_loss(group, outputs),
                );
            }
            self.model
                .sieve
                .change(|network| self.sieve.step(network, pace));
        }
    }
}
