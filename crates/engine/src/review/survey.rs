//! Measures the coach's reasons over many games.

use tabuleiro_rules::{Actor, Game, Rules};

use super::decision::kind_of;
use super::{Fact, Grade, Kind};
use crate::backgammon::Analysis;
use crate::{Engine, EngineError, Stop};

/// Most plays of a roll are absurd, and any fact would tell them from the best. So only so many are compared.
const PLAYS: usize = 8;

/// Each pair is a part, and then the whole.
#[derive(Default)]
pub struct Survey {
    /// The mistakes and blunders among moves that get a reason.
    pub moves: [u32; 2],
    /// The errors with the cube that do.
    pub cubes: [u32; 2],
}

impl Survey {
    /// Whether there was a choice at a ply.
    pub fn takes(game: &Game, ply: usize) -> bool {
        let (position, step) = (game.position_at(ply), &game.line()[ply]);
        step.actor() != Actor::Chance
            && kind_of(position, step.action(), false).is_some()
            && position.legal_actions().len() > 1
    }

    /// Counts the decision at a ply. It gives each fact that sets any two choices there apart, with
    /// whether the one that it favours is the better.
    ///
    /// # Errors
    ///
    /// Weights are missing, or it was stopped.
    pub fn add(
        &mut self,
        engine: &mut Engine,
        game: &Game,
        ply: usize,
        analysis: &Analysis,
        stop: &Stop,
    ) -> Result<Vec<(Fact, bool)>, EngineError> {
        let position = game.position_at(ply);
        let kind = kind_of(position, game.line()[ply].action(), false).unwrap_or(Kind::Move);
        if let Some(decision) = engine.verdict(game, ply, kind, analysis, stop)? {
            let (tally, least) = if kind == Kind::Move {
                (&mut self.moves, Grade::Mistake)
            } else {
                (&mut self.cubes, Grade::Inaccuracy)
            };
            let has_reason = decision
                .facts
                .iter()
                .any(|it| !matches!(it, Fact::ChangesResult { .. }));
            if decision.grade >= least {
                *tally = [tally[0] + u32::from(has_reason), tally[1] + 1];
            }
        }
        let most = if position.as_disc().is_some() {
            usize::MAX
        } else {
            PLAYS
        };
        let values: Vec<_> = analysis
            .ranking
            .iter()
            .take(most)
            .map(|it| it.value)
            .collect();
        let places: Vec<_> = (0..values.len()).collect();
        let contrast = engine.contrast(position, analysis, &places, stop)?;
        let pairs = places
            .iter()
            .flat_map(|&one| places.iter().map(move |&other| (one, other)));
        let facts = pairs
            .filter(|&(one, other)| values[one] != values[other])
            .flat_map(|(faulted, favoured)| {
                let is_right = values[favoured] > values[faulted];
                contrast(faulted, favoured)
                    .into_iter()
                    .map(move |(fact, _)| (fact, is_right))
            });
        Ok(facts.collect())
    }
}
