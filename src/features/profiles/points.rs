//! The formula for reasoning points.

use tabuleiro_engine::Level;

use super::profile::{Finished, Verdict};
use crate::base::{Phrase, phrase};
use crate::play::Opponent;

/// What each undo or hint takes off, in percent.
pub(crate) const HELP_COST: u32 = 10;

/// What a win without help is worth.
pub(crate) fn stake(level: Level) -> u32 {
    match level {
        Level::Random => 0,
        Level::Easy => 20,
        Level::Medium => 50,
        Level::Hard => 100,
        Level::Master => 200,
    }
}

/// The level that an opponent counts as.
pub(crate) fn level_of(opponent: Opponent) -> Level {
    match opponent.strength {
        None => opponent.level,
        Some(..50) => Level::Easy,
        Some(50..85) => Level::Medium,
        Some(85..100) => Level::Hard,
        Some(100..) => Level::Master,
    }
}

impl Verdict {
    pub(crate) const ALL: [Verdict; 4] =
        [Verdict::Win, Verdict::Draw, Verdict::Loss, Verdict::GaveUp];

    /// The part of the stake that it earns, in percent.
    pub(crate) fn share(self) -> u32 {
        match self {
            Verdict::Win => 100,
            Verdict::Draw => 50,
            Verdict::Loss => 10,
            Verdict::GaveUp => 0,
        }
    }

    pub(crate) fn name(self) -> Phrase {
        phrase!(match self {
            Verdict::Win => "points-win",
            Verdict::Draw => "points-draw",
            Verdict::Loss => "points-loss",
            Verdict::GaveUp => "points-gave-up",
        })
    }
}

impl Finished {
    pub(crate) fn points(&self) -> u32 {
        (stake(self.level) * self.result.share() * self.kept() + 5_000) / 10_000
    }

    /// What undos and hints leave, in percent.
    fn kept(&self) -> u32 {
        100_u32.saturating_sub(self.helps.saturating_mul(HELP_COST))
    }

    /// The formula, with this game's numbers in it.
    pub(crate) fn working(&self) -> Phrase {
        phrase!(
            "points-working",
            level = Opponent::from(self.level).name(),
            stake = stake(self.level),
            result = self.result.name(),
            share = self.result.share(),
            helps = self.helps,
            kept = self.kept(),
        )
    }
}
