//! What the networks are told about a layout, in multiples of 1/[`ONE`].
//!
//! Input 0 is the constant 1, and the next few describe the race. Each side then has a block:
//! five inputs for each of its 26 places, and its first patterns. The other patterns come last.

use super::ONE;
use super::patterns::{self, PATTERNS, Sets};
use crate::backgammon::layout::{Checkers, Layout};

pub(crate) const INPUTS: usize = CHECKER_INPUTS + 2 * (PATTERNS - PATTERNS_IN_BLOCK);
/// The inputs up to here include all that the sieve sees.
pub(crate) const CHECKER_INPUTS: usize = 320;
pub(crate) const PER_PLACE: usize = 5;
const PLACE_INPUTS: usize = 26 * PER_PLACE;
const PATTERNS_IN_BLOCK: usize = 24;
const SHARED: usize = 8;
/// Where the blocks of the roller and of the waiter begin.
pub(crate) const BLOCKS: [usize; 2] = [SHARED, SHARED + PLACE_INPUTS + PATTERNS_IN_BLOCK];
const _: () = assert!(BLOCKS[1] + PLACE_INPUTS + PATTERNS_IN_BLOCK <= CHECKER_INPUTS);

/// By count, and padded to a vector. For a point: a blot, a made point, two spares, the rest. For
/// the tray: whether the gammon is saved, and four ramps.
static CODES: [[[i16; 8]; 16]; 2] = {
    const fn ramp(count: i16, from: i16, length: i16) -> i16 {
        match count - from {
            ..0 => 0,
            beyond if beyond < length => ONE * beyond / length,
            _ => ONE,
        }
    }
    let mut codes = [[[0; 8]; 16]; 2];
    let mut n = 1;
    while n < 16 {
        let (made, spare, second) = (ramp(n, 1, 1), ramp(n, 2, 1), ramp(n, 3, 1));
        let rest = if n > 4 { (n - 4) * (ONE / 2) } else { 0 };
        codes[0][n as usize] = [ONE - made, made, spare, second, rest, 0, 0, 0];
        let (few, half) = (ramp(n, 1, 4), ramp(n, 5, 4));
        codes[1][n as usize] = [ONE, few, half, ramp(n, 9, 3), ramp(n, 12, 2), 0, 0, 0];
        n += 1;
    }
    codes
};

/// The inputs for `count` checkers on a place, and then zeros.
#[inline(always)]
pub(crate) fn code(place: usize, count: u32) -> &'static [i16; 8] {
    &CODES[usize::from(place == 0)][count as usize]
}

/// The sieve's inputs: the checkers alone.
#[inline(always)]
pub(crate) fn set_checkers(inputs: &mut [i16; INPUTS], layout: Layout) {
    inputs[0] = ONE;
    for (block, side) in [(BLOCKS[0], layout.roller), (BLOCKS[1], layout.waiter)] {
        for place in 0..26 {
            inputs[block + place * PER_PLACE..][..8]
                .copy_from_slice(code(place, side.count(place as u32)));
        }
    }
}

/// The inputs of the network that fits the layout.
#[inline(always)]
pub(crate) fn set_all(inputs: &mut [i16; INPUTS], layout: Layout) {
    set_checkers(inputs, layout);
    let sides = [Sets::new(layout.roller), Sets::new(layout.waiter)];
    for (i, own) in sides.iter().enumerate() {
        let patterns = if layout.is_race() {
            patterns::race(own)
        } else {
            patterns::contact(own, &sides[1 - i])
        };
        let (first, rest) = patterns.split_at(PATTERNS_IN_BLOCK);
        inputs[BLOCKS[i] + PLACE_INPUTS..][..first.len()].copy_from_slice(first);
        inputs[CHECKER_INPUTS + i * rest.len()..][..rest.len()].copy_from_slice(rest);
    }
    let length = |side: &Sets| (side.pips + wastage(side.checkers)) as f32;
    let (own, other) = (length(&sides[0]), length(&sides[1]));
    // A race's spread grows as the root of its length; being on roll is worth four pips.
    let lead = (other - own + 4.0) / (own + other + 8.0).sqrt();
    let squashed = lead / (1.0 + lead * lead).sqrt();
    for (i, value) in [squashed, -squashed, lead / 4.0, -lead / 4.0]
        .into_iter()
        .enumerate()
    {
        inputs[1 + i] = super::matrix::nearest(value * f32::from(ONE)).max(0);
    }
}

/// Roughly the pips that checkers deep in the home board will waste.
#[inline(always)]
fn wastage(checkers: Checkers) -> u32 {
    let beyond = |place, count: u32| checkers.count(place).saturating_sub(count);
    2 * beyond(1, 1) + beyond(2, 1) + beyond(3, 3)
}
