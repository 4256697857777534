//! `match-equity`: the chance of winning a backgammon match from each score.

use std::fmt;

use clap::{Args, value_parser};
use serde::Serialize;
use tabuleiro_engine::backgammon::match_equity;
use tabuleiro_rules::backgammon::Setup;

use crate::output::rounded;
use crate::{Output, Result};

#[derive(Args)]
pub(crate) struct TableArgs {
    /// The length of the match.
    #[arg(long, default_value_t = 7, value_parser = value_parser!(u8).range(1..=i64::from(Setup::LONGEST_MATCH)))]
    length: u8,
}

/// For a side that needs `away` points, against one that needs 1, 2 and so on.
#[derive(Serialize)]
struct Row {
    away: usize,
    chances: Vec<f64>,
}

impl TableArgs {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        let scores = 1..=usize::from(self.length);
        scores.clone().try_for_each(|away| {
            let chances = scores.clone().filter_map(|other| match_equity(away, other));
            let chances = chances.map(rounded).collect();
            out.answer(&Row { away, chances })
        })
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:2}-away", self.away)?;
        (self.chances.iter()).try_for_each(|chance| write!(f, " {:5.1}", 100.0 * chance))
    }
}
