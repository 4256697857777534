//! The one loop that evaluation and training spend their time in, and the choice of vector
//! instructions for it.
//!
//! Each lane multiplies and then adds, in one order, so every machine gets the same bits.

use super::matrix::Matrix;

/// A multiple of one row of a matrix.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Term {
    pub row: u32,
    pub value: f32,
}

/// Runs `work` compiled for AVX2 where the processor has it. Only code that is inlined into
/// `work` gains, which is why the hot path is marked `#[inline(always)]`.
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        static HAS_AVX2: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt")
        });
        if *HAS_AVX2 {
            // SAFETY: the processor has every feature that `with_avx2` enables.
            #[allow(unsafe_code)]
            return unsafe { with_avx2(work) };
        }
    }
    work()
}

/// Adds the terms' multiples of rows to `sum`. Inputs and ReLU outputs are mostly zero, so
/// listing the others beats a dense product.
pub fn add_rows(matrix: &Matrix, terms: &[Term], sum: &mut [f32]) {
    vectorised(
        #[inline(always)]
        || add_rows_portable(matrix, terms, sum),
    );
}

#[inline(always)]
pub fn add_rows_portable(matrix: &Matrix, terms: &[Term], sum: &mut [f32]) {
    // As many columns at a time as the registers hold.
    const TILE: usize = if cfg!(target_arch = "wasm32") { 32 } else { 64 };
    if matrix.width().is_multiple_of(TILE) {
        add_tiles::<TILE>(matrix, terms, sum);
    } else {
        add_tiles::<8>(matrix, terms, sum);
    }
}

#[inline(always)]
fn add_tiles<const N: usize>(matrix: &Matrix, terms: &[Term], sum: &mut [f32]) {
    let tiles = matrix.values().as_chunks::<N>().0;
    let across = matrix.width() / N;
    for (column, sum) in sum.as_chunks_mut::<N>().0.iter_mut().enumerate() {
        let mut held = *sum;
        for term in terms {
            let tile = &tiles[term.row as usize * across + column];
            for lane in 0..N {
                held[lane] += term.value * tile[lane];
            }
        }
        *sum = held;
    }
}

/// The longest list of terms, and the widest layer.
pub const MOST_TERMS: usize = 512;

/// A list of terms that is filled without branches.
pub struct Terms {
    terms: [Term; MOST_TERMS],
    len: usize,
}

impl Terms {
    pub fn new() -> Terms {
        Terms {
            terms: [Term::default(); MOST_TERMS],
            len: 0,
        }
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[Term] {
        &self.terms[..self.len]
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Appends the positive values, for the rows from `first` on.
    #[inline(always)]
    pub fn push_positive(&mut self, first: u32, values: &[f32]) {
        self.push_where(first, values, |bits| bits as i32 > 0);
    }

    /// Becomes the list of the values that are not zero.
    #[inline(always)]
    pub fn set_nonzero(&mut self, values: &[f32]) {
        self.clear();
        self.push_where(0, values, |bits| bits << 1 != 0);
    }

    /// Becomes a layer's output: its sums after a ReLU. Unit 0 is always 1, and so gives the next
    /// layer its biases.
    #[inline(always)]
    pub fn set_activations(&mut self, sums: &[f32]) {
        self.clear();
        self.push_positive(0, &[1.0]);
        self.push_positive(1, &sums[1..]);
    }

    #[inline(always)]
    fn push_where(&mut self, first: u32, values: &[f32], keep: impl Fn(u32) -> bool) {
        let mut len = self.len;
        for (i, &value) in values.iter().enumerate() {
            let row = first + i as u32;
            self.terms[len % MOST_TERMS] = Term { row, value };
            len += usize::from(keep(value.to_bits()));
        }
        self.len = len;
    }
}
