//! Ridge regression of the coefficients, by stochastic gradient descent.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::games::Sample;
use crate::reversi::eval::model::{self, COEFFICIENT_PER_DISC, FULL_SHARE, Model, STAGES, TERMS};
use crate::reversi::eval::patterns::{self, Features, LANES};
use crate::reversi::eval::{DISC, Node};
use crate::reversi::kernel::{Kernel, Portable, with_best_kernel};
use crate::reversi::squares::empties;

/// The share of an error that a rare class takes on at first.
const STEP: f32 = 0.01;
/// A class with more sightings than this is common.
const COMMON: f32 = 2000.0;
/// The penalty on a coefficient's square, in sightings.
const RIDGE: f32 = 10.0;
/// In discs. A trap that no pattern can see is not allowed to drag them all along.
const LARGEST_ERROR: f32 = 12.0;

/// One class's coefficients, in discs.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Terms([f32; TERMS]);

/// How one class learns.
#[derive(Clone, Copy)]
struct Pace {
    /// Common classes take small steps, since they take many.
    step: f32,
    /// Each sighting's part of the pull toward zero, which keeps rare classes modest.
    pull: f32,
}

impl Pace {
    fn new(sightings: u32) -> Pace {
        let sightings = sightings.max(1) as f32;
        Pace {
            step: STEP / (1.0 + sightings / COMMON).sqrt(),
            pull: RIDGE / sightings,
        }
    }
}

pub(super) fn error(model: Option<&Model>, samples: &[Sample]) -> f64 {
    let square = |sample: &Sample| {
        let error = Node::new(sample.board).evaluate(Portable, model) - sample.value;
        f64::from(error * error)
    };
    (samples.iter().map(square).sum::<f64>() / samples.len().max(1) as f64).sqrt() / f64::from(DISC)
}

pub(super) fn fit(
    start: Option<&Model>,
    mut samples: Vec<Sample>,
    passes: u32,
    seed: u64,
) -> Model {
    const UNIT: f32 = COEFFICIENT_PER_DISC as f32;
    let (classes, count) = patterns::classes();
    let mut terms = vec![Terms([0.0; TERMS]); count];
    for (terms, known) in terms
        .iter_mut()
        .zip(start.map_or(&[][..], Model::coefficients))
    {
        terms.0 = known.map(|term| f32::from(term) / UNIT);
    }
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    with_best_kernel!(kernel => kernel.compiled(
        #[inline(always)]
        || descend(kernel, &classes, &mut terms, &mut samples, passes, &mut rng)
    ));
    let rounded = terms
        .iter()
        .map(|terms| terms.0.map(|term| (term * UNIT).round() as i16));
    Model::new(rounded.collect()).expect("there are terms for each class")
}

#[inline(always)]
fn classes_of(kernel: impl Kernel, classes: &[u32], sample: &Sample) -> [u32; LANES] {
    let (mut found, mut lane) = ([0; LANES], 0);
    let moves = kernel.moves_of_both(sample.board);
    Features::of(sample.board).for_each_entry(
        moves,
        #[inline(always)]
        |entry| {
            found[lane] = classes[entry];
            lane += 1;
        },
    );
    found
}

#[inline(always)]
fn descend(
    kernel: impl Kernel,
    classes: &[u32],
    terms: &mut [Terms],
    samples: &mut [Sample],
    passes: u32,
    rng: &mut ChaCha8Rng,
) {
    let mut sightings = vec![0; terms.len()];
    for sample in &*samples {
        for class in classes_of(kernel, classes, sample) {
            sightings[class as usize] += 1;
        }
    }
    let paces: Vec<Pace> = sightings.into_iter().map(Pace::new).collect();
    let shares: [_; STAGES] = std::array::from_fn(|stage| {
        model::shares(stage).map(|share| share as f32 / FULL_SHARE as f32)
    });
    let total = samples.len() as u64 * u64::from(passes);
    let mut left = total;
    for _ in 0..passes {
        samples.shuffle(rng);
        for sample in &*samples {
            let found = classes_of(kernel, classes, sample);
            let shares = shares[model::stage(empties(sample.board))];
            let mut sums = [0.0; TERMS];
            for class in found {
                for (sum, term) in sums.iter_mut().zip(terms[class as usize].0) {
                    *sum += term;
                }
            }
            let guess: f32 = sums
                .iter()
                .zip(shares)
                .map(|(sum, share)| sum * share)
                .sum();
            let error = sample.value as f32 / DISC as f32 - guess;
            let push = shares.map(|share| share * error.clamp(-LARGEST_ERROR, LARGEST_ERROR));
            let cooling = left as f32 / total as f32;
            left -= 1;
            for class in found {
                let Pace { step, pull } = paces[class as usize];
                let old = terms[class as usize].0;
                terms[class as usize].0 = std::array::from_fn(|term| {
                    old[term] + step * cooling * (push[term] - pull * old[term])
                });
            }
        }
    }
}
