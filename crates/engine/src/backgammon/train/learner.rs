//! Gradient descent on one network, with Kronecker-factored curvature (K-FAC).
//!
//! Each layer's gradient is multiplied by the inverse covariances of the layer's inputs and of
//! its output errors. Rare patterns are then learnt about as fast as common ones.

use serde::{Deserialize, Serialize};

use super::pass::{GROUP, Pass, Stage};
use crate::backgammon::net::inputs::INPUTS;
use crate::backgammon::net::kernel::vectorised;
use crate::backgammon::net::matrix::Matrix;

const MOMENTUM: f32 = 0.9;
const COVARIANCE_MEMORY: f32 = 0.99;
const STEPS_BETWEEN_INVERSIONS: u64 = 32;
/// Added to the covariances of inputs and of errors, as a share of their mean eigenvalues.
const DAMPING: [f32; 2] = [0.07, 0.6];
/// Keeps weights that the examples say little about from wandering.
const DECAY: f32 = 0.03;
/// Beyond this a weight would cost its whole layer a bit of precision.
const LARGEST_WEIGHT: f32 = 7.8;
/// The root mean square of a first layer's weights beyond which learning breaks down.
const SWOLLEN: f32 = 1.05;

/// How boldly to step.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    /// About how much a step changes the outputs.
    pub(crate) stride: f32,
    /// A multiple of the usual damping. More makes it plain gradient descent.
    pub(crate) damping: f32,
    /// Whether to spare the network even the errors of units that clip.
    pub(crate) polishes: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Learner {
    pub(crate) weights: Vec<Matrix>,
    momenta: Vec<Matrix>,
    /// For each layer: of the inputs, and of the errors.
    covariances: Vec<[Matrix; 2]>,
    inverses: Vec<[Matrix; 2]>,
    steps: u64,
    /// Sums that fade with the covariances: of examples, and of squared output errors.
    scales: [f32; 2],
}

impl Learner {
    pub(crate) fn new(weights: Vec<Matrix>) -> Learner {
        let squares = |layer: &Matrix| [layer.height(), layer.width].map(|n| Matrix::zeros(n, n));
        let zeros = |layer: &Matrix| Matrix::zeros(layer.height(), layer.width);
        Learner {
            momenta: weights.iter().map(zeros).collect(),
            covariances: weights.iter().map(squares).collect(),
            inverses: weights.iter().map(squares).collect(),
            weights,
            steps: 0,
            scales: [0.0; 2],
        }
    }

    /// One step on a batch of whole groups. `describe` gives an example's inputs; `judge` turns a
    /// group's rows of outputs into the loss's derivatives.
    pub(crate) fn learn<T>(
        &mut self,
        batch: &[T],
        describe: impl Fn(&T, &mut [i16; INPUTS]),
        judge: impl Fn(&[T], &mut Matrix),
        pace: Pace,
    ) {
        let mut pass = Pass::new(&self.weights);
        for group in batch.chunks(GROUP) {
            vectorised(
                #[inline(always)]
                || {
                    judge(group, pass.up(|i, inputs| describe(&group[i], inputs)));
                    pass.down(&mut self.momenta);
                },
            );
        }
        // One group a step is sample enough for the covariances.
        for (covariances, stage) in self.covariances.iter_mut().zip(&pass.stages) {
            for (sum, rows) in covariances.iter_mut().zip([&stage.inputs(), &stage.errors]) {
                sum.fade(COVARIANCE_MEMORY);
                sum.add_product(&rows.transposed(), rows);
            }
        }
        let errors = pass
            .stages
            .last()
            .into_iter()
            .flat_map(|stage| &stage.errors.values);
        let added = [GROUP as f32, errors.map(|error| error * error).sum()];
        self.scales = [0, 1].map(|i| self.scales[i] * COVARIANCE_MEMORY + added[i]);
        self.step(pace);
        let first = &self.weights[0].values;
        let squares: f32 = first.iter().map(|it| it * it).sum();
        let is_swollen = squares > SWOLLEN * SWOLLEN * first.len() as f32;
        if is_swollen || pace.polishes && pass.stages.iter().any(Stage::clips_often) {
            *self = Learner::new(deflated(std::mem::take(&mut self.weights)));
        }
    }

    /// Moves the weights against the gradient.
    fn step(&mut self, pace: Pace) {
        if self.steps < 8 || self.steps.is_multiple_of(STEPS_BETWEEN_INVERSIONS) {
            for (inverses, covariances) in self.inverses.iter_mut().zip(&self.covariances) {
                for i in 0..2 {
                    inverses[i] = covariances[i].damped_inverse(pace.damping * DAMPING[i]);
                    inverses[i].fade(self.scales[i]);
                }
            }
        }
        let (mut squared_length, mut directions) = (0.0, Vec::new());
        for (momentum, [inputs, errors]) in self.momenta.iter_mut().zip(&self.inverses) {
            let direction = inputs.times(momentum).times(errors);
            let pairs = direction.values.iter().zip(&momentum.values);
            squared_length += pairs.map(|(a, b)| a * b).sum::<f32>();
            directions.push(direction);
            momentum.fade(MOMENTUM);
        }
        let rate = pace.stride / f32::max(squared_length, 1e-12).sqrt();
        let kept = 1.0 - DECAY * pace.stride;
        for (weights, direction) in self.weights.iter_mut().zip(directions) {
            for (weight, change) in weights.values.iter_mut().zip(direction.values) {
                *weight = (kept * *weight - rate * change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
        self.steps += 1;
    }
}

/// The same function, with every hidden unit a quarter as large. K-FAC is blind to how a network's
/// gain is shared among its layers, and in a long run it drifts from the last to the first, until the
/// units outgrow their 16 bits.
fn deflated(mut layers: Vec<Matrix>) -> Vec<Matrix> {
    let last = layers.len() - 1;
    for (depth, layer) in layers.iter_mut().enumerate() {
        let (biases, others) = layer.values.split_at_mut(layer.width);
        let [output, input] = [depth < last, depth > 0].map(|is| if is { 0.25 } else { 1.0 });
        biases.iter_mut().for_each(|it| *it *= output);
        others.iter_mut().for_each(|it| *it *= output / input);
    }
    layers
}
