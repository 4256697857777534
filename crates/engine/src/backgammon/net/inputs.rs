//! What the networks are told about a layout.
//!
//! Input 0 is the constant 1, and the next few describe the race. Each side then has a block:
//! five inputs for each of its 26 places, and its patterns.

use super::kernel::Terms;
use super::patterns::{self, PATTERNS, Sets};
use crate::backgammon::layout::{Checkers, Layout, places};

pub const INPUTS: usize = 320;
const PER_PLACE: u32 = 5;
const PLACE_INPUTS: u32 = 26 * PER_PLACE;
const SHARED: u32 = 8;
/// Where the blocks of the roller and of the waiter begin.
pub const BLOCKS: [u32; 2] = [SHARED, SHARED + PLACE_INPUTS + PATTERNS as u32];
const _: () = assert!(BLOCKS[1] + PLACE_INPUTS + PATTERNS as u32 <= INPUTS as u32);

/// By count. For a point: a blot, a made point, two spares, the rest. For the tray: four ramps,
/// and whether the gammon is saved.
static CODES: [[[f32; PER_PLACE as usize]; 16]; 2] = {
    const fn ramp(count: usize, from: usize, length: f32) -> f32 {
        (count.saturating_sub(from) as f32 / length).min(1.0)
    }
    let mut codes = [[[0.0; PER_PLACE as usize]; 16]; 2];
    let mut n = 1;
    while n < 16 {
        let (made, spare, second) = (ramp(n, 1, 1.0), ramp(n, 2, 1.0), ramp(n, 3, 1.0));
        codes[0][n] = [1.0 - made, made, spare, second, 5.5 * ramp(n, 4, 11.0)];
        let (few, half) = (ramp(n, 1, 4.0), ramp(n, 5, 4.0));
        codes[1][n] = [1.0, few, half, ramp(n, 9, 3.0), ramp(n, 12, 2.0)];
        n += 1;
    }
    codes
};

/// Appends the inputs for `count` checkers on one place of the side with this block.
#[inline(always)]
pub fn push_place(terms: &mut Terms, block: u32, place: u32, count: u32) {
    let code = &CODES[usize::from(place == 0)][count as usize];
    terms.push_positive(block + place * PER_PLACE, code);
}

/// The sieve's inputs: the checkers alone.
#[inline(always)]
pub fn set_checkers(terms: &mut Terms, layout: Layout) {
    terms.clear();
    terms.push_positive(0, &[1.0]);
    for (block, side) in [(BLOCKS[0], layout.roller), (BLOCKS[1], layout.waiter)] {
        for place in places(side.occupied() | 1) {
            push_place(terms, block, place, side.count(place));
        }
    }
}

/// The inputs of the contact network or the race network, whichever fits the layout.
#[inline(always)]
pub fn set_all(terms: &mut Terms, layout: Layout) {
    set_checkers(terms, layout);
    let sides = [Sets::new(layout.roller), Sets::new(layout.waiter)];
    let mut lengths = [0.0; 2];
    for (i, own) in sides.iter().enumerate() {
        let pips = own.checkers.pips();
        let patterns = if layout.is_race() {
            patterns::race(own, pips)
        } else {
            patterns::contact(own, &sides[1 - i], pips)
        };
        terms.push_positive(BLOCKS[i] + PLACE_INPUTS, &patterns);
        lengths[i] = (pips + wastage(own.checkers)) as f32;
    }
    // A race's spread grows as the root of its length; being on roll is worth four pips.
    let lead = (lengths[1] - lengths[0] + 4.0) / (lengths[0] + lengths[1] + 8.0).sqrt();
    let squashed = lead / (1.0 + lead * lead).sqrt();
    terms.push_positive(1, &[squashed, -squashed, lead / 4.0, -lead / 4.0]);
}

/// Roughly the pips that checkers deep in the home board will waste.
#[inline(always)]
fn wastage(checkers: Checkers) -> u32 {
    let beyond = |place, count: u32| checkers.count(place).saturating_sub(count);
    2 * beyond(1, 1) + beyond(2, 1) + beyond(3, 3)
}
