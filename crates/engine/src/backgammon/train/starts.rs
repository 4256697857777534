//! Where training games begin. Self-play from the opening seldom meets back games, containment
//! and crashed boards, so these are made up at random; a few turns of play make them natural.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::backgammon::layout::{BAR, Checkers, Layout};

/// Takes checkers from the waiter's tray and puts them on the board.
struct Builder<'a> {
    layout: Layout,
    rng: &'a mut ChaCha8Rng,
}

impl Builder<'_> {
    fn between(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.rng.random_range(range)
    }

    /// A place that the other side holds is left out.
    fn put(&mut self, count: u32, place: u32) {
        let Layout { roller, waiter } = &mut self.layout;
        if place == BAR || roller.count(BAR - place) == 0 {
            (0..count.min(waiter.off())).for_each(|_| *waiter = waiter.moved(0, place));
        }
    }

    /// Makes each of these points, with this chance.
    fn points(&mut self, places: RangeInclusive<u32>, chance: f64) {
        for place in places {
            if self.rng.random_bool(chance) {
                self.put(2, place);
            }
        }
    }

    /// Drops checkers on these places, until `off` are left in the tray.
    fn scatter(&mut self, places: RangeInclusive<u32>, off: u32) {
        for _ in 0..100 {
            if self.layout.waiter.off() > off {
                let place = self.between(places.clone());
                self.put(1, place);
            }
        }
    }

    fn change_sides(&mut self) {
        self.layout = self.layout.swapped();
    }

    /// One to three anchors, against a side that is on its way home.
    fn back_game(&mut self) {
        for _ in 0..[1, 2, 2, 2, 3, 3][self.between(0..=5) as usize] {
            let place = self.between(20..=24);
            self.put(2u32.saturating_sub(self.layout.waiter.count(place)), place);
        }
        let left = self.layout.waiter.off() - self.between(0..=3);
        self.scatter(18..=BAR, left);
        self.change_sides();
        self.put(2, 6);
        self.points(4..=9, 0.65);
        let left = self
            .layout
            .waiter
            .off()
            .saturating_sub(self.between(0..=5).saturating_sub(3));
        self.scatter(14..=24, left);
        let reach = self.between(7..=16);
        self.scatter(4..=reach, 0);
        self.change_sides();
        self.put(2, 6);
        self.points(3..=8, 0.35);
        let reach = self.between(8..=18);
        self.scatter(reach / 3..=reach, 0);
    }

    /// A side that was bearing off has been hit.
    fn containment(&mut self) {
        let stragglers = [1, 1, 1, 2, 2, 3][self.between(0..=5) as usize];
        let off = self.between(0..=16).saturating_sub(2).min(15 - stragglers);
        let on_bar = self.between(0..=2).min(1);
        self.put(on_bar, BAR);
        self.scatter(19..=BAR, 15 - stragglers);
        let depth = self.between(2..=6);
        self.scatter(1..=depth, off);
        self.change_sides();
        let edge = self.between(1..=8).saturating_sub(2).max(1);
        let chance = self.rng.random_range(0.4..1.0);
        self.points(edge..=edge + 5, chance);
        let reach = self.between(8..=24);
        self.scatter(edge.max(2)..=reach.max(edge + 5), 0);
    }

    /// Stragglers behind a prime that has yet to be rolled home.
    fn distant_prime(&mut self) {
        let edge = self.between(2..=9);
        let stragglers = [1, 1, 1, 2, 2, 3][self.between(0..=5) as usize];
        self.scatter(BAR + 1 - edge..=BAR, 15 - stragglers);
        let (depth, off) = (self.between(2..=5), self.between(0..=12));
        self.scatter(1..=depth, off);
        self.change_sides();
        let chance = self.rng.random_range(0.6..1.0);
        self.points(edge..=edge + 5, chance);
        let reach = self.between(edge + 5..=BAR);
        self.scatter(edge - 1..=reach, 0);
    }

    /// One side's board has collapsed while its last checkers were held back.
    fn crashed(&mut self) {
        let back = self.between(1..=4);
        let anchor = self.between(20..=24);
        self.put(back.min(2), anchor);
        self.scatter(20..=BAR, 15 - back);
        self.change_sides();
        self.points(2..=9, 0.6);
        let reach = self.between(7..=24);
        self.scatter(3..=reach, 0);
        self.change_sides();
        let depth = self.between(3..=7);
        self.scatter(1..=depth, 0);
    }

    /// Points and blots anywhere, as a beginner or an editor of positions leaves them.
    fn jumble(&mut self) {
        for _ in 0..2 {
            self.points(2..=9, 0.4);
            self.points(10..=24, 0.08);
            self.scatter(2..=BAR, 0);
            self.change_sides();
        }
    }
}

/// A position of one of the rare kinds, with either side on roll. The longest games are only for
/// networks that know what their end is worth.
pub(crate) fn rare(rng: &mut ChaCha8Rng, longest: bool) -> Layout {
    let (roller, waiter) = (Checkers(15), Checkers(15));
    let layout = Layout { roller, waiter };
    let mut builder = Builder { layout, rng };
    match builder.between(0..=if longest { 14 } else { 9 }) {
        0..4 | 13.. => builder.back_game(),
        4..8 => builder.containment(),
        8 => builder.crashed(),
        9 => builder.jumble(),
        _ => builder.distant_prime(),
    }
    if builder.rng.random() {
        builder.change_sides();
    }
    builder.layout
}
