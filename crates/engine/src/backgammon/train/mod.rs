//! Training by self-play.

mod algebra;
pub(super) mod learner;
pub(super) mod pass;
mod self_play;
pub(super) mod starts;

use std::collections::VecDeque;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::chances::{Chances, POINTS_WON};
use super::endings::possible_endings;
use super::layout::Layout;
use super::net::file::{self, FileError, take, take_header};
use super::net::kernel::vectorised;
use super::net::matrix::Matrix;
use super::net::{KINDS, Model, Parameters, RACE, SHAPES, inputs, kind, zeros};
use learner::{Learner, Pace};
use pass::GROUP;
use self_play::{Comparison, Example, Lessons, Plan};

const TAG: &[u8; 4] = b"TBGT";
const VERSION: u32 = 2;
/// How often an example is studied, on average.
const REPEATS: usize = 8;
/// What the error in equity counts for in the loss, beside the cross-entropy.
const EQUITY_WEIGHT: f32 = 1.5;
/// The share of a run, at its end, over which the steps shrink to nothing.
const COOLING: f32 = 0.6;
/// Trained weights count as this many games old, so that they are not treated as ignorant.
const GROWN_UP: u64 = 40_000;

/// What is learnt about one kind of position.
#[derive(Serialize, Deserialize)]
struct Course {
    network: Learner,
    examples: VecDeque<Example>,
    /// How many examples are due to be studied.
    due: usize,
    sieve: Learner,
    comparisons: Vec<Comparison>,
}

impl Course {
    fn add(&mut self, example: Example, window: usize) {
        self.examples.push_back(example);
        if self.examples.len() > window {
            self.examples.pop_front();
        }
        // Trained weights begin with few examples at hand, and would learn them by heart.
        if self.examples.len() > window / 8 {
            self.due += REPEATS;
        }
    }

    fn study(&mut self, size: usize, pace: Pace, rng: &mut ChaCha8Rng) {
        while self.due >= size {
            self.due -= size;
            let draw = |_| self.examples[rng.random_range(0..self.examples.len())];
            let batch: Vec<Example> = (0..size).map(draw).collect();
            let describe = |example: &Example, inputs: &mut _| {
                vectorised(
                    #[inline(always)]
                    || inputs::set_all(inputs, example.layout),
                );
            };
            self.network.learn(&batch, describe, chances_loss, pace);
        }
        // Comparisons are plentiful, so each is studied once.
        while let Some(rest) = self.comparisons.len().checked_sub(size) {
            let stride = 0.3 * pace.stride;
            self.sieve.learn(
                self.comparisons.split_off(rest).as_flattened(),
                |&(result, _), inputs| inputs::set_checkers(inputs, result),
                difference_loss,
                Pace { stride, ..pace },
            );
        }
    }
}

/// The cross-entropy, which alone would spend too much on rare endings, and the squared error of
/// the equity.
fn chances_loss(group: &[Example], outputs: &mut Matrix) {
    for (i, example) in group.iter().enumerate() {
        let row = outputs.row_mut(i);
        let possible = possible_endings(example.layout);
        let chances = Chances::from_logits(std::array::from_fn(|i| row[i]), possible);
        let equity = chances.equity();
        let error = EQUITY_WEIGHT * (equity - Chances(example.target).equity());
        row.fill(0.0);
        for ending in (0..6).filter(|&ending| possible[ending]) {
            let chance = chances.0[ending];
            let slope = chance * (POINTS_WON[ending] - equity);
            row[ending] = (chance - example.target[ending] + error * slope) / (1.0 + EQUITY_WEIGHT);
        }
    }
}

/// Rows come in pairs. A wide gap need only be seen as wide, so both gaps are capped.
fn difference_loss(group: &[(Layout, f32)], outputs: &mut Matrix) {
    for (i, [better, worse]) in group.as_chunks().0.iter().enumerate() {
        let guess = outputs.row(2 * i)[0] - outputs.row(2 * i + 1)[0];
        let error = (guess.min(0.25) - (better.1 - worse.1).min(0.25)).clamp(-0.1, 0.1);
        for (row, error) in [(2 * i, error), (2 * i + 1, -error)] {
            outputs.row_mut(row).fill(0.0);
            outputs.row_mut(row)[0] = error;
        }
    }
}

fn random_parameters(seed: u64) -> Parameters {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut parameters = SHAPES.map(zeros);
    for layers in &mut parameters {
        let last = layers.len() - 1;
        for (depth, layer) in layers.iter_mut().enumerate() {
            let bound = 2.4 / (layer.height() as f32).sqrt();
            layer.values.fill_with(|| rng.random_range(-bound..bound));
            // Negative biases keep most units silent, and silent units cost nothing.
            let bias = if depth == last { 0.0 } else { -0.3 };
            layer.row_mut(0).fill(bias);
        }
    }
    parameters
}

/// Trains the backgammon networks, a round of games at a time.
#[derive(Serialize, Deserialize)]
pub struct Trainer {
    seed: u64,
    games: u64,
    /// The games that the weights count as having had before these.
    head_start: u64,
    courses: [Course; KINDS],
    squared_gap: f32,
}

impl Trainer {
    /// Starts from random weights.
    pub fn new(seed: u64) -> Trainer {
        Trainer::with(random_parameters(seed), seed, 0)
    }

    /// Starts from a file of weights.
    ///
    /// # Errors
    ///
    /// The bytes are not whole weights.
    pub fn from_weights(bytes: &[u8], seed: u64) -> Result<Trainer, FileError> {
        let mut parameters = random_parameters(seed);
        file::read(bytes, &mut parameters)?;
        Ok(Trainer::with(parameters, seed, GROWN_UP))
    }

    fn with(mut parameters: Parameters, seed: u64, head_start: u64) -> Trainer {
        let mut learner = |i| Learner::new(std::mem::take(&mut parameters[i]));
        let courses = std::array::from_fn(|kind| Course {
            network: learner(kind),
            examples: VecDeque::new(),
            due: 0,
            sieve: learner(KINDS + kind),
            comparisons: Vec::new(),
        });
        Trainer {
            seed,
            games: 0,
            head_start,
            courses,
            squared_gap: 0.0,
        }
    }

    /// Goes on from a [checkpoint](Trainer::checkpoint).
    ///
    /// # Errors
    ///
    /// The bytes are not a whole checkpoint.
    pub fn resume(mut bytes: &[u8]) -> Result<Trainer, FileError> {
        if take_header(&mut bytes, TAG, VERSION)? == 1 {
            let seed = u64::from_le_bytes(take(&mut bytes)?);
            let games = u64::from_le_bytes(take(&mut bytes)?);
            return Trainer::from_weights(bytes, seed).map(|trainer| Trainer { games, ..trainer });
        }
        let checksum = u32::from_le_bytes(take(&mut bytes)?);
        let whole = Some(bytes).filter(|bytes| crc32fast::hash(bytes) == checksum);
        (whole.and_then(|bytes| postcard::from_bytes(bytes).ok())).ok_or(FileError::Damaged)
    }

    /// Everything that the trainer knows, so that an interruption changes no bit of the result.
    pub fn checkpoint(&self) -> Vec<u8> {
        let state = postcard::to_extend(self, Vec::new()).expect("every sequence has a length");
        let checksum = crc32fast::hash(&state).to_le_bytes();
        [&TAG[..], &VERSION.to_le_bytes(), &checksum, &state].concat()
    }

    fn parameters(&self) -> [&[Matrix]; 2 * KINDS] {
        std::array::from_fn(|i| match &self.courses[i % KINDS] {
            course if i < KINDS => &course.network.weights[..],
            course => &course.sieve.weights[..],
        })
    }

    /// The weights file.
    pub fn weights(&self) -> Vec<u8> {
        file::write(self.parameters())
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

    /// Plays a few games and learns from them. The steps shrink to nothing at `total_games`, on
    /// which the first 40% of a run does not depend.
    pub fn round(&mut self, total_games: u64) {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(self.games.wrapping_add(1));
        let left = 1.0 - self.games as f32 / total_games as f32;
        let heat = (left / COOLING).clamp(0.005, 1.0);
        let age = self.games.saturating_add(self.head_start);
        let youth = self_play::youth(age);
        let pace = Pace {
            stride: 0.0045 * heat * (1.0 + 3.0 * youth),
            damping: 1.0 + 25.0 * youth * youth,
            polishes: heat < 0.7,
        };
        let window = (age.min(200_000) as usize * 4).max(4_000);
        let batch = GROUP * (16 + age / 3000).min(48) as usize;

        let (model, mut lessons) = (Model::new(self.parameters()), Lessons::default());
        let games = if self.games < 4000 { 8 } else { 40 };
        for _ in 0..games {
            let plan = Plan::new(age, heat, &mut rng);
            self_play::play_game(&model, &plan, &mut rng, &mut lessons);
        }
        self.games = self.games.saturating_add(games);
        let squared_gap = lessons.squared_gaps / lessons.examples.len().max(1) as f32;
        let fresh = if self.squared_gap == 0.0 { 1.0 } else { 0.02 };
        self.squared_gap += fresh * (squared_gap - self.squared_gap);

        for example in lessons.examples {
            let kind = kind(example.layout);
            self.courses[kind].add(example, if kind == RACE { window / 4 } else { window });
        }
        for (course, comparisons) in self.courses.iter_mut().zip(lessons.comparisons) {
            course.comparisons.extend(comparisons);
            course.study(batch, pace, &mut rng);
        }
    }
}
