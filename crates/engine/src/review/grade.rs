//! What values are measured in, and how bad a loss is.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::Setup;
use tabuleiro_rules::disc::Variant;

/// What a game's values and losses are measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Unit {
    /// The final margin in discs, bonuses included.
    Discs,
    /// The expected result, where a plain win at the present stake is 1 and a plain loss is -1.
    Equity,
}

impl Unit {
    /// The unit of a game.
    pub fn of(setup: &Setup) -> Unit {
        match setup.as_disc().map(|setup| setup.variant()) {
            None | Some(Variant::Acoso) => Unit::Equity,
            Some(_) => Unit::Discs,
        }
    }
}

/// How good a decision was. Later grades are worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// There was no choice.
    Forced,
    /// Nothing is better.
    Best,
    /// The loss is too small to matter.
    Good,
    /// A small loss.
    Inaccuracy,
    /// A clear loss, or one that is proven to change the result.
    Mistake,
    /// A heavy loss: what a tutor warns of.
    Blunder,
}

impl Grade {
    /// The grade of a choice that loses so much in a game.
    pub fn of(loss: f32, setup: &Setup) -> Grade {
        let few_discs_count = || {
            setup
                .start()
                .as_disc()
                .is_some_and(|start| start.chosen_colour().is_some())
        };
        let limits = match Unit::of(setup) {
            Unit::Equity => [0.16, 0.08, 0.03],
            Unit::Discs if few_discs_count() => [4.0, 2.0, 1.0],
            Unit::Discs => [12.0, 6.0, 3.0],
        };
        let errors = [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy];
        match errors
            .into_iter()
            .zip(limits)
            .find(|&(_, limit)| loss >= limit)
        {
            Some((grade, _)) => grade,
            None if loss > 0.0 => Grade::Good,
            None => Grade::Best,
        }
    }

    /// Whether this is an inaccuracy or worse.
    pub fn is_error(self) -> bool {
        self >= Grade::Inaccuracy
    }
}
