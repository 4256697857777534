//! The value of a position: a weighted sum of its features, with weights for each game and stage.

use tabuleiro_rules::disc::{Flanking, Goal, Position, Ruleset};
use tabuleiro_rules::{Outcome, Rules, Side};

use super::features::{self, Features};
use super::terrain::Terrain;

/// The weights that `tabuleiro-cli train variants` wrote: a line for each model and stage.
const FITTED: &str = include_str!("weights.txt");

/// The weights are given for a full board, a third empty, two thirds and all, and blended between.
pub(super) const STAGES: usize = 4;

/// The weights of one game.
pub(super) type Model = [Features; STAGES];

/// The name of the model that a game uses. Games that differ only in the chosen colour share one.
pub(super) fn model_name(rules: &Ruleset) -> String {
    let traits = [
        (rules.either_face, "either-face"),
        (
            rules.flanking == Flanking::Face && rules.coloured,
            "by-face",
        ),
        (rules.flanking == Flanking::Colour, "by-colour"),
        (rules.restless, "restless"),
        (rules.orthogonal, "orthogonal"),
        (rules.seats == 4, "pairs"),
    ];
    let is_option = |name| {
        rules
            .variant
            .options()
            .iter()
            .any(|option| option.name() == name)
    };
    let options = traits
        .into_iter()
        .filter(|&(on, name)| on && is_option(name));
    options.fold(rules.variant.name().to_owned(), |model, (_, name)| {
        model + "+" + name
    })
}

/// A game's weights; all zero if it has none.
pub(super) fn fitted_model(rules: &Ruleset) -> Model {
    let name = model_name(rules) + " ";
    let mut model = [[0.0; features::COUNT]; STAGES];
    let lines = FITTED.lines().filter_map(|line| line.strip_prefix(&name));
    for (stage, line) in model.iter_mut().zip(lines) {
        for (weight, text) in stage.iter_mut().zip(line.split(' ')) {
            *weight = text.parse().unwrap_or_default();
        }
    }
    model
}

/// Evaluates the positions of one game on one board.
pub(super) struct Evaluator {
    pub terrain: Terrain,
    model: Model,
    /// The squares that were empty when the game began, near enough.
    squares: f32,
    /// The game is only won or lost, so a value is an equity from -1 to 1 and not a margin.
    pub is_siege: bool,
}

impl Evaluator {
    pub(super) fn new(position: &Position) -> Evaluator {
        Evaluator::with_model(position, fitted_model(position.ruleset()))
    }

    pub(super) fn with_model(position: &Position, model: Model) -> Evaluator {
        Evaluator {
            terrain: Terrain::of(position),
            model,
            squares: f32::from(position.size().pow(2) - 4),
            is_siege: position.ruleset().goal == Goal::King,
        }
    }

    /// The result that the side to move can expect from an unfinished position.
    #[inline]
    pub(super) fn value(&self, position: &Position) -> f32 {
        let features = features::of(position, &self.terrain);
        self.squash(self.sum(&features, self.stage(position)))
    }

    /// What a finished game is worth to a side.
    pub(super) fn result(&self, outcome: &Outcome, side: Side) -> f32 {
        let margin =
            outcome.score[side.index()] as f32 - outcome.score[side.other().index()] as f32;
        if self.is_siege {
            margin.clamp(-1.0, 1.0)
        } else {
            margin
        }
    }

    /// The value for a side, whether or not the game is over.
    #[inline]
    pub(super) fn value_for(&self, position: &Position, side: Side) -> f32 {
        match position.outcome() {
            Some(outcome) => self.result(&outcome, side),
            None if position.seat_to_move().side() == side => self.value(position),
            None => -self.value(position),
        }
    }

    /// The earlier of the two stages that a position lies between, and the later one's share.
    #[inline]
    pub(super) fn stage(&self, position: &Position) -> (usize, f32) {
        let place = position.empty().count_ones() as f32 / self.squares * (STAGES - 1) as f32;
        let stage = (place as usize).min(STAGES - 2);
        (stage, place - stage as f32)
    }

    #[inline]
    pub(super) fn sum(&self, features: &Features, (stage, share): (usize, f32)) -> f32 {
        let (low, high) = (&self.model[stage], &self.model[stage + 1]);
        // Separate sums let the compiler use vector instructions, with the same result everywhere.
        let mut sums = [0.0; 4];
        for (index, feature) in features.iter().enumerate() {
            sums[index % 4] += feature * (low[index] + share * (high[index] - low[index]));
        }
        sums.iter().sum()
    }

    /// Keeps an equity inside its range. A square root, unlike `tanh`, is the same on every machine.
    #[inline]
    pub(super) fn squash(&self, sum: f32) -> f32 {
        if self.is_siege {
            sum / (1.0 + sum * sum).sqrt()
        } else {
            sum
        }
    }

    /// The slope of [`Evaluator::squash`].
    pub(super) fn slope(&self, sum: f32) -> f32 {
        if self.is_siege {
            (1.0 + sum * sum).sqrt().powi(3).recip()
        } else {
            1.0
        }
    }
}
