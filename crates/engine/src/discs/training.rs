//! Fits the variants' weights by self-play: rounds of games, each followed by least squares on
//! their λ-returns.

use std::fmt::Write;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tabuleiro_rules::disc::{Action, Map, MarkCounts, Phase, Position, Setup, Symmetry, Variant};
use tabuleiro_rules::{Rules, Side};

use super::after;
use super::alpha_beta::for_each_distinct;
use super::evaluation::{Evaluator, Model, STAGES, model_name};
use super::features::{self, COUNT};

/// How much of a position's target comes from the game's later course, and not from the next
/// estimate. It starts at 1, while the estimates are worthless, and falls to this.
const FINAL_LAMBDA: f32 = 0.8;

/// How many turns open a game at random.
const RANDOM_OPENING: usize = 4;

/// How often self-play tries a later move at random.
const EXPLORATION: f64 = 0.04;

/// What each round keeps of the earlier rounds' evidence.
const MEMORY: f64 = 0.7;

/// Pulls toward zero the weights that the games say little about: of discs, and of equities.
const RIDGE: [f64; 2] = [30.0, 0.5];

const WEIGHTS: usize = STAGES * COUNT;

/// A run of training for the variants' evaluation.
#[derive(Clone, Copy, Debug)]
pub struct VariantTraining {
    /// The same seed gives the same weights.
    pub seed: u64,
    /// How often the weights are fitted anew.
    pub rounds: u32,
    /// The games in a round.
    pub games: u32,
}

impl VariantTraining {
    /// One game for each set of weights.
    pub fn games_to_fit() -> Vec<Setup> {
        let name = |setup: &Setup| model_name(Position::new(setup).ruleset());
        let mut setups = Setup::all();
        setups.retain(|setup| setup.variant() != Variant::Reversi && setup.name() == name(setup));
        setups
    }

    /// Trains one game from nothing, and gives its lines of the weights file.
    pub fn fit(&self, setup: &Setup) -> String {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let mut model = [[0.0; COUNT]; STAGES];
        let mut evidence = LeastSquares::default();
        let ridge = RIDGE[usize::from(setup.variant() == Variant::Acoso)];
        for round in 0..self.rounds {
            let lambda = (1.0 - 0.4 * round as f32 / self.rounds as f32).max(FINAL_LAMBDA);
            evidence.fade();
            for _ in 0..self.games {
                let start = Position::new(&varied(setup, &mut rng));
                learn(
                    &self_play(start, model, &mut rng),
                    model,
                    lambda,
                    &mut evidence,
                );
            }
            model = evidence.solve(ridge);
        }
        let mut text = String::new();
        for stage in model {
            text += &setup.name();
            for weight in stage {
                let _ = write!(text, " {}", (weight * 1e3).round() / 1e3 + 0.0);
            }
            text.push('\n');
        }
        text
    }
}

/// A game on maps has to play any map, so most of its training is on random ones.
fn varied(setup: &Setup, rng: &mut ChaCha8Rng) -> Setup {
    if !setup.variant().takes_map() || rng.random_bool(0.4) {
        return setup.clone();
    }
    let [walls, bonuses, jokers] = [(); 3].map(|()| rng.random_range(0..=MarkCounts::LIMIT));
    let mut counts = MarkCounts::new(walls, bonuses, jokers);
    counts.yin_yangs = rng.random_range(0..=2);
    let map = Map::random(rng.random(), counts, Symmetry::None);
    setup
        .clone()
        .with_map(map)
        .unwrap_or_else(|_| setup.clone())
}

/// Each position of a game that a search would evaluate, and then its last.
fn self_play(mut position: Position, model: Model, rng: &mut ChaCha8Rng) -> Vec<Position> {
    let evaluator = Evaluator::with_model(&position, model);
    let mut game = Vec::new();
    while position.actor().is_some() {
        if matches!(
            position.phase(),
            Phase::Flank | Phase::Roll | Phase::PlaceKing
        ) {
            game.push(position.clone());
        }
        let action = match position.chances().choose_weighted(rng, |&(_, odds)| odds) {
            Ok(&(roll, _)) => roll,
            Err(_) if game.len() <= RANDOM_OPENING || rng.random_bool(EXPLORATION) => position
                .legal_actions()
                .choose(rng)
                .copied()
                .unwrap_or(Action::Pass),
            Err(_) => greedy(&position, &evaluator, rng),
        };
        position.play_unchecked(action);
    }
    game.push(position);
    game
}

fn learn(game: &[Position], model: Model, lambda: f32, evidence: &mut LeastSquares) {
    let Some((end, game)) = game.split_last() else {
        return;
    };
    let evaluator = Evaluator::with_model(end, model);
    let mut target = evaluator.value_for(end, Side::First);
    for position in game.iter().rev() {
        let sign = if position.seat_to_move().side() == Side::First {
            1.0
        } else {
            -1.0
        };
        let estimate = evidence.add(position, &evaluator, sign * target);
        target = lambda * target + (1.0 - lambda) * sign * estimate;
    }
}

fn greedy(position: &Position, evaluator: &Evaluator, rng: &mut ChaCha8Rng) -> Action {
    let side = position.seat_to_move().side();
    let mut best = (f32::NEG_INFINITY, Action::Pass);
    for_each_distinct(position, |action| {
        let tie_break = rng.random::<f32>() * 1e-4;
        let value = evaluator.value_for(&after(position, action), side) + tie_break;
        if value > best.0 {
            best = (value, action);
        }
    });
    best.1
}

/// The normal equations: the lower triangle of the matrix, and the right-hand side.
struct LeastSquares {
    matrix: Vec<[f64; WEIGHTS]>,
    right: [f64; WEIGHTS],
}

impl Default for LeastSquares {
    fn default() -> Self {
        LeastSquares {
            matrix: vec![[0.0; WEIGHTS]; WEIGHTS],
            right: [0.0; WEIGHTS],
        }
    }
}

impl LeastSquares {
    fn fade(&mut self) {
        let entries = self.matrix.iter_mut().flatten().chain(&mut self.right);
        entries.for_each(|entry| *entry *= MEMORY);
    }

    /// Adds a position, with the squashing made straight around the present estimate, which it gives.
    fn add(&mut self, position: &Position, evaluator: &Evaluator, target: f32) -> f32 {
        let features = features::of(position, &evaluator.terrain);
        let (stage, share) = evaluator.stage(position);
        let sum = evaluator.sum(&features, (stage, share));
        let slope = evaluator.slope(sum);
        let wanted = f64::from(slope * sum + target - evaluator.squash(sum));
        let inputs =
            [1.0 - share, share].map(|share| features.map(|x| f64::from(x * share * slope)));
        let (inputs, first) = (inputs.as_flattened(), stage * COUNT);
        for (row, &input) in inputs
            .iter()
            .enumerate()
            .filter(|&(_, &input)| input != 0.0)
        {
            self.right[first + row] += input * wanted;
            let entries = self.matrix[first + row][first..=first + row].iter_mut();
            entries
                .zip(inputs)
                .for_each(|(entry, other)| *entry += input * other);
        }
        evaluator.squash(sum)
    }

    /// Cholesky's method; the ridge keeps the matrix positive definite.
    fn solve(&self, ridge: f64) -> Model {
        let dot =
            |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
        let (mut lower, mut x) = (self.matrix.clone(), self.right);
        for row in 0..WEIGHTS {
            for col in 0..=row {
                let rest = lower[row][col] - dot(&lower[row][..col], &lower[col][..col]);
                lower[row][col] = if col == row {
                    (rest + ridge).sqrt()
                } else {
                    rest / lower[col][col]
                };
            }
            x[row] = (x[row] - dot(&lower[row][..row], &x)) / lower[row][row];
        }
        for row in (0..WEIGHTS).rev() {
            let rest: f64 = (row + 1..WEIGHTS)
                .map(|later| lower[later][row] * x[later])
                .sum();
            x[row] = (x[row] - rest) / lower[row][row];
        }
        std::array::from_fn(|stage| std::array::from_fn(|index| x[stage * COUNT + index] as f32))
    }
}
