//! The two loops that evaluation and training spend their time in, and the choice of vector
//! instructions for them. They work on integers, so every machine gets the same bits.

use super::matrix::{LANES, Lanes, Rounded};

/// The longest list of terms, and the widest layer.
pub(crate) const MOST_TERMS: usize = 512;

#[cfg(target_arch = "x86_64")]
static HAS_AVX2: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
});

/// Runs `work` compiled for AVX2 where the processor has it. Only code that is inlined into
/// `work` gains, which is why the hot path is marked `#[inline(always)]`.
#[inline(always)]
pub(crate) fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if *HAS_AVX2 {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has every feature that `with_avx2` enables.
        #[allow(unsafe_code)]
        return unsafe { with_avx2(work) };
    }
    work()
}

/// Adds `values[i]` times row `rows[i]` to `sums`, wrapping round. Inputs and ReLU outputs are
/// mostly zero, so listing the others beats a dense product.
#[inline(always)]
pub(crate) fn add_rows(matrix: &Rounded, (rows, values): (&[u16], &[i16]), sums: &mut [i32]) {
    #[cfg(target_arch = "x86_64")]
    if *HAS_AVX2 {
        // SAFETY: the processor has AVX2.
        #[allow(unsafe_code)]
        return unsafe {
            match matrix.width() % (4 * LANES) {
                0 => avx2::add_rows::<4>(matrix, rows, values, sums),
                _ => avx2::add_rows::<1>(matrix, rows, values, sums),
            }
        };
    }
    add_rows_portable(matrix, (rows, values), sums);
}

pub(crate) fn add_rows_portable(matrix: &Rounded, terms: (&[u16], &[i16]), sums: &mut [i32]) {
    let across = matrix.width() / LANES;
    for (column, sums) in sums.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        let mut held = *sums;
        for (&row, &value) in terms.0.iter().zip(terms.1) {
            let Lanes(weights) = &matrix.lanes()[usize::from(row) * across + column];
            for (sum, &weight) in held.iter_mut().zip(weights) {
                *sum = sum.wrapping_add(i32::from(value) * i32::from(weight));
            }
        }
        *sums = held;
    }
}

/// The values of a vector that are not zero, and where they stand.
pub(crate) struct Terms {
    rows: [u16; MOST_TERMS],
    values: [i16; MOST_TERMS],
}

impl Terms {
    pub(crate) fn new() -> Terms {
        Terms {
            rows: [0; MOST_TERMS],
            values: [0; MOST_TERMS],
        }
    }

    /// Lists a vector whose length is a multiple of [`LANES`].
    #[inline(always)]
    pub(crate) fn of(&mut self, vector: &[i16]) -> (&[u16], &[i16]) {
        #[cfg(target_arch = "x86_64")]
        if *HAS_AVX2 {
            // SAFETY: the processor has AVX2 and POPCNT.
            #[allow(unsafe_code)]
            let len = unsafe { avx2::list(vector, self) };
            return (&self.rows[..len], &self.values[..len]);
        }
        self.of_portable(vector)
    }

    pub(crate) fn of_portable(&mut self, vector: &[i16]) -> (&[u16], &[i16]) {
        let mut len = 0;
        for (&value, row) in vector.iter().zip(0..MOST_TERMS as u16) {
            (self.rows[len % MOST_TERMS], self.values[len % MOST_TERMS]) = (row, value);
            len += usize::from(value != 0);
        }
        (&self.rows[..len], &self.values[..len])
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{LANES, Lanes, MOST_TERMS, Rounded, Terms};

    /// Two rows at a time, since one instruction multiplies and adds a pair. `N` vectors of
    /// columns stay in the registers.
    #[target_feature(enable = "avx2")]
    pub(super) fn add_rows<const N: usize>(
        matrix: &Rounded,
        rows: &[u16],
        values: &[i16],
        sums: &mut [i32],
    ) {
        let tiles = matrix.lanes().as_chunks::<N>().0;
        let across = matrix.width() / (N * LANES);
        let ((rows, last_row), (values, last_value)) = (rows.as_chunks(), values.as_chunks());
        let sums = sums.as_chunks_mut::<8>().0.as_chunks_mut::<2>().0;
        for (column, sums) in sums.as_chunks_mut::<N>().0.iter_mut().enumerate() {
            let tiles = &tiles[column..];
            let mut held = [[_mm256_setzero_si256(); 2]; N];
            let mut add = |rows: &[u16; 2], values: [i16; 2]| {
                let first = &tiles[usize::from(rows[0]) * across];
                let second = &tiles[usize::from(rows[1]) * across];
                // SAFETY: here and below, both types are integers that fill the same bytes.
                let pair = _mm256_set1_epi32(unsafe { transmute::<[i16; 2], i32>(values) });
                for (i, [low, high]) in held.iter_mut().enumerate() {
                    let [a, b] =
                        unsafe { transmute::<[Lanes; 2], [__m256i; 2]>([first[i], second[i]]) };
                    let product = |weights| _mm256_madd_epi16(weights, pair);
                    *low = _mm256_add_epi32(*low, product(_mm256_unpacklo_epi16(a, b)));
                    *high = _mm256_add_epi32(*high, product(_mm256_unpackhi_epi16(a, b)));
                }
            };
            if let (&[row], &[value]) = (last_row, last_value) {
                add(&[row, row], [value, 0]);
            }
            for (rows, &values) in rows.iter().zip(values) {
                add(rows, values);
            }
            for (sums, [low, high]) in sums.iter_mut().zip(held) {
                let [a, b] = unsafe { transmute::<[[i32; 8]; 2], [__m256i; 2]>(*sums) };
                let a = _mm256_add_epi32(a, _mm256_permute2x128_si256::<0x20>(low, high));
                let b = _mm256_add_epi32(b, _mm256_permute2x128_si256::<0x31>(low, high));
                *sums = unsafe { transmute::<[__m256i; 2], [[i32; 8]; 2]>([a, b]) };
            }
        }
    }

    /// For each set of eight values that are zero, the shuffle that brings the others forward.
    static GATHER: [[u16; 8]; 256] = {
        let mut table = [[0; 8]; 256];
        let mut i = 0;
        while i < 256 * 8 {
            let (zeros, lane) = (i / 8, i % 8);
            let before = (!zeros & ((1usize << lane) - 1)).count_ones();
            table[zeros][before as usize] = 0x0100 + 0x0202 * lane as u16;
            i += 1;
        }
        table
    };

    #[target_feature(enable = "avx2,popcnt")]
    pub(super) fn list(vector: &[i16], terms: &mut Terms) -> usize {
        assert!(vector.len() <= MOST_TERMS);
        let (mut rows, mut len) = (_mm_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7), 0);
        for &values in vector.as_chunks::<8>().0 {
            // SAFETY: the casts are between integers that fill the same bytes. `len` is at most
            // the number of values before these eight, so the stores end within `MOST_TERMS`.
            unsafe {
                let values = transmute::<[i16; 8], __m128i>(values);
                let zeros = _mm_cmpeq_epi16(values, _mm_setzero_si128());
                let zeros = _mm_movemask_epi8(_mm_packs_epi16(zeros, _mm_setzero_si128()));
                let order = transmute::<[u16; 8], __m128i>(GATHER[usize::from(zeros as u8)]);
                let to = (terms.rows.as_mut_ptr(), terms.values.as_mut_ptr());
                _mm_storeu_si128(to.0.add(len).cast(), _mm_shuffle_epi8(rows, order));
                _mm_storeu_si128(to.1.add(len).cast(), _mm_shuffle_epi8(values, order));
                len += 8 - zeros.count_ones() as usize;
            }
            rows = _mm_add_epi16(rows, _mm_set1_epi16(8));
        }
        len
    }
}
