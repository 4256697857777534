//! What each level looks at, and how it errs.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::chances::Chances;
use super::evaluator::Filter;
use super::layout::Layout;
use crate::{Level, Search};

/// The ply that only close decisions get.
pub(crate) const CLOSE_PLY: u32 = 3;

/// For each ply of look-ahead, the plays that get it.
const FILTERS: [Filter; 3] = [
    Filter {
        keep: 16,
        margin: 0.24,
    },
    Filter {
        keep: 10,
        margin: 0.14,
    },
    Filter {
        keep: 6,
        margin: 0.06,
    },
];

#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub plies: u32,
    effort: f32,
    /// The standard deviation of the error in judging a play's equity.
    noise: f32,
    /// How far that error tilts the chances in a cube decision.
    tilt: f32,
    seed: u64,
}

impl Skill {
    pub(super) fn new(search: &Search) -> Skill {
        let (plies, noise, tilt) = match search.level {
            Level::Random | Level::Easy => (0, 0.163, 2.0),
            Level::Medium => (0, 0.076, 2.5),
            Level::Hard => (1, 0.028, 2.0),
            Level::Master => (3, 0.0, 0.0),
        };
        Skill {
            // Each ply is nine tenths of the work so far.
            plies: match search.effort {
                ..0.1 => u32::from(plies > 1),
                _ => plies,
            },
            effort: search.effort,
            noise,
            tilt,
            seed: search.seed,
        }
    }

    pub(super) fn without_noise(self) -> Skill {
        Skill { noise: 0.0, ..self }
    }

    /// A level that errs judges the cube at sight.
    pub(super) fn cube_plies(&self) -> u32 {
        if self.noise > 0.0 { 0 } else { self.plies }
    }

    /// The plays that are looked at `plies` deep.
    pub(super) fn filter(&self, plies: u32) -> Filter {
        let full = FILTERS[plies as usize - 1];
        // The third ply is so dear that a quarter of the effort pays for the first two in full.
        let keep = match plies {
            ..CLOSE_PLY => {
                (full.keep as f32 * (4.0 * self.effort).min(self.effort.max(1.0))).max(2.0)
            }
            _ => full.keep as f32 * self.effort,
        };
        Filter {
            keep: (keep as usize).max(1),
            ..full
        }
    }

    /// The error in judging a layout, in equity. The same layout is always misjudged alike.
    pub(super) fn error(&self, layout: Layout, chances: &Chances) -> f32 {
        if self.noise == 0.0 {
            return 0.0;
        }
        // People play races well, and nobody misjudges a game that is all but decided.
        let squares = chances.expect(&[9.0, 4.0, 1.0, 1.0, 4.0, 9.0]);
        let doubt = (squares - chances.equity().powi(2)).clamp(0.0, 1.0).sqrt();
        let difficulty = if layout.is_race() { 0.2 } else { 1.0 };
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed ^ layout.digest());
        let bell: f32 = (0..3).map(|_| rng.random_range(-1.0..1.0)).sum();
        self.noise * difficulty * doubt * bell
    }

    /// The chances as they seem when deciding about the cube. Roll, take and drop are all judged
    /// from the same mistaken view, so a weak level doubles early or late but never absurdly.
    pub(super) fn misjudged(&self, layout: Layout, chances: Chances) -> Chances {
        let tilt = (1.0 + self.tilt * self.error(layout, &chances)).max(0.3);
        let total = 1.0 + (tilt - 1.0) * chances.win();
        Chances(std::array::from_fn(|i| {
            chances.0[i] * if i < 3 { tilt } else { 1.0 } / total
        }))
    }
}
