//! Gradient descent on one network, with Kronecker-factored curvature (K-FAC).
//!
//! Each layer's gradient is multiplied by the inverse covariances of the layer's inputs and of
//! its output errors. Rare patterns are then learnt about as fast as common ones.

use crate::backgammon::net::Network;
use crate::backgammon::net::kernel::{Term, Terms, add_rows};
use crate::backgammon::net::matrix::Matrix;

/// Examples that go through the layers together; few enough to stay in the cache.
pub const GROUP: usize = 128;
const MOMENTUM: f32 = 0.9;
const COVARIANCE_MEMORY: f32 = 0.99;
const STEPS_BETWEEN_INVERSIONS: u64 = 32;
/// Added to the covariances of inputs and of errors, as a share of their mean eigenvalues.
const DAMPING: [f32; 2] = [0.07, 0.6];
/// Keeps weights that the examples say little about from wandering.
const DECAY: f32 = 0.03;

/// How boldly to step.
#[derive(Clone, Copy)]
pub struct Pace {
    /// About how much a step changes the outputs.
    pub stride: f32,
    /// A multiple of the usual damping. More makes it plain gradient descent.
    pub damping: f32,
}

/// What is kept for one layer.
struct Layer {
    /// For each example of the group, its inputs.
    inputs: Vec<Vec<Term>>,
    /// For each example, the sums on the way up and then the errors on the way down.
    signals: Matrix,
    transposed: Matrix,
    momentum: Matrix,
    /// Of the inputs, and of the errors.
    covariances: [Matrix; 2],
    inverses: [Matrix; 2],
}

pub struct Learner {
    layers: Vec<Layer>,
    steps: u64,
    groups_in_step: u32,
    /// Sums that fade with the covariances: of examples, and of squared output errors.
    examples: f32,
    squared_errors: f32,
    terms: Terms,
    /// For each input, the examples that have it.
    by_input: Vec<Vec<Term>>,
}

impl Learner {
    pub fn new(network: &Network) -> Learner {
        let layer = |weights: &Matrix| {
            let squares = || [weights.height(), weights.width()].map(|n| Matrix::zeros(n, n));
            Layer {
                inputs: vec![Vec::new(); GROUP],
                signals: Matrix::zeros(GROUP, weights.width()),
                transposed: weights.transposed(),
                momentum: Matrix::zeros(weights.height(), weights.width()),
                covariances: squares(),
                inverses: squares(),
            }
        };
        Learner {
            layers: network.layers.iter().map(layer).collect(),
            steps: 0,
            groups_in_step: 0,
            examples: 0.0,
            squared_errors: 0.0,
            terms: Terms::new(),
            by_input: Vec::new(),
        }
    }

    /// Adds one group's gradient. `describe` gives an example's inputs; `judge` turns each row
    /// of outputs into the loss's derivatives.
    pub fn study(
        &mut self,
        network: &Network,
        describe: impl Fn(usize, &mut Terms),
        judge: impl FnOnce(&mut Matrix),
    ) {
        let last = self.layers.len() - 1;
        for (depth, weights) in network.layers.iter().enumerate() {
            self.layers[depth].signals.values_mut().fill(0.0);
            for example in 0..GROUP {
                match depth.checked_sub(1) {
                    None => describe(example, &mut self.terms),
                    Some(below) => {
                        (self.terms).set_activations(self.layers[below].signals.row(example))
                    }
                }
                let layer = &mut self.layers[depth];
                self.terms.as_slice().clone_into(&mut layer.inputs[example]);
                add_rows(
                    weights,
                    self.terms.as_slice(),
                    layer.signals.row_mut(example),
                );
            }
        }
        judge(&mut self.layers[last].signals);
        if self.groups_in_step == 0 {
            let errors = self.layers[last].signals.values().iter();
            self.squared_errors += errors.map(|error| error * error).sum::<f32>();
            self.examples += GROUP as f32;
        }
        for depth in (0..=last).rev() {
            self.add_gradient(depth);
            if depth > 0 {
                self.pass_errors_down(depth);
            }
        }
        self.groups_in_step += 1;
    }

    fn add_gradient(&mut self, depth: usize) {
        let layer = &mut self.layers[depth];
        let height = layer.momentum.height();
        self.by_input
            .resize(height.max(self.by_input.len()), Vec::new());
        self.by_input.iter_mut().for_each(Vec::clear);
        for (row, inputs) in (0..).zip(&layer.inputs) {
            for input in inputs {
                self.by_input[input.row as usize].push(Term { row, ..*input });
            }
        }
        for (input, examples) in self.by_input[..height].iter().enumerate() {
            add_rows(&layer.signals, examples, layer.momentum.row_mut(input));
        }
        // One group a step is sample enough for the covariances.
        if self.groups_in_step == 0 {
            let mut inputs = Matrix::zeros(GROUP, height);
            for (example, terms) in layer.inputs.iter().enumerate() {
                let row = inputs.row_mut(example);
                terms
                    .iter()
                    .for_each(|term| row[term.row as usize] = term.value);
            }
            for (sum, rows) in layer.covariances.iter_mut().zip([&inputs, &layer.signals]) {
                let columns = rows.transposed();
                for column in 0..columns.height() {
                    self.terms.set_nonzero(columns.row(column));
                    add_rows(rows, self.terms.as_slice(), sum.row_mut(column));
                }
            }
        }
    }

    fn pass_errors_down(&mut self, depth: usize) {
        let (below, above) = self.layers.split_at_mut(depth);
        let (below, above) = (&mut below[depth - 1], &above[0]);
        let mut errors = vec![0.0; below.signals.width()];
        for example in 0..GROUP {
            errors.fill(0.0);
            self.terms.set_nonzero(above.signals.row(example));
            add_rows(&above.transposed, self.terms.as_slice(), &mut errors);
            // The constant unit has nothing to learn.
            errors[0] = 0.0;
            for (signal, &error) in below.signals.row_mut(example).iter_mut().zip(&errors) {
                *signal = if *signal > 0.0 { error } else { 0.0 };
            }
        }
    }

    /// Moves the weights against the gradient.
    pub fn step(&mut self, network: &mut Network, pace: Pace) {
        let invert = self.steps < 8 || self.steps.is_multiple_of(STEPS_BETWEEN_INVERSIONS);
        let mut squared_length = 0.0;
        let mut directions = Vec::new();
        for layer in &mut self.layers {
            if invert {
                let scales = [self.examples, self.squared_errors];
                for (i, scale) in scales.into_iter().enumerate() {
                    layer.inverses[i] =
                        layer.covariances[i].damped_inverse(pace.damping * DAMPING[i]);
                    layer.inverses[i].fade(scale);
                }
            }
            let [inputs, errors] = &layer.inverses;
            let direction = inputs.times(&layer.momentum).times(errors);
            let pairs = direction.values().iter().zip(layer.momentum.values());
            squared_length += pairs.map(|(a, b)| a * b).sum::<f32>();
            directions.push(direction);
            layer.momentum.fade(MOMENTUM);
            layer
                .covariances
                .iter_mut()
                .for_each(|sum| sum.fade(COVARIANCE_MEMORY));
        }
        let rate = pace.stride / squared_length.max(1e-12).sqrt();
        for (depth, (weights, direction)) in network.layers.iter_mut().zip(directions).enumerate() {
            for (weight, change) in weights.values_mut().iter_mut().zip(direction.values()) {
                *weight -= rate * change + DECAY * pace.stride * *weight;
            }
            if depth > 0 {
                self.layers[depth].transposed = weights.transposed();
            }
        }
        self.examples *= COVARIANCE_MEMORY;
        self.squared_errors *= COVARIANCE_MEMORY;
        self.groups_in_step = 0;
        self.steps += 1;
    }
}
