//! Plays a position out many times, cube and all, to judge it without trusting the networks.
//!
//! Each roll's luck, as the networks see it, is taken off the result. Luck averages zero whether
//! they are right or not, so this narrows the interval and moves nothing.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use tabuleiro_rules::backgammon::{Action, Phase, Position};

use super::chances::Chances;
use super::crew::Crew;
use super::layout::Layout;
use super::plays::ROLLS;
use super::stakes::Stakes;
use super::tree::Grower;
use crate::EngineError;

/// A game that lasts longer is scored as the networks see it.
const MOST_TURNS: usize = 1000;

/// A mean that grows by one sample at a time, with its confidence interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    count: u64,
    mean: f64,
    squared_deviations: f64,
}

impl Estimate {
    /// Takes in one sample.
    pub fn add(&mut self, sample: f64) {
        self.count += 1;
        let deviation = sample - self.mean;
        self.mean += deviation / self.count as f64;
        self.squared_deviations += deviation * (sample - self.mean);
    }

    fn merge(&mut self, other: Estimate) {
        let (gap, own) = (other.mean - self.mean, self.count as f64);
        self.count += other.count;
        let share = other.count as f64 / self.count.max(1) as f64;
        self.mean += gap * share;
        self.squared_deviations += other.squared_deviations + gap * gap * own * share;
    }

    /// How many samples there are.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Their mean.
    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// Half the width of the mean's 95% confidence interval; infinite before two samples.
    pub fn margin(&self) -> f64 {
        match self.count as f64 {
            ..2.0 => f64::INFINITY,
            count => 1.96 * (self.squared_deviations / (count - 1.0) / count).sqrt(),
        }
    }
}

/// What some games of a rollout came to, for the side that takes the action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rolled {
    equity: Estimate,
    chances: [Estimate; 6],
}

impl Rolled {
    /// As [`Rollout::equity`].
    pub fn equity(&self) -> Estimate {
        self.equity
    }

    /// As [`Rollout::chances`].
    pub fn chances(&self) -> Chances {
        Chances(
            self.chances
                .map(|ending| ending.mean().clamp(0.0, 1.0) as f32),
        )
    }

    /// Takes in games that were played from another seed.
    pub fn merge(&mut self, other: Rolled) {
        self.equity.merge(other.equity);
        for (ending, more) in self.chances.iter_mut().zip(other.chances) {
            ending.merge(more);
        }
    }
}

/// The games played so far after one action. Everything is for the side that takes the action.
#[derive(Clone)]
pub struct Rollout {
    layout: Layout,
    /// As the side on roll in `layout` sees them, at the decision and after it.
    before: Stakes<'static>,
    after: Stakes<'static>,
    /// Whether that side has yet to decide about the cube.
    cube_undecided: bool,
    actor_is_on_roll: bool,
    seed: u64,
    pub(crate) rolled: Rolled,
}

impl Rollout {
    /// A rollout of a play, of rolling without a double, or of a take or a beaver. A double is
    /// rolled out as taken. Rollouts with one seed see the same dice. `None` for other actions,
    /// and for those that are not legal.
    pub fn new(position: &Position, action: &Action, seed: u64) -> Option<Rollout> {
        use tabuleiro_rules::Rules;
        let mut next = position.clone();
        next.apply(action).ok()?;
        let is_play = matches!(
            (position.phase(), action),
            (Phase::Moving(_), Action::Play(_))
        );
        let on_roll = if is_play {
            position.turn().other()
        } else {
            position.turn()
        };
        let before = Stakes::new(position, on_roll);
        let (after, actor_is_on_roll) = match action {
            Action::Play(_) | Action::Roll => (before, !is_play),
            Action::Double => (before.taken(), true),
            Action::Take => (before.taken(), false),
            Action::Beaver => (before.beavered(), false),
            _ => return None,
        };
        Some(Rollout {
            layout: Layout::new(next.board(), on_roll),
            before,
            after,
            cube_undecided: is_play,
            actor_is_on_roll,
            seed,
            rolled: Rolled::default(),
        })
    }

    /// The cubeful equity, on the scale of [`Player::rank`](super::Player::rank).
    pub fn equity(&self) -> Estimate {
        self.rolled.equity
    }

    /// The chances without the cube. A game that ends in a drop counts as the networks see it.
    pub fn chances(&self) -> Chances {
        self.rolled.chances()
    }

    pub(super) fn extend(&mut self, crew: &mut Crew, games: usize) -> Result<(), EngineError> {
        let first = self.rolled.equity.count();
        let results = crew.run(games, |grower, i| self.play(grower, first + i as u64))?;
        for (worth, chances) in results.into_iter().flatten() {
            let equity = self.before.normalised(worth);
            let (equity, chances) = match self.actor_is_on_roll {
                true => (equity, chances),
                false => (-equity, chances.flipped()),
            };
            self.rolled.equity.add(equity.into());
            for (ending, chance) in self.rolled.chances.iter_mut().zip(chances.0) {
                ending.add(chance.into());
            }
        }
        Ok(())
    }

    /// One game's worth and chances, less its luck, for the side that is first on roll.
    fn play(&self, grower: &mut Grower, game: u64) -> (f32, Chances) {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(game);
        let (mut leaf, mut stakes) = (grower.leaf(self.layout), self.after);
        // Both are kept for the side that is on roll.
        let (mut worth, mut chances) = (0.0, Chances::default());
        let mut turns = 0;
        worth += loop {
            if leaf.layout.is_over() || turns == MOST_TURNS {
                break leaf.rolled(&stakes);
            }
            let mut tree = grower.grow(leaf.clone(), &stakes, 1);
            if (turns > 0 || self.cube_undecided) && stakes.may_double() {
                let (taken, cash) = (tree.rolled(&stakes.taken()), stakes.worth(1));
                if taken.min(cash) > tree.rolled(&stakes) {
                    if taken > cash {
                        break cash;
                    }
                    stakes = stakes.taken();
                }
            }
            let (a, b) = (rng.random_range(1..=6), rng.random_range(1..=6));
            let roll = ROLLS
                .iter()
                .position(|&roll| roll == (a, b) || roll == (b, a));
            let expected = tree.rolled(&stakes);
            leaf = tree.children.swap_remove(roll.unwrap_or_default());
            stakes = stakes.flipped();
            worth = -(worth + expected) - leaf.worth(&stakes);
            chances.add(1.0, tree.chances);
            chances = chances.flipped();
            chances.add(-1.0, leaf.chances);
            turns += 1;
        };
        chances.add(1.0, leaf.chances);
        match turns % 2 {
            0 => (worth, chances),
            _ => (-worth, chances.flipped()),
        }
    }
}
