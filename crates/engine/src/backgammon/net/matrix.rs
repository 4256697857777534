//! Matrices of real numbers, for training and the file, and of integers, for speed.

use serde::{Deserialize, Serialize};

use super::kernel::vectorised;

/// Every matrix is a multiple of this many columns wide.
pub(crate) const LANES: usize = 16;

/// Row by row.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Matrix {
    pub(crate) values: Vec<f32>,
    pub(crate) width: usize,
}

impl Matrix {
    pub(crate) fn zeros(height: usize, width: usize) -> Matrix {
        let values = vec![0.0; height * width];
        Matrix { values, width }
    }

    pub(crate) fn height(&self) -> usize {
        self.values.len() / self.width
    }

    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.width..][..self.width]
    }

    #[inline(always)]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[row * self.width..][..self.width]
    }

    /// The greatest magnitude, and never quite 0.
    #[inline(always)]
    pub(crate) fn largest(&self) -> f32 {
        // Magnitudes are ordered as their bits are, and integers compare in vectors.
        let bits = self.values.iter().map(|value| value.abs().to_bits());
        f32::from_bits(bits.fold(0, u32::max)).max(1e-12)
    }
}

/// One vector of a row.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(crate) struct Lanes(pub(crate) [i16; LANES]);

/// A matrix in whole multiples of some unit.
#[derive(Debug)]
pub(crate) struct Rounded {
    lanes: Vec<Lanes>,
    width: usize,
}

impl Rounded {
    /// The values times `scale`, which must leave them within 16 bits.
    pub(crate) fn new(matrix: &Matrix, scale: f32) -> Rounded {
        let mut lanes = vec![Lanes::default(); matrix.values.len() / LANES];
        vectorised(
            #[inline(always)]
            || {
                for (lanes, values) in lanes.iter_mut().zip(matrix.values.as_chunks::<LANES>().0) {
                    for (lane, value) in lanes.0.iter_mut().zip(values) {
                        *lane = nearest(value * scale);
                    }
                }
            },
        );
        let width = matrix.width;
        Rounded { lanes, width }
    }

    #[inline(always)]
    pub(crate) fn width(&self) -> usize {
        self.width
    }

    #[inline(always)]
    pub(crate) fn lanes(&self) -> &[Lanes] {
        &self.lanes
    }
}

/// Adding 1.5 × 2²³ leaves the nearest integer in the low bits. Unlike `round`, it vectorises.
#[inline(always)]
pub(crate) fn nearest(value: f32) -> i16 {
    (value + 12_582_912.0).to_bits() as i16
}
