//! `solve`: the result of perfect play.

use std::fmt;
use std::time::Instant;

use serde::Serialize;
use tabuleiro_rules::disc::Obf;

use crate::args::SearchArgs;
use crate::output::rounded;
use crate::{Output, Result, input};

#[derive(Debug, thiserror::Error)]
#[error("the time ran out before the position, with {0} empty squares, was solved")]
struct Unsolved(u32);

#[derive(Serialize)]
struct Answer {
    /// `None` when the game is over.
    #[serde(rename = "move")]
    best: Option<String>,
    score: i32,
    nodes: u64,
    seconds: f64,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let best = self.best.as_deref().unwrap_or("over");
        write!(
            f,
            "{best:4} {:+3} {:14} nodes {:8.3} s",
            self.score, self.nodes, self.seconds
        )
    }
}

pub(super) fn run(args: &SearchArgs, out: &mut Output) -> Result {
    let mut player = super::trained_player()?;
    input::answer_lines(out, |line| {
        let board = line.parse::<Obf>()?.bitboard();
        let started = Instant::now();
        let too_long = |taken| args.time().is_some_and(|cap| taken >= cap);
        let solution = super::until(too_long, |stop| player.solve(board, args.threads(), stop))
            .map_err(|_| Unsolved(board.empty().count_ones()))?;
        Ok(Answer {
            best: solution.action.map(|action| action.to_string()),
            score: solution.score,
            nodes: solution.nodes,
            seconds: rounded(started.elapsed().as_secs_f64()),
        })
    })
}
