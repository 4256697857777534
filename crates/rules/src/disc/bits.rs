//! Sets of squares, one bit each, shared with the engine.
//!
//! A row takes eleven bits and `a1` is the second bit of the second row. That leaves room for a
//! map's ring around 8×8, and an unused bit between rows on every board, so a line that leaves the
//! board stops by itself and no shift needs a mask.

/// A set of squares.
pub type Bits = u128;

/// The bits from a square to the one below it.
pub(super) const STRIDE: u8 = 11;

/// A step along each of the four axes; its negation is the step back.
pub const AXES: [i32; 4] = [1, STRIDE as i32, STRIDE as i32 - 1, STRIDE as i32 + 1];

/// The squares of an 8×8 board.
pub(super) const SMALL_BOARD: Bits = rectangle(0, 8);

/// The squares of a 10×10 board.
pub(super) const LARGE_BOARD: Bits = rectangle(0, 10);

/// The squares whose column and row are both in `from..to`.
pub(super) const fn rectangle(from: u8, to: u8) -> Bits {
    let row_bits: Bits = (1 << (to + 1)) - (1 << (from + 1));
    let (mut set, mut row) = (0, from);
    while row < to {
        set |= row_bits << ((row + 1) * STRIDE);
        row += 1;
    }
    set
}

/// Moves every square of a set one step.
#[inline(always)]
pub const fn shift(set: Bits, step: i32) -> Bits {
    if step > 0 { set << step } else { set >> -step }
}

/// Joins what `along` gives for each of the eight directions.
///
/// It is written out so that each step is a constant: shifting 128 bits by a variable is slow.
#[inline(always)]
pub(super) fn in_all_directions(along: impl Fn(i32) -> Bits) -> Bits {
    let [a, b, c, d] = AXES;
    along(a) | along(-a) | along(b) | along(-b) | along(c) | along(-c) | along(d) | along(-d)
}

/// The squares beside, above or below any square of a set; some may be off the board.
#[inline]
pub const fn orthogonal_neighbours(set: Bits) -> Bits {
    set << 1 | set >> 1 | set << STRIDE | set >> STRIDE
}

/// The squares that touch any square of a set, diagonals included; some may be off the board.
#[inline]
pub const fn neighbours(set: Bits) -> Bits {
    let beside = set << 1 | set >> 1;
    beside | (beside | set) << STRIDE | (beside | set) >> STRIDE
}
