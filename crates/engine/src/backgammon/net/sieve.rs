//! A tiny network that picks the few plays worth a real evaluation.
//!
//! It sees the checkers alone, so a play's hidden sums follow from the few places that changed.
//! Only the difference between two plays of one roll means anything: it estimates equity.

use super::Network;
use super::inputs::{BLOCKS, push_place};
use super::kernel::{Terms, add_rows};
use super::matrix::Matrix;
use crate::backgammon::layout::{Layout, nonzero_places, places};

pub const UNITS: usize = 64;

#[derive(Debug)]
pub struct Sieve {
    network: Network,
    /// The hidden sums' share for each side, place and count.
    shares: Matrix,
    output: [f32; UNITS],
}

/// The hidden sums of a layout, from which those of its neighbours follow.
pub struct Base {
    layout: Layout,
    sums: [f32; UNITS],
}

#[inline(always)]
fn share_row(side: usize, place: u32, count: u32) -> usize {
    (side * 26 + place as usize) * 16 + count as usize
}

impl Sieve {
    pub fn new(network: Network) -> Sieve {
        let mut sieve = Sieve {
            network,
            shares: Matrix::zeros(share_row(2, 0, 0), UNITS),
            output: [0.0; UNITS],
        };
        sieve.change(|_| ());
        sieve
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// Lets training alter the network.
    pub fn change(&mut self, alter: impl FnOnce(&mut Network)) {
        alter(&mut self.network);
        let mut terms = Terms::new();
        self.shares.values_mut().fill(0.0);
        for (side, block) in BLOCKS.into_iter().enumerate() {
            for (place, count) in (0..26 * 16).map(|i| (i / 16, i % 16)) {
                terms.clear();
                push_place(&mut terms, block, place, count);
                let share = self.shares.row_mut(share_row(side, place, count));
                add_rows(&self.network.layers[0], terms.as_slice(), share);
            }
        }
        // Unit 0 is the constant, which no difference shows.
        (1..UNITS).for_each(|unit| self.output[unit] = self.network.layers[1].row(unit)[0]);
    }

    #[inline(always)]
    pub fn base(&self, layout: Layout) -> Base {
        let mut empty = Base {
            layout: Layout::default(),
            sums: [0.0; UNITS],
        };
        empty.sums.copy_from_slice(self.network.layers[0].row(0));
        let sums = self.sums(&empty, layout);
        Base { layout, sums }
    }

    #[inline(always)]
    fn sums(&self, base: &Base, layout: Layout) -> [f32; UNITS] {
        let shares = self.shares.values().as_chunks::<UNITS>().0;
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
                for unit in 0..UNITS {
                    sums[unit] += come[unit] - gone[unit];
                }
            }
        }
        sums
    }

    /// How good `layout` is for the side that has just played.
    #[inline(always)]
    pub fn score(&self, base: &Base, layout: Layout) -> f32 {
        let sums = self.sums(base, layout);
        let mut parts = [0.0; UNITS];
        for unit in 0..UNITS {
            parts[unit] = self.output[unit] * if sums[unit] > 0.0 { sums[unit] } else { 0.0 };
        }
        let mut lanes = [0.0; 8];
        for part in parts.as_chunks::<8>().0 {
            for lane in 0..8 {
                lanes[lane] += part[lane];
            }
        }
        // Without this fence the compiler vectorises for the last sum, two lanes at a time.
        let [a, b, c, d, e, f, g, h] = std::hint::black_box(lanes);
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }
}
