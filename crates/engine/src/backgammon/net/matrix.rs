//! A matrix whose rows start on cache lines.

use super::kernel::{Terms, add_rows, vectorised};

const LINE: usize = 16;

/// Row by row. The width is a multiple of 8.
#[derive(Debug)]
pub struct Matrix {
    storage: Vec<f32>,
    start: usize,
    height: usize,
    width: usize,
}

impl Matrix {
    pub fn zeros(height: usize, width: usize) -> Matrix {
        let storage = vec![0.0; height * width + LINE];
        let start = storage.as_ptr().align_offset(LINE * 4).min(LINE);
        Matrix {
            storage,
            start,
            height,
            width,
        }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    #[inline(always)]
    pub fn width(&self) -> usize {
        self.width
    }

    #[inline(always)]
    pub fn values(&self) -> &[f32] {
        &self.storage[self.start..][..self.height * self.width]
    }

    #[inline(always)]
    pub fn values_mut(&mut self) -> &mut [f32] {
        &mut self.storage[self.start..][..self.height * self.width]
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.values()[row * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        let width = self.width;
        &mut self.values_mut()[row * width..][..width]
    }

    pub fn transposed(&self) -> Matrix {
        let mut result = Matrix::zeros(self.width, self.height);
        let values = result.values_mut();
        for row in 0..self.height {
            for (column, &value) in self.row(row).iter().enumerate() {
                values[column * self.height + row] = value;
            }
        }
        result
    }

    pub fn times(&self, other: &Matrix) -> Matrix {
        let mut result = Matrix::zeros(self.height, other.width);
        let mut terms = Terms::new();
        for row in 0..self.height {
            terms.set_nonzero(self.row(row));
            add_rows(other, terms.as_slice(), result.row_mut(row));
        }
        result
    }

    /// Multiplies by `factor`, and drops what would otherwise fade into slow denormal numbers.
    pub fn fade(&mut self, factor: f32) {
        for value in self.values_mut() {
            let kept = value.abs() > 1e-20;
            *value = if kept { *value * factor } else { 0.0 };
        }
    }

    /// The inverse of a covariance matrix, after adding `damping` times its mean eigenvalue to
    /// the diagonal. That makes it positive definite, so elimination needs no pivoting.
    pub fn damped_inverse(&self, damping: f32) -> Matrix {
        let size = self.height;
        let trace: f32 = (0..size).map(|i| self.row(i)[i]).sum();
        let mut result = Matrix::zeros(size, size);
        result.values_mut().copy_from_slice(self.values());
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
