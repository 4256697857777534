//! Discs that can never be flipped again.

use crate::reversi::squares::{EDGES, INNER_COLUMNS};

/// Those of `own` that are surely stable; a few more may be.
///
/// A disc is safe along an axis if that line is full, or it touches the rim or a stable friend.
#[inline(always)]
pub(crate) fn stable_discs(own: u64, other: u64) -> u64 {
    let empty = !(own | other);
    let safe = [
        !lines_through(empty, 1, 0) | !INNER_COLUMNS,
        !lines_through(empty, -1, 1) | EDGES,
        !lines_through(empty, 0, 1) | 0xff00_0000_0000_00ff,
        !lines_through(empty, 1, 1) | EDGES,
    ];
    let mut stable = own & safe[0] & safe[1] & safe[2] & safe[3];
    loop {
        // A bit that wraps round lands on the rim, which is safe along that axis anyway. Rotating
        // keeps this loop out of vector registers, where each turn would take three times as long.
        let mut grown = own;
        for (safe, step) in safe.into_iter().zip([1, 7, 8, 9]) {
            grown &= safe | stable.rotate_left(step) | stable.rotate_right(step);
        }
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// Every square on a line, along one axis, that holds a square of the set.
#[inline(always)]
fn lines_through(set: u64, across: i32, down: i32) -> u64 {
    let (mut rising, mut falling) = (set, set);
    for distance in [1, 2, 4] {
        let shift = (down * 8 + across) * distance;
        let starts = match across {
            0 => u64::MAX,
            1 => (0xff >> distance) * 0x0101_0101_0101_0101,
            _ => (0xff << distance & 0xff) * 0x0101_0101_0101_0101,
        };
        rising |= (rising & starts) << shift;
        falling |= falling >> shift & starts;
    }
    rising | falling
}
