//! The results of every legal play of a roll, several times faster than the rules list them.

use super::layout::{BAR, Layout, POINTS, mirrored, places};

/// The higher and the lower die.
pub(super) type Roll = (u32, u32);

/// The 21 rolls that play differently.
pub(super) const ROLLS: [Roll; 21] = {
    let mut rolls = [(1, 1); 21];
    let mut i = 1;
    while i < 21 {
        let (high, low) = rolls[i - 1];
        rolls[i] = if low == high {
            (high + 1, 1)
        } else {
            (high, low + 1)
        };
        i += 1;
    }
    rolls
};

/// How likely a roll is.
pub(super) fn likelihood((high, low): Roll) -> f32 {
    if high == low { 1.0 / 36.0 } else { 2.0 / 36.0 }
}

/// A turn in progress. The sets are in the mover's numbering.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    layout: Layout,
    occupied: u32,
    open: u32,
    blots: u32,
}

impl Turn {
    #[inline(always)]
    pub(super) fn new(layout: Layout) -> Turn {
        let blocked = mirrored(layout.waiter.made());
        Turn {
            layout,
            occupied: layout.roller.occupied(),
            open: POINTS & !blocked,
            blots: mirrored(layout.waiter.occupied()) & !blocked,
        }
    }

    /// Fills `results` with each distinct result once, the opponent on roll. A roll that cannot
    /// be played has one result.
    #[inline(always)]
    pub(super) fn results(&self, (high, low): Roll, results: &mut Vec<Layout>) {
        results.clear();
        if high == low {
            self.double(high, results);
        } else {
            let roller = self.layout.roller;
            let outside = self.occupied >> 7;
            let may_bear_off = outside.count_ones() <= 1 && roller.made() >> 7 == 0;
            if may_bear_off || roller.count(BAR) > 0 {
                self.in_both_orders(high, low, results);
            } else {
                self.in_the_field(high, low, results);
            }
            for die in [high, low] {
                if results.is_empty() {
                    let sources = places(self.sources(die));
                    results.extend(sources.map(|from| self.step(from, die).result()));
                }
            }
        }
        if results.is_empty() {
            results.push(self.result());
        }
    }

    #[inline(always)]
    fn result(&self) -> Layout {
        self.layout.swapped()
    }

    /// The places from which a die can be played.
    #[inline(always)]
    fn sources(&self, die: u32) -> u32 {
        let movers = if self.occupied >> BAR == 0 {
            self.occupied
        } else {
            1 << BAR
        };
        let mut sources = movers & self.open << die;
        if movers >> 7 == 0 && movers != 0 {
            sources |= movers & 1 << movers.ilog2().min(die);
        }
        sources
    }

    #[inline(always)]
    fn step(mut self, from: u32, die: u32) -> Turn {
        let to = from.saturating_sub(die);
        let emptied = u32::from(self.layout.roller.count(from) == 1);
        self.layout.roller = self.layout.roller.moved(from, to);
        self.occupied = (self.occupied ^ emptied << from | 1 << to) & !1;
        if self.blots >> to & 1 == 1 {
            self.blots ^= 1 << to;
            self.layout.waiter = self.layout.waiter.moved(BAR - to, BAR);
        }
        self
    }

    /// Away from the bar and the tray, the dice's order matters only when one checker takes both.
    #[inline(always)]
    fn in_the_field(&self, high: u32, low: u32, results: &mut Vec<Layout>) {
        for from in places(self.sources(high)) {
            let next = self.step(from, high);
            // Refilling the point just left is the same as one checker's taking both dice.
            let refill = 1 << (from + low);
            for from in places(next.sources(low) & !refill) {
                results.push(next.step(from, low).result());
            }
        }
        let quiet = self.open & !self.blots;
        let same_either_way = quiet << high & quiet << low;
        for from in places(self.sources(low) & self.open << (high + low) & !same_either_way) {
            results.push(self.step(from, low).step(from - low, high).result());
        }
    }

    #[inline(always)]
    fn in_both_orders(&self, high: u32, low: u32, results: &mut Vec<Layout>) {
        for (first, second) in [(high, low), (low, high)] {
            for from in places(self.sources(first)) {
                let next = self.step(from, first);
                for from in places(next.sources(second)) {
                    let result = next.step(from, second).result();
                    if !results.contains(&result) {
                        results.push(result);
                    }
                }
            }
        }
    }

    /// Steps are taken from the rear, so that each set of them is met once.
    #[inline(always)]
    fn double(&self, die: u32, results: &mut Vec<Layout>) {
        let onward = |turn: &Turn, last: u32, results: &mut Vec<Layout>| {
            let sources = turn.sources(die);
            // One die's steps never shut out each other, so every dead end is a longest play.
            if sources == 0 {
                results.push(turn.result());
            }
            places(sources & ((2 << last) - 1))
        };
        for a in onward(self, BAR, results) {
            let turn = self.step(a, die);
            for b in onward(&turn, a, results) {
                let turn = turn.step(b, die);
                for c in onward(&turn, b, results) {
                    let turn = turn.step(c, die);
                    for d in onward(&turn, c, results) {
                        results.push(turn.step(d, die).result());
                    }
                }
            }
        }
    }
}
