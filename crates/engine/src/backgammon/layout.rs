//! The checkers, packed for search and seen from the side on roll.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::Board;

/// The place of a checker that was hit.
pub(super) const BAR: u32 = 25;
/// The 24 points, as a set of places.
pub(super) const POINTS: u32 = (1 << BAR) - 2;

/// One side's count on each of its places, four bits each. Place 0 holds those borne off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Checkers(pub u128);

impl Checkers {
    pub(super) fn new(counts: &[u8]) -> Checkers {
        Checkers((counts.iter().rev()).fold(0, |bits, &count| bits << 4 | u128::from(count)))
    }

    #[inline(always)]
    pub(super) fn count(self, place: u32) -> u32 {
        (self.0 >> (4 * place)) as u32 & 15
    }

    #[inline(always)]
    pub(super) fn off(self) -> u32 {
        self.count(0)
    }

    /// The place of the checker that has farthest to go; 0 once all are off.
    #[inline(always)]
    pub(super) fn rearmost(self) -> u32 {
        (self.0 | 1).ilog2() / 4
    }

    #[inline(always)]
    pub(super) fn is_home(self) -> bool {
        self.0 >> 28 == 0
    }

    /// The set of points, and the bar, that hold a checker.
    #[inline(always)]
    pub(super) fn occupied(self) -> u32 {
        nonzero_places(self.0) & !1
    }

    /// The set of points that hold two or more.
    #[inline(always)]
    pub(super) fn made(self) -> u32 {
        nonzero_places(self.0 & !(u128::MAX / 15)) & POINTS
    }

    /// The set of points that hold three or more.
    #[inline(always)]
    pub(super) fn stacked(self) -> u32 {
        let ones = u128::MAX / 15;
        nonzero_places((self.0 & (12 * ones)) | (self.0 & self.0 >> 1 & ones)) & POINTS
    }

    /// The set of points that hold four or more.
    #[inline(always)]
    pub(crate) fn piled(self) -> u32 {
        nonzero_places(self.0 & (12 * (u128::MAX / 15))) & POINTS
    }

    /// The sum of `cost(place)` over the checkers that are still in play.
    #[inline(always)]
    pub(super) fn total(self, cost: impl Fn(u32) -> u32) -> u32 {
        let costs = places(self.occupied()).map(|place| cost(place) * self.count(place));
        costs.sum()
    }

    #[inline(always)]
    pub(super) fn pips(self) -> u32 {
        self.pips_beyond(0)
    }

    /// The pips that it takes to bring every checker to `place`, if it is not past it.
    #[inline(always)]
    pub(crate) fn pips_beyond(self, place: u32) -> u32 {
        // A byte holds an even place and an odd one. A product's top byte is the bytes' sum,
        // each weighted by a byte of the factor, and 15 checkers never carry.
        const BYTES: u64 = u64::MAX / 255;
        let half = |bits: u64| {
            let (even, odd) = (bits & (15 * BYTES), bits >> 4 & (15 * BYTES));
            let sum = |bytes: u64, by: u64| (bytes.wrapping_mul(by) >> 56) as u32;
            let pips = sum(even + odd, 0x0002_0406_080a_0c0e) + sum(odd, BYTES);
            (pips, sum(even + odd, BYTES))
        };
        let bits = self.0 >> (4 * place);
        let (near, far) = (half(bits as u64), half((bits >> 64) as u64));
        near.0 + far.0 + 16 * far.1
    }

    /// Without the checkers on the other side's bar point and behind it.
    #[inline(always)]
    pub(crate) fn in_front(self) -> Checkers {
        Checkers(self.0 & ((1 << (4 * 18)) - 1))
    }

    #[inline(always)]
    pub(super) fn moved(self, from: u32, to: u32) -> Checkers {
        Checkers(self.0 - ONE_ON[from as usize % 32] + ONE_ON[to as usize % 32])
    }
}

/// A table, because a 128-bit shift by a variable takes several instructions.
static ONE_ON: [u128; 32] = {
    let mut table = [0; 32];
    let mut place = 0;
    while place < 32 {
        table[place] = 1 << (4 * place);
        place += 1;
    }
    table
};

/// The set of the places whose four bits are not all zero.
#[inline(always)]
pub(super) fn nonzero_places(bits: u128) -> u32 {
    let half = |mut x: u64| {
        x |= x >> 2;
        x = (x | x >> 1) & 0x1111_1111_1111_1111;
        x = (x | x >> 3) & 0x0303_0303_0303_0303;
        x = (x | x >> 6) & 0x000f_000f_000f_000f;
        (x.wrapping_mul(0x0001_0010_0100_1000) >> 48) as u32
    };
    half(bits as u64) | half((bits >> 64) as u64) << 16
}

/// The members of a set of places, lowest first.
#[inline(always)]
pub(super) fn places(mut set: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(place)
    })
}

/// A set of one side's points in the other side's numbering.
#[inline(always)]
pub(super) fn mirrored(set: u32) -> u32 {
    (set & POINTS).reverse_bits() >> (31 - BAR)
}

/// Both sides' checkers, before a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Layout {
    /// The side on roll.
    pub roller: Checkers,
    /// The side that has just played.
    pub waiter: Checkers,
}

impl Layout {
    pub(super) fn new(board: &Board, on_roll: Side) -> Layout {
        Layout {
            roller: Checkers::new(board.counts(on_roll)),
            waiter: Checkers::new(board.counts(on_roll.other())),
        }
    }

    pub(super) fn start() -> Layout {
        Layout::new(&Board::START, Side::First)
    }

    /// The same checkers with the other side on roll.
    #[inline(always)]
    pub(super) fn swapped(self) -> Layout {
        Layout {
            roller: self.waiter,
            waiter: self.roller,
        }
    }

    #[inline(always)]
    pub(super) fn is_race(self) -> bool {
        self.roller.rearmost() + self.waiter.rearmost() <= BAR
    }

    /// Whether the side that has just played bore off its last checker.
    #[inline(always)]
    pub(super) fn is_over(self) -> bool {
        self.waiter.off() == 15
    }

    /// A well-mixed digest, the same on every machine.
    #[inline(always)]
    pub(super) fn digest(self) -> u64 {
        let (a, b) = (self.roller.0, self.waiter.0);
        let words = [a as u64, (a >> 64) as u64, b as u64, (b >> 64) as u64];
        words.into_iter().fold(0, |hash: u64, word| {
            let wide = u128::from(hash ^ word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
            wide as u64 ^ (wide >> 64) as u64
        })
    }
}
