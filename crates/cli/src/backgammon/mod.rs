//! The commands that belong to backgammon alone.

mod benchmark;
pub(crate) mod figures;
mod match_equity;
mod rollout;
mod train;

use clap::Subcommand;
use tabuleiro_engine::backgammon::{EMBEDDED_WEIGHTS, Player};

use crate::args::MEMORY_BYTES;
use crate::{Output, Result};
pub(crate) use train::{TrainArgs, train};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play out each backgammon position on standard input, and give equities with intervals.
    Rollout(rollout::RolloutArgs),
    /// Print backgammon's match equity table.
    MatchEquity(match_equity::TableArgs),
    /// Measure the backgammon engine against GNU Backgammon.
    BackgammonBenchmark(benchmark::Benchmark),
}

impl Command {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        match self {
            Command::Rollout(command) => command.run(out),
            Command::MatchEquity(command) => command.run(out),
            Command::BackgammonBenchmark(command) => command.run(out),
        }
    }
}

/// A player with these weights, or else with the ones that are built in.
fn player(weights: Option<&[u8]>) -> Result<Player> {
    let mut player = Player::new(MEMORY_BYTES);
    player.load(weights.unwrap_or(EMBEDDED_WEIGHTS))?;
    Ok(player)
}
