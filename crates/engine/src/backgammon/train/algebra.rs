//! The dense arithmetic that training needs. Nothing is fused or reordered, so a run gives the
//! same bits on every machine.

use crate::backgammon::net::kernel::vectorised;
use crate::backgammon::net::matrix::{LANES, Matrix};

impl Matrix {
    pub(super) fn transposed(&self) -> Matrix {
        let height = self.height();
        let mut result = Matrix::zeros(self.width, height);
        for (row, values) in self.values.chunks(self.width).enumerate() {
            for (column, &value) in result.values.chunks_mut(height).zip(values) {
                column[row] = value;
            }
        }
        result
    }

    /// Adds the product of two matrices, four rows and one vector of columns at a time.
    pub(super) fn add_product(&mut self, left: &Matrix, right: &Matrix) {
        let mut strip = vec![[0.0; LANES]; left.width];
        for column in (0..right.width).step_by(LANES) {
            for (i, lanes) in strip.iter_mut().enumerate() {
                lanes.copy_from_slice(&right.row(i)[column..][..LANES]);
            }
            for top in (0..left.height()).step_by(4) {
                let rows = [0, 1, 2, 3].map(|i| &left.row(top + i)[..strip.len()]);
                let tile = vectorised(
                    #[inline(always)]
                    || {
                        let mut tile = [[0.0; LANES]; 4];
                        for (k, lanes) in strip.iter().enumerate() {
                            for (sums, row) in tile.iter_mut().zip(rows) {
                                let factor = row[k];
                                for lane in 0..LANES {
                                    sums[lane] += factor * lanes[lane];
                                }
                            }
                        }
                        tile
                    },
                );
                for (i, sums) in tile.iter().enumerate() {
                    let values = &mut self.row_mut(top + i)[column..][..LANES];
                    (values.iter_mut().zip(sums)).for_each(|(value, sum)| *value += sum);
                }
            }
        }
    }

    pub(super) fn times(&self, other: &Matrix) -> Matrix {
        let mut result = Matrix::zeros(self.height(), other.width);
        result.add_product(self, other);
        result
    }

    /// Multiplies by `factor`, and drops what would otherwise fade into slow denormal numbers.
    pub(super) fn fade(&mut self, factor: f32) {
        for value in &mut self.values {
            let kept = value.abs() > 1e-15;
            *value = if kept { *value * factor } else { 0.0 };
        }
    }

    /// The inverse of a covariance matrix, after adding `damping` times its mean eigenvalue to
    /// the diagonal. That makes it positive definite, so elimination needs no pivoting.
    pub(super) fn damped_inverse(&self, damping: f32) -> Matrix {
        let size = self.width;
        let trace: f32 = (0..size).map(|i| self.row(i)[i]).sum();
        let mut result = self.clone();
        (0..size).for_each(|i| result.row_mut(i)[i] += damping * trace / size as f32 + 1e-12);
        let mut pivot_row = vec![0.0; size];
        for pivot in 0..size {
            let row = result.row_mut(pivot);
            let scale = 1.0 / std::mem::replace(&mut row[pivot], 1.0);
            row.iter_mut().for_each(|value| *value *= scale);
            pivot_row.copy_from_slice(row);
            vectorised(
                #[inline(always)]
                || {
                    for other in (0..size).filter(|&other| other != pivot) {
                        let row = result.row_mut(other);
                        let factor = std::mem::take(&mut row[pivot]);
                        for (value, above) in row.iter_mut().zip(&pivot_row) {
                            *value -= factor * above;
                        }
                    }
                },
            );
        }
        result
    }
}
