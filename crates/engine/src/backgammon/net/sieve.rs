//! A tiny network that picks the few plays worth a real evaluation.
//!
//! It sees the checkers alone, so a play's hidden sums follow from the few places that changed.
//! Only the difference between two plays of one roll means anything: it estimates equity.

use super::ONE;
use super::inputs::{BLOCKS, PER_PLACE, code};
use super::matrix::{LANES, Lanes, Matrix, Rounded, nearest};
use crate::backgammon::layout::{Layout, nonzero_places, places};

pub(crate) const UNITS: usize = 64;
/// The number 1 as a hidden sum, and as a weight of the output.
const SCALES: [f32; 2] = [256.0, 2048.0];
/// After the rows of the places comes that of the biases.
const BIASES: usize = share_row(2, 0, 0);

#[derive(Debug)]
pub(crate) struct Sieve {
    /// The hidden sums' share for each side, place and count.
    shares: Rounded,
    output: [i16; UNITS],
}

/// The hidden sums of a layout, from which those of its neighbours follow.
pub(crate) struct Base {
    layout: Layout,
    sums: [Lanes; UNITS / LANES],
}

#[inline(always)]
const fn share_row(side: usize, place: u32, count: u32) -> usize {
    (side * 26 + place as usize) * 16 + count as usize
}

impl Sieve {
    pub(crate) fn new(layers: &[Matrix]) -> Sieve {
        let mut shares = Matrix::zeros(BIASES + 1, UNITS);
        shares.row_mut(BIASES).copy_from_slice(layers[0].row(0));
        for (side, block) in BLOCKS.into_iter().enumerate() {
            for (place, count) in (0..26 * 16).map(|i| (i / 16, i as u32 % 16)) {
                let share = shares.row_mut(share_row(side, place as u32, count));
                for (i, &input) in code(place, count)[..PER_PLACE].iter().enumerate() {
                    let weights = layers[0].row(block + place * PER_PLACE + i);
                    let input = f32::from(input) / f32::from(ONE);
                    (share.iter_mut().zip(weights)).for_each(|(sum, w)| *sum += input * w);
                }
            }
        }
        let mut output = std::array::from_fn(|unit| nearest(layers[1].row(unit)[0] * SCALES[1]));
        // Unit 0 is the constant, which no difference shows.
        output[0] = 0;
        let shares = Rounded::new(&shares, SCALES[0]);
        Sieve { shares, output }
    }

    #[inline(always)]
    fn shares(&self) -> &[[Lanes; UNITS / LANES]] {
        self.shares.lanes().as_chunks().0
    }

    #[inline(always)]
    pub(crate) fn base(&self, layout: Layout) -> Base {
        let empty = Base {
            layout: Layout::default(),
            sums: self.shares()[BIASES],
        };
        let sums = self.sums(&empty, layout);
        Base { layout, sums }
    }

    #[inline(always)]
    fn sums(&self, base: &Base, layout: Layout) -> [Lanes; UNITS / LANES] {
        let shares = &self.shares()[..BIASES];
        let mut sums = base.sums;
        let sides = [
            (0, base.layout.roller, layout.roller),
            (1, base.layout.waiter, layout.waiter),
        ];
        for (side, old, new) in sides {
            if old == new {
                continue;
            }
            for place in places(nonzero_places(old.0 ^ new.0)) {
                let gone = &shares[share_row(side, place, old.count(place))];
                let come = &shares[share_row(side, place, new.count(place))];
                for (i, sums) in sums.iter_mut().enumerate() {
                    for (lane, sum) in sums.0.iter_mut().enumerate() {
                        *sum = sum.wrapping_add(come[i].0[lane].wrapping_sub(gone[i].0[lane]));
                    }
                }
            }
        }
        sums
    }

    /// How good `layout` is for the side that has just played.
    #[inline(always)]
    pub(crate) fn score(&self, base: &Base, layout: Layout) -> f32 {
        let sums = self.sums(base, layout);
        let mut total = 0i32;
        for (unit, &weight) in self.output.iter().enumerate() {
            let output = sums[unit / LANES].0[unit % LANES].max(0);
            total = total.wrapping_add(i32::from(output) * i32::from(weight));
        }
        total as f32 / (SCALES[0] * SCALES[1])
    }
}
