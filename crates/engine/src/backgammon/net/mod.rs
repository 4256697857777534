//! The neural networks: their inputs, their arithmetic and their file.

pub(super) mod file;
pub(super) mod inputs;
pub(super) mod kernel;
pub(super) mod matrix;
pub(super) mod patterns;
pub(super) mod shots;
pub(super) mod sieve;

use super::layout::{Checkers, Layout};
use inputs::{CHECKER_INPUTS, INPUTS};
use kernel::{MOST_TERMS, Terms, add_rows};
use matrix::{LANES, Matrix, Rounded};
use sieve::Sieve;

/// One vector's worth, of which the six endings use the first six.
pub(crate) const OUTPUTS: usize = LANES;
const FRACTION_BITS: u32 = 10;
/// The number 1, as an input or as a unit's output.
pub(crate) const ONE: i16 = 1 << FRACTION_BITS;

/// How many kinds of position there are. Each has a network and a sieve of its own.
pub(crate) const KINDS: usize = 3;
/// The kind in which the sides have passed each other.
pub(crate) const RACE: usize = 2;

/// 0 while both sides have checkers back and a board to build; 1 once either has come home or
/// crashed; or [`RACE`].
#[inline(always)]
pub(crate) fn kind(layout: Layout) -> usize {
    let is_late = |side: Checkers| {
        (side.rearmost() <= 12) | (side.off() + side.count(1) + side.count(2) >= 5)
    };
    match layout.is_race() {
        true => RACE,
        false => usize::from(is_late(layout.roller) | is_late(layout.waiter)),
    }
}

/// The widths of the layers of each kind's network, and then of each kind's sieve.
pub(crate) const SHAPES: [&[usize]; 2 * KINDS] = [
    &[INPUTS, 320, 128, 64, OUTPUTS],
    &[INPUTS, 256, 128, 64, OUTPUTS],
    &[INPUTS, 128, 64, OUTPUTS],
    &[CHECKER_INPUTS, sieve::UNITS, OUTPUTS],
    &[CHECKER_INPUTS, sieve::UNITS, OUTPUTS],
    &[CHECKER_INPUTS, sieve::UNITS, OUTPUTS],
];

/// All that training learns: for each of the [`SHAPES`], the weights of each layer, with a row
/// for an input and a column for an output.
pub(crate) type Parameters = [Vec<Matrix>; 2 * KINDS];

pub(crate) fn zeros(shape: &[usize]) -> Vec<Matrix> {
    let layers = shape.windows(2).map(|pair| Matrix::zeros(pair[0], pair[1]));
    layers.collect()
}

/// Fully connected. Unit 0 of every layer is always 1, and so gives the next its biases.
#[derive(Debug)]
pub(crate) struct Layer {
    pub(crate) weights: Rounded,
    /// How many of the weights' bits are fraction.
    shift: u32,
}

impl Layer {
    pub(crate) fn new(weights: &Matrix) -> Layer {
        // With more than 12, a sum would have too little room.
        let shift = ((32_000.0 / weights.largest()) as u32)
            .clamp(2, 1 << 12)
            .ilog2();
        let weights = Rounded::new(weights, (1 << shift) as f32);
        Layer { weights, shift }
    }

    /// The ReLU of this layer's sums.
    #[inline(always)]
    pub(crate) fn activate(&self, sums: &[i32], outputs: &mut [i16]) {
        let half = 1 << (self.shift - 1);
        for (output, &sum) in outputs.iter_mut().zip(sums) {
            let rounded = sum.wrapping_add(half) >> self.shift;
            *output = (rounded.clamp(i16::MIN.into(), i16::MAX.into()) as i16).max(0);
        }
        outputs[0] = ONE;
    }

    /// What one of this layer's sums stands for.
    #[inline(always)]
    pub(crate) fn real(&self, sum: i32) -> f32 {
        sum as f32 * (1.0 / (1 << (self.shift + FRACTION_BITS)) as f32)
    }
}

/// A network's last inputs and their sums in its first layer. One position after another differs
/// in few inputs, and since integers add up exactly, what came before never shows in the result.
pub(crate) struct Memory {
    inputs: [i16; INPUTS],
    sums: [i32; MOST_TERMS],
}

impl Memory {
    pub(crate) const EMPTY: Memory = Memory {
        inputs: [0; INPUTS],
        sums: [0; MOST_TERMS],
    };
}

/// Working space for running networks.
pub(crate) struct Scratch {
    terms: Terms,
    vector: [i16; MOST_TERMS],
    sums: [i32; MOST_TERMS],
}

impl Scratch {
    pub(crate) fn new() -> Scratch {
        Scratch {
            terms: Terms::new(),
            vector: [0; MOST_TERMS],
            sums: [0; MOST_TERMS],
        }
    }
}

/// Two layers or more, with a ReLU between them.
#[derive(Debug)]
pub(crate) struct Network(Vec<Layer>);

impl Network {
    pub(crate) fn new(layers: &[Matrix]) -> Network {
        Network(layers.iter().map(Layer::new).collect())
    }

    #[inline(always)]
    pub(crate) fn run(
        &self,
        inputs: &[i16; INPUTS],
        memory: &mut Memory,
        Scratch {
            terms,
            vector,
            sums,
        }: &mut Scratch,
    ) -> [f32; 6] {
        for (change, (new, old)) in vector.iter_mut().zip(inputs.iter().zip(&mut memory.inputs)) {
            *change = new.wrapping_sub(std::mem::replace(old, *new));
        }
        let mut last = &self.0[0];
        let first = &mut memory.sums[..last.weights.width()];
        add_rows(&last.weights, terms.of(&vector[..INPUTS]), first);
        last.activate(first, vector);
        for layer in &self.0[1..] {
            let sums = &mut sums[..layer.weights.width()];
            sums.fill(0);
            add_rows(
                &layer.weights,
                terms.of(&vector[..last.weights.width()]),
                sums,
            );
            layer.activate(sums, vector);
            last = layer;
        }
        std::array::from_fn(|ending| last.real(sums[ending]))
    }
}

/// The [`Parameters`], ready to run.
#[derive(Debug)]
pub(crate) struct Model {
    pub(crate) networks: [Network; KINDS],
    pub(crate) sieves: [Sieve; KINDS],
}

impl Model {
    pub(crate) fn new(parameters: [&[Matrix]; 2 * KINDS]) -> Model {
        Model {
            networks: std::array::from_fn(|kind| Network::new(parameters[kind])),
            sieves: std::array::from_fn(|kind| Sieve::new(parameters[KINDS + kind])),
        }
    }
}
