//! `perft`: the size of a disc game's tree.

use std::fmt;

use clap::Args;
use serde::Serialize;
use tabuleiro_rules::disc;

use crate::game::GameArgs;
use crate::{Output, Result};

#[derive(Args)]
pub(crate) struct Perft {
    #[command(flatten)]
    game: GameArgs,
    /// How many plies to count. A pass is one, and so is a face of the die.
    #[arg(long, value_name = "N")]
    depth: u8,
}

#[derive(Serialize)]
struct Answer {
    nodes: u64,
}

#[derive(Debug, thiserror::Error)]
#[error("perft is for disc games; `moves` lists backgammon's plays")]
struct NotADiscGame;

impl Perft {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        let start = self.game.setup()?.start();
        let nodes = disc::perft(start.as_disc().ok_or(NotADiscGame)?, self.depth.into());
        out.answer(&Answer { nodes })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.nodes.fmt(f)
    }
}
