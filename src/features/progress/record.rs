//! What a player's stored reviews add up to.

use std::collections::BTreeMap;

use tabuleiro_engine::review::{Decision, Kind, Review, Unit};
use tabuleiro_rules::{Setup, Side};

use crate::features::coach::reasons;
use crate::features::coach::review::KeptReview;

/// How many games a point of a curve stands for: one game says little.
pub(super) const WINDOW: usize = 5;

/// One reviewed game.
pub(super) struct Mark {
    pub id: u64,
    pub started: u64,
    pub setup: Setup,
    /// For each of the game's [`parts`], what was lost and in how many decisions.
    pub losses: Vec<(f32, usize)>,
    /// The topic and the cost of each error.
    pub errors: Vec<(&'static str, f32)>,
}

/// The messages that name what a game's errors are split into.
pub(super) fn parts(setup: &Setup) -> &'static [&'static str] {
    match setup.as_backgammon() {
        Some(_) => &["progress-checkers", "progress-cube"],
        None => &["progress-opening", "progress-middle", "progress-ending"],
    }
}

impl Mark {
    pub(super) fn of(kept: &KeptReview, side: Side) -> Mark {
        let turns = kept
            .game
            .start()
            .as_disc()
            .map(|it| usize::from(it.size()).pow(2) - 4);
        let part = |(turn, decision): (usize, &Decision)| match turns {
            Some(turns) => (3 * turn / turns).min(2),
            None => usize::from(decision.kind != Kind::Move),
        };
        let loss = |wanted: usize| {
            let decisions = kept
                .decisions
                .iter()
                .enumerate()
                .filter(|&it| part(it) == wanted);
            let tally = &Review::new(&kept.game, decisions.map(|(_, it)| it.clone()).collect())
                .sides[side.index()];
            (tally.loss, tally.decisions)
        };
        let errors = kept
            .decisions
            .iter()
            .filter(|it| it.side == side && it.grade.is_error());
        Mark {
            id: kept.of.id,
            started: kept.of.started,
            setup: kept.game.clone(),
            losses: (0..parts(&kept.game).len()).map(loss).collect(),
            errors: errors.map(|it| (reasons::topic(it), it.loss)).collect(),
        }
    }
}

/// For each game, the mean loss in one part over the games up to it. Equity is scaled as a performance rating.
pub(super) fn curve(marks: &[&Mark], part: usize) -> Vec<Option<f32>> {
    let rate = |last: usize| {
        let window = marks[last.saturating_sub(WINDOW - 1)..=last]
            .iter()
            .map(|it| it.losses[part]);
        let (loss, decisions) = window.fold((0.0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let scale = if Unit::of(&marks[last].setup) == Unit::Discs {
            1.0
        } else {
            500.0
        };
        (decisions > 0).then(|| scale * loss / decisions as f32)
    };
    (0..marks.len()).map(rate).collect()
}

/// Each topic with its number of errors and their cost, the dearest first.
pub(super) fn costs(marks: &[&Mark]) -> Vec<(&'static str, (usize, f32))> {
    let mut costs = BTreeMap::<_, (usize, f32)>::new();
    for &(topic, loss) in marks.iter().flat_map(|it| &it.errors) {
        let sum = costs.entry(topic).or_default();
        *sum = (sum.0 + 1, sum.1 + loss);
    }
    let mut costs = Vec::from_iter(costs);
    costs.sort_by(|(_, one), (_, other)| other.1.total_cmp(&one.1));
    costs
}
