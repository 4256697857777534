//! Some of a position's choices, each looked at once so that any two can be compared.

use tabuleiro_rules::{Position, backgammon};

use super::balance::Reason;
use super::checker_facts::{self, Outcome};
use super::checker_view::View;
use super::disc_view::Course;
use super::{after, cube_facts, disc_facts};
use crate::backgammon::Analysis;
use crate::{Engine, EngineError, Stop};

/// Why one choice would be worse than another. Each is given by its place among those that were looked at.
pub(super) type Contrast<'a> = Box<dyn Fn(usize, usize) -> Vec<Reason> + 'a>;

impl Engine {
    /// `chosen` are places in the ranking.
    pub(super) fn contrast<'a>(
        &mut self,
        position: &'a Position,
        analysis: &Analysis,
        chosen: &[usize],
        stop: &Stop,
    ) -> Result<Contrast<'a>, EngineError> {
        let ranked = chosen.iter().map(|&it| &analysis.ranking[it]);
        let table = match position {
            Position::Disc(position) => {
                let courses: Vec<_> = ranked.map(|it| Course::new(position, it)).collect();
                return Ok(Box::new(move |worse, better| {
                    disc_facts::compare(position, &courses[worse], &courses[better])
                }));
            }
            Position::Backgammon(table) => table,
        };
        let Some(&prospects) = analysis.prospects.first() else {
            return Ok(Box::new(|_, _| Vec::new()));
        };
        if table.dice().is_none() {
            self.prepare(position, &crate::Search::default(), stop)?;
            let cube = self.backgammon.cube_view(table, stop)?;
            let actions: Vec<backgammon::Action> = ranked
                .filter_map(|it| it.action.as_backgammon().copied())
                .collect();
            return Ok(Box::new(move |worse, better| {
                cube_facts::compare(table, [actions[worse], actions[better]], prospects, &cube)
            }));
        }
        let before = View {
            board: *table.board(),
            side: table.turn(),
        };
        let outcome = |&place: &usize| {
            let next = after(position, &analysis.ranking[place].action);
            let board = next
                .as_ref()
                .and_then(Position::as_backgammon)
                .map_or(before.board, |it| *it.board());
            Outcome::new(before, board, analysis.prospects[place])
        };
        let outcomes: Vec<_> = chosen.iter().map(outcome).collect();
        Ok(Box::new(move |worse, better| {
            checker_facts::compare(before, &outcomes[worse], &outcomes[better])
        }))
    }
}
