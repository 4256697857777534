//! Inputs that a small network would be slow to work out from the points: shots, primes, anchors
//! and timing. All are computed on sets of places, and scaled to about 0 to 1.

use crate::backgammon::layout::{BAR, Checkers, POINTS, mirrored, places};

pub const PATTERNS: usize = 24;
const HOME: u32 = 0b111_1110;

/// One side's checkers as sets of its own places.
pub struct Sets {
    pub checkers: Checkers,
    occupied: u32,
    made: u32,
}

impl Sets {
    #[inline(always)]
    pub fn new(checkers: Checkers) -> Sets {
        Sets {
            checkers,
            occupied: checkers.occupied(),
            made: checkers.made(),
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

/// Counts over the 36 rolls.
#[derive(Default)]
struct Shots {
    hits: u32,
    double_hits: u32,
    /// Hits outside the hitter's home board, which cost it little.
    far_hits: u32,
    pips_lost: u32,
    /// Rolls that make a new point in or just before the home board.
    new_points: u32,
    points_on_blots: u32,
}

impl Shots {
    #[inline(always)]
    fn add(&mut self, rolls: u32, hit: u32, twice: bool, made: u32, blots: u32) {
        self.hits += rolls * u32::from(hit != 0);
        self.double_hits += rolls * u32::from(twice);
        self.far_hits += rolls * u32::from(hit >> 7 != 0);
        self.pips_lost += rolls * (hit | 1).ilog2();
        self.new_points += rolls * u32::from(made & 0b1111_1000 != 0);
        self.points_on_blots += rolls * u32::from(made & blots != 0);
    }

    #[inline(always)]
    fn count(own: &Sets, open: u32, blots: u32) -> Shots {
        let on_bar = own.checkers.count(BAR);
        let field = own.occupied & POINTS;
        let starters = if on_bar > 0 { 1 << BAR } else { field };
        // Builders: checkers that can move without giving up a point of the blockade.
        let builders = if on_bar > 0 {
            0
        } else {
            field & (!own.made | own.checkers.stacked() | !0xff)
        };
        let slots = field & !own.made;
        let mut first = [0; 7];
        let mut then = [0; 7];
        let mut shots = Shots::default();
        for a in 1..=6 {
            first[a] = starters >> a & open;
            let free = first[a] != 0 && on_bar < 2;
            then[a] = if free { field | first[a] } else { 0 };
            for b in 1..a {
                let by_a = (first[a] | then[b] >> a & open) & blots;
                let by_b = (first[b] | then[a] >> b & open) & blots;
                let direct = (first[a] | first[b] | field >> a | field >> b) & blots;
                let twice = by_a != 0 && by_b != 0 && ((by_a | by_b) & direct).count_ones() > 1;
                let (x, y) = (builders >> a, builders >> b);
                let made = (x & y | (x | y) & slots) & open & !own.made;
                shots.add(2, by_a | by_b, twice, made, blots);
            }
            let mut reach = first[a];
            for step in 1..4 {
                let free = first[a] != 0 && step >= on_bar;
                reach |= if free { (reach | field) >> a & open } else { 0 };
            }
            let pairs = if on_bar == 0 || (first[a] != 0 && on_bar <= 2) {
                own.made
            } else {
                0
            };
            let made = pairs >> a & open & !own.made;
            shots.add(
                1,
                reach & blots,
                (reach & blots).count_ones() > 1,
                made,
                blots,
            );
        }
        shots
    }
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
pub fn contact(own: &Sets, other: &Sets, pips: u32) -> [f32; PATTERNS] {
    let blocked = mirrored(other.made);
    let shots = Shots::count(own, POINTS & !blocked, mirrored(other.occupied) & !blocked);
    let rearmost = own.checkers.rearmost();
    // The other side's last checker, in this side's numbering.
    let last_enemy = BAR - other.checkers.rearmost();

    let (mut to_break_contact, mut spare_pips, mut hemmed_in) = (0, 0, 0);
    for place in places(own.occupied) {
        let count = own.checkers.count(place);
        let stuck = 36 - escapes(blocked, place);
        to_break_contact += count * place.saturating_sub(last_enemy);
        hemmed_in += count * stuck;
        // What can be played before an anchor or a home-board point has to go.
        let held = if place > 17 { count.min(2) } else { 0 };
        spare_pips += (count - held) * place.saturating_sub(5);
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
    let scaled = |count: u32, scale: f32| count as f32 * (1.0 / scale);
    [
        scaled(shots.hits, 18.0),
        scaled(shots.double_hits, 9.0),
        scaled(shots.far_hits, 18.0),
        scaled(shots.pips_lost, 250.0),
        scaled(shots.new_points, 18.0),
        scaled(shots.points_on_blots, 12.0),
        scaled(shots.hits * (own.made & HOME).count_ones().pow(2), 300.0),
        scaled(shut * shut, 18.0),
        scaled(stays_out, 18.0),
        scaled(36 - escapes(blocked, rearmost), 18.0),
        scaled(36 - tightest, 24.0),
        scaled(36 - tightest_ahead, 24.0),
        scaled(hemmed_in, 100.0),
        scaled(prime.saturating_sub(2).pow(2), 8.0),
        scaled(rearmost, 16.0),
        scaled((anchors.reverse_bits() >> 24 | 1).ilog2(), 4.0),
        scaled(u32::from(anchors != 0), 1.0),
        scaled(u32::from(anchors.count_ones() > 1), 1.0),
        scaled(to_break_contact, 100.0),
        scaled(spare_pips, 60.0),
        scaled(pips, 120.0),
        scaled(u32::from(clearing) * (last_count % 2), 1.0),
        scaled(
            u32::from(clearing) * (own.occupied >> last_enemy).count_ones(),
            4.0,
        ),
        scaled(if rearmost > 6 { dead_dice } else { 0 }, 2.0),
    ]
}

/// One side's patterns in a race.
#[inline(always)]
pub fn race(own: &Sets, pips: u32) -> [f32; PATTERNS] {
    let (mut outside, mut crossings) = (0, 0);
    for place in places(own.occupied >> 7 << 7) {
        outside += own.checkers.count(place) * (place - 6);
        crossings += own.checkers.count(place) * ((place - 1) / 6);
    }
    let left = 15 - own.checkers.off();
    let mut patterns = [0.0; PATTERNS];
    patterns[..7].copy_from_slice(&[
        pips as f32 / 60.0,
        outside as f32 / 20.0,
        crossings as f32 / 5.0,
        (crossings % 2) as f32,
        ((crossings + left) % 2) as f32,
        (crossings + left).div_ceil(2) as f32 / 5.0,
        (HOME & !own.occupied).count_ones() as f32 / 3.0,
    ]);
    patterns
}
