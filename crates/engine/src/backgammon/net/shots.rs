//! What the 36 rolls can do, counted on sets of places. The loops have no branches, so that all
//! the rolls are looked at side by side in vectors.

use std::hint::black_box;

use super::patterns::{HOME, Sets};
use crate::backgammon::layout::{BAR, POINTS};

/// The higher and the lower die of the 15 rolls that are no doubles, and how often each falls.
static PAIRS: [[u32; 16]; 3] = [
    [2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6],
    [1, 1, 2, 1, 2, 3, 1, 2, 3, 4, 1, 2, 3, 4, 5, 5],
    [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 0],
];
static DOUBLES: [[u32; 8]; 2] = [[1, 2, 3, 4, 5, 6, 6, 6], [1, 1, 1, 1, 1, 1, 0, 0]];

/// Counts of rolls.
pub(crate) struct Shots {
    pub(crate) hits: u32,
    pub(crate) double_hits: u32,
    /// Hits outside the hitter's home board, which cost it little.
    pub(crate) far_hits: u32,
    pub(crate) pips_lost: u32,
    /// Rolls that make a new point in or just before the home board.
    pub(crate) new_points: u32,
    pub(crate) points_on_blots: u32,
    /// Rolls that cover a blot in the home board.
    pub(crate) covers: u32,
    /// Rolls that hit or make a good point.
    pub(crate) good: u32,
    /// Rolls, doubles aside, that have to leave a new blot.
    pub(crate) awkward: u32,
}

/// All bits, or none.
#[inline(always)]
fn mask(condition: bool) -> u32 {
    u32::from(condition).wrapping_neg()
}

#[inline(always)]
fn several(set: u32) -> bool {
    set & set.wrapping_sub(1) != 0
}

/// The counts in the order of [`Shots`], packed into two words so that few sums are carried.
#[inline(always)]
fn tally(rolls: u32, hit: u32, twice: bool, made: u32, blots: u32, slots: u32) -> [u32; 2] {
    let field = |condition, place: u32| (rolls << (6 * place)) & mask(condition);
    // A float's exponent is the highest bit's place.
    let highest = (((hit | 1) as i32 as f32).to_bits() >> 23).wrapping_sub(127);
    let points = made & 0b1111_1000 != 0;
    [
        field(hit != 0, 0)
            | field(twice, 1)
            | field(hit >> 7 != 0, 2)
            | rolls.wrapping_mul(highest) << 18,
        field(points, 0)
            | field(made & blots != 0, 1)
            | field(made & slots & HOME != 0, 2)
            | field(points | (hit != 0), 3),
    ]
}

impl Shots {
    /// `safe` is the set of points that no enemy checker can reach any more.
    #[inline(always)]
    pub(crate) fn count(own: &Sets, open: u32, blots: u32, safe: u32) -> Shots {
        let on_bar = own.checkers.count(BAR);
        let field = own.occupied & POINTS;
        let starters = if on_bar > 0 { 1 << BAR } else { field };
        let stacked = own.checkers.stacked();
        // Builders: checkers that can move without giving up a point of the blockade.
        let builders = field & (!own.made | stacked | !0xff) & mask(on_bar == 0);
        let slots = field & !own.made;
        let (spares, landings) = (stacked | slots | field & safe, field | safe & open);
        let (two_spares, pairs) = (own.checkers.piled() | own.made & safe, own.made & !stacked);
        let (rearmost, is_home) = (own.checkers.rearmost(), mask(own.checkers.is_home()));
        let mut sums = [0u32; 2];

        // Tables that the compiler cannot see into keep it from unrolling the loops to scalars.
        let ([high, low, rolls], [dice, doubles]) = black_box((&PAIRS, &DOUBLES));
        for i in 0..black_box(16).min(16) {
            let (a, b) = (high[i] & 7, low[i] & 7);
            let (first_a, first_b) = (starters >> a & open, starters >> b & open);
            let then = |first: u32| (field | first) & mask((first != 0) & (on_bar < 2));
            let by_a = (first_a | then(first_b) >> a & open) & blots;
            let by_b = (first_b | then(first_a) >> b & open) & blots;
            let direct = (first_a | first_b | field >> a | field >> b) & blots;
            let twice = (by_a != 0) & (by_b != 0) & several((by_a | by_b) & direct);
            let (x, y) = (builders >> a, builders >> b);
            let made = (x & y | (x | y) & slots) & open & !own.made;
            let [hits, points] = tally(rolls[i], by_a | by_b, twice, made, blots, slots);

            let to = |set: u32, die: u32| set << die | is_home & 1 << die.min(rearmost);
            let (safe_a, safe_b) = (to(landings, a), to(landings, b));
            let (x, y) = (spares & safe_a, spares & safe_b);
            let (no_a, no_b) = (field & to(open, a) == 0, field & to(open, b) == 0);
            let both_dice = pairs & safe_a & safe_b
                | spares & landings << (a + b) & (open << a | open << b)
                | spares >> a & spares >> b & open;
            let each_die = ((x != 0) | no_a)
                & ((y != 0) | no_b)
                & (several(x | y) | (x & two_spares != 0) | no_a | no_b);
            let awkward = mask((both_dice == 0) & !each_die & (on_bar == 0)) & rolls[i] << 24;
            sums = [
                sums[0].wrapping_add(hits),
                sums[1].wrapping_add(points | awkward),
            ];
        }
        for i in 0..black_box(8).min(8) {
            let die = dice[i] & 7;
            let mut reach = starters >> die & open;
            let enters = reach != 0;
            for step in 1..4 {
                reach |= (reach | field) >> die & open & mask(enters & (step >= on_bar));
            }
            let movers = own.made & mask((on_bar == 0) | (enters & (on_bar <= 2)));
            let (hit, made) = (reach & blots, movers >> die & open & !own.made);
            let [hits, points] = tally(doubles[i], hit, several(hit), made, blots, slots);
            sums = [sums[0].wrapping_add(hits), sums[1].wrapping_add(points)];
        }
        let count = |word: usize, place: u32| sums[word] >> (6 * place) & 63;
        Shots {
            hits: count(0, 0),
            double_hits: count(0, 1),
            far_hits: count(0, 2),
            pips_lost: sums[0] >> 18,
            new_points: count(1, 0),
            points_on_blots: count(1, 1),
            covers: count(1, 2),
            good: count(1, 3),
            awkward: count(1, 4),
        }
    }
}
