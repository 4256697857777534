//! Inputs that a small network would be slow to work out from the points: shots, primes, anchors
//! and timing. All are computed on sets of places, and scaled to about 0 to 1.

use super::ONE;
use super::shots::Shots;
use crate::backgammon::layout::{BAR, Checkers, POINTS, mirrored, places};

pub(crate) const PATTERNS: usize = 56;
pub(super) const HOME: u32 = 0b111_1110;

/// One side's checkers as sets of its own places.
pub(crate) struct Sets {
    pub(super) checkers: Checkers,
    pub(super) occupied: u32,
    pub(super) made: u32,
    pub(super) pips: u32,
}

impl Sets {
    #[inline(always)]
    pub(crate) fn new(checkers: Checkers) -> Sets {
        Sets {
            checkers,
            occupied: checkers.occupied(),
            made: checkers.made(),
            pips: checkers.pips(),
        }
    }
}

/// How many of the 36 rolls one checker can play whole, by which of the twelve points ahead of it
/// are blocked; the nearest is the highest bit.
static ESCAPES: [u8; 4096] = {
    let mut table = [0; 4096];
    let mut i = 0;
    while i < 4096 * 36 {
        let (blocked, a, b) = (i / 36, i % 6 + 1, i / 6 % 6 + 1);
        let stopped = (blocked >> (12 - a) & blocked >> (12 - b) | blocked >> (12 - a - b)) & 1;
        table[blocked] += 1 - stopped as u8;
        i += 1;
    }
    table
};

#[inline(always)]
fn escapes(blocked: u32, from: u32) -> u32 {
    u32::from(ESCAPES[(u64::from(blocked) << 12 >> from) as usize % 4096])
}

/// `count / scale`, as an input.
#[inline(always)]
fn scaled(count: u32, scale: u32) -> i16 {
    (count.wrapping_mul(((ONE as u32) << 8) / scale) >> 8) as i16
}

#[inline(always)]
fn flag(condition: bool) -> i16 {
    i16::from(condition) * ONE
}

#[inline(always)]
fn longest_run(mut set: u32) -> u32 {
    let mut length = 0;
    for _ in 0..6 {
        length += u32::from(set != 0);
        set &= set >> 1;
    }
    length
}

/// One side's patterns while the sides are in contact.
#[inline(always)]
pub(crate) fn contact(own: &Sets, other: &Sets) -> [i16; PATTERNS] {
    let blocked = mirrored(other.made);
    let blots = mirrored(other.occupied) & !blocked;
    let rearmost = own.checkers.rearmost();
    // The other side's last checker, in this side's numbering.
    let last_enemy = BAR - other.checkers.rearmost();
    let safe = (1 << last_enemy) - 1;
    let shots = Shots::count(own, POINTS & !blocked, blots, safe);

    let to_break_contact = own.checkers.pips_beyond(last_enemy);
    // What can be played before an anchor or a home-board point has to go.
    let mut spare_pips = own.checkers.pips_beyond(5);
    for place in 18..=BAR {
        spare_pips -= own.checkers.count(place).min(2) * (place - 5);
    }
    let mut hemmed_in = 0;
    for place in places(own.occupied) {
        hemmed_in += own.checkers.count(place) * (36 - escapes(blocked, place));
    }
    let (mut tightest, mut tightest_ahead) = (36, 36);
    for place in 16..=BAR {
        let free = escapes(blocked, place);
        tightest = tightest.min(free);
        tightest_ahead = tightest_ahead.min(if place <= rearmost { free } else { 36 });
    }

    let shut = (other.made & HOME).count_ones();
    let on_bar = own.checkers.count(BAR);
    let stays_out = match on_bar {
        0 => 0,
        1 => shut * shut,
        _ => 36 - (6 - shut) * (6 - shut),
    };
    let anchors = own.made >> 18;
    let prime = longest_run(blocked & ((1 << rearmost) - 1));
    let last_count = own.checkers.count(rearmost);
    let clearing = rearmost <= 13;
    let movers = own.occupied & POINTS;
    let dead_dice: u32 = (3..=6)
        .map(|die| u32::from(movers >> die & POINTS & !blocked == 0))
        .sum();
    let ahead = |distance: u32| flag(blocked << distance >> rearmost & 1 == 1);
    let next = (own.occupied & ((1 << rearmost) - 1) | 1).ilog2();
    let next_count = if next > 0 {
        own.checkers.count(next)
    } else {
        0
    };
    let exposed = movers & !own.made & !safe;
    let in_range = (1..=6).fold(0, |set, die| set | own.occupied >> die) & blots;
    // What can be played before the back checkers have to move.
    let time = own.checkers.in_front().pips_beyond(5);
    let straggling = u32::from(rearmost > 6) * own.checkers.off();
    let wall = (1..=7)
        .map(|from| (own.made >> from & 63).count_ones())
        .fold(0, u32::max);
    [
        scaled(shots.hits, 18),
        scaled(shots.double_hits, 9),
        scaled(shots.far_hits, 18),
        scaled(shots.pips_lost, 250),
        scaled(shots.new_points, 18),
        scaled(shots.points_on_blots, 12),
        scaled(shots.hits * (own.made & HOME).count_ones().pow(2), 300),
        scaled(shut * shut, 18),
        scaled(stays_out, 18),
        scaled(36 - escapes(blocked, rearmost), 18),
        scaled(36 - tightest, 24),
        scaled(36 - tightest_ahead, 24),
        scaled(hemmed_in, 100),
        scaled(prime.saturating_sub(2).pow(2), 8),
        scaled(rearmost, 16),
        scaled((anchors.reverse_bits() >> 24 | 1).ilog2(), 4),
        scaled(u32::from(anchors != 0), 1),
        scaled(u32::from(anchors.count_ones() > 1), 1),
        scaled(to_break_contact, 100),
        scaled(spare_pips, 60),
        scaled(own.pips, 120),
        scaled(u32::from(clearing) * (last_count % 2), 1),
        scaled(
            u32::from(clearing) * (own.occupied >> last_enemy).count_ones(),
            4,
        ),
        scaled(if rearmost > 6 { dead_dice } else { 0 }, 2),
        ahead(1),
        ahead(2),
        ahead(3),
        ahead(4),
        ahead(5),
        ahead(6),
        scaled((blots << 6 >> rearmost & 63).count_ones(), 2),
        scaled(shots.awkward, 12),
        scaled(shots.awkward * shut * shut, 200),
        scaled(shots.covers, 18),
        scaled(shots.good, 18),
        flag(last_count == 1),
        flag(last_count == 3),
        flag(last_count > 3),
        flag(next_count == 1),
        flag(next_count == 2),
        flag(next_count == 3),
        scaled((rearmost - next).min(8), 6),
        scaled(exposed.count_ones(), 2),
        scaled((exposed & HOME).count_ones(), 1),
        scaled(in_range.count_ones(), 2),
        scaled(longest_run(movers).saturating_sub(3).pow(2), 6),
        scaled(wall.saturating_sub(2).pow(2), 8),
        scaled(30u32.saturating_sub(time) * u32::from(rearmost > 17), 20),
        scaled(straggling, 6),
        scaled(straggling * straggling, 80),
        flag(own.checkers.off() % 2 == 1),
        flag(clearing),
        flag(own.checkers.is_home()),
        flag(prime == 6),
        flag(on_bar > 0 && shut == 6),
        scaled(on_bar * shut * shut, 36),
    ]
}

/// One side's patterns in a race.
#[inline(always)]
pub(crate) fn race(own: &Sets) -> [i16; PATTERNS] {
    let beyond = |place| own.checkers.pips_beyond(place);
    // Moving a line by one pip changes the pips beyond it by the checkers beyond it.
    let crossings = [6, 12, 18].map(|line| beyond(line) - beyond(line + 1));
    let crossings = crossings[0] + crossings[1] + crossings[2];
    let left = 15 - own.checkers.off();
    let mut patterns = [0; PATTERNS];
    patterns[..9].copy_from_slice(&[
        scaled(own.pips, 60),
        scaled(beyond(6), 20),
        scaled(crossings, 5),
        flag(crossings % 2 == 1),
        flag((crossings + left) % 2 == 1),
        scaled((crossings + left).div_ceil(2), 5),
        scaled((HOME & !own.occupied).count_ones(), 3),
        scaled(beyond(18), 6),
        flag(own.checkers.is_home()),
    ]);
    patterns
}
