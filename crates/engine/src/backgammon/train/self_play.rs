//! Plays the model against itself, and works out what it should have said of each position.
//!
//! Every turn is looked at over all 21 rolls, so the luck of the roll that falls is known and
//! can be left out. A target is the one-ply value, plus a fading share of the corrections that
//! the later turns of the game received: TD(λ) without the dice's noise.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::starts;
use crate::backgammon::cache::Cache;
use crate::backgammon::chances::Chances;
use crate::backgammon::evaluator::{Evaluator, Filter, known_chances};
use crate::backgammon::layout::Layout;
use crate::backgammon::net::{KINDS, Model, kind};
use crate::backgammon::plays::{ROLLS, likelihood};

/// For the twenty rolls that do not fall.
const NARROW: Filter = Filter {
    keep: 3,
    margin: 0.04,
};
/// For the one that does, whose plays teach the sieve and are explored.
const WIDE: Filter = Filter {
    keep: 5,
    margin: 0.2,
};
/// Untrained networks can hit each other for ever.
const MOST_TURNS: usize = 200;
/// Races are soon learnt, so most games end where one begins.
const RACES_PLAYED: f64 = 0.25;
/// From so many games on, ordinary play is learnt.
const MATURE: u64 = 210_000;

/// How one game is played and learnt from.
pub(super) struct Plan {
    start: Layout,
    /// The most equity by which a play is misjudged.
    noise: f32,
    /// A play that is so much worse than the best cuts off what follows it.
    unsound: f32,
    lambda: f32,
}

impl Plan {
    /// `heat` falls from 1 to 0 as the run ends.
    pub(super) fn new(age: u64, heat: f32, rng: &mut ChaCha8Rng) -> Plan {
        let is_mature = age >= MATURE;
        // Some games are played loosely, to reach the positions that people get into.
        let noise = [0.03, 0.03, 0.06, 0.06, 0.12, 0.3][rng.random_range(0..6)];
        let is_rare = rng.random_bool(if is_mature { 0.38 } else { 0.3 });
        let start = match is_rare {
            true => starts::rare(rng, is_mature),
            false => Layout::start(),
        };
        // In a slow game, errors too small to see at one turn add up over sixty. Only a long
        // trace, seldom cut, corrects them. Its noise needs many examples to average out, so it
        // comes late, and shortens again for the last polish.
        let calm = 1.0 - heat * heat;
        let (noise, unsound, lambda) = match is_mature && is_rare {
            true => (0.7 * noise, 0.05, 0.92 - 0.12 * calm),
            false => (noise, 0.02, 0.72 + 0.23 * youth(age) - 0.07 * calm),
        };
        Plan {
            start,
            noise,
            unsound,
            lambda,
        }
    }
}

/// From 1 to 0. At first the networks know nothing, so targets look far ahead and soon go stale.
pub(super) fn youth(age: u64) -> f32 {
    1.0 / (1.0 + age as f32 / 2000.0)
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Example {
    pub(super) layout: Layout,
    pub(super) target: [f32; 6],
}

/// Two results of one roll, the better first, each with its equity.
pub(super) type Comparison = [(Layout, f32); 2];

#[derive(Default)]
pub(super) struct Lessons {
    pub(super) examples: Vec<Example>,
    /// By the kind of the position that they were played from.
    pub(super) comparisons: [Vec<Comparison>; KINDS],
    /// The sum, over the examples, of the squared gap between static and one-ply equity.
    pub(super) squared_gaps: f32,
}

struct Visit {
    layout: Layout,
    at_sight: Chances,
    one_ply: Chances,
    /// Whether the play was near enough to the best for the rest of the game to count.
    sound: bool,
}

/// A result, with the chances of the side that played it.
type Judged = (Layout, Chances);

fn best_by(judged: &[Judged], mut value: impl FnMut(&Chances) -> f32) -> Judged {
    let valued = judged.iter().map(|entry| (value(&entry.1), *entry));
    let best = valued.max_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or_else(Judged::default, |(_, entry)| entry)
}

pub(super) fn play_game(model: &Model, plan: &Plan, rng: &mut ChaCha8Rng, lessons: &mut Lessons) {
    let mut evaluator = Evaluator::new(model);
    // Several rolls of one turn often have the same best play.
    let mut cache = Cache::new(16 << 10);
    let mut layout = plan.start;
    let plays_race = rng.random_bool(RACES_PLAYED);
    let mut at_sight = evaluator.chances(layout);
    let (mut visits, mut list, mut judged) = (Vec::new(), Vec::new(), Vec::new());
    let goes_on =
        |layout: Layout| known_chances(layout).is_none() && (plays_race || !layout.is_race());
    while goes_on(layout) && visits.len() < MOST_TURNS {
        let (a, b) = (rng.random_range(1..=6u32), rng.random_range(1..=6u32));
        let prepared = evaluator.prepare(layout);
        let mut one_ply = Chances::default();
        let (mut played, mut sound) = (Judged::default(), true);
        for roll in ROLLS {
            let falls = roll == (a.max(b), a.min(b));
            evaluator.shortlist(
                &prepared,
                roll,
                if falls { WIDE } else { NARROW },
                &mut list,
            );
            if falls {
                // Any play at all, or the sieve would never hear of those that it underrates.
                let any = evaluator.results()[rng.random_range(0..evaluator.results().len())];
                list.extend(Some(any).filter(|any| !list.contains(any)));
            }
            judged.clear();
            for &result in &list {
                let chances = cache.get_or(result, || evaluator.chances(result));
                judged.push((result, chances.flipped()));
            }
            let best = best_by(&judged, Chances::equity);
            one_ply.add(likelihood(roll), best.1);
            if falls {
                played = best_by(&judged, |chances| {
                    chances.equity() + plan.noise * rng.random::<f32>()
                });
                sound = best.1.equity() - played.1.equity() < plan.unsound;
                let others = judged.iter().filter(|other| other.0 != best.0);
                let compared =
                    |&other| [best, other].map(|(result, c): Judged| (result, c.equity()));
                lessons.comparisons[kind(layout)].extend(others.map(compared));
            }
        }
        visits.push(Visit {
            layout,
            at_sight,
            one_ply,
            sound,
        });
        (layout, at_sight) = (played.0, played.1.flipped());
    }

    let mut correction = Chances::default();
    for visit in visits.iter().rev() {
        let mut target = visit.one_ply;
        if visit.sound {
            target.add(plan.lambda, correction.flipped());
        }
        correction = target;
        correction.add(-1.0, visit.at_sight);
        lessons.squared_gaps += (visit.one_ply.equity() - visit.at_sight.equity()).powi(2);
        lessons.examples.push(Example {
            layout: visit.layout,
            target: target.0,
        });
    }
}
