//! The commands that belong to Reversi alone.

mod solve;
mod train;

use clap::Subcommand;
use tabuleiro_engine::reversi::{EMBEDDED_WEIGHTS, Player};

pub use self::train::{TrainArgs, train};
use crate::args::{MEMORY_BYTES, SearchArgs};
use crate::{Output, Result};

#[derive(Subcommand)]
pub enum Command {
    /// Solve Reversi endings exactly. Reads an OBF position from each line of standard input.
    Solve(SearchArgs),
}

impl Command {
    pub fn run(self, out: &mut Output) -> Result {
        match self {
            Command::Solve(args) => solve::run(&args, out),
        }
    }
}

/// A player with the built-in weights.
fn trained_player() -> Result<Player> {
    let mut player = Player::new(MEMORY_BYTES);
    player.load(EMBEDDED_WEIGHTS)?;
    Ok(player)
}
