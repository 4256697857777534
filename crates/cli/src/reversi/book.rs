//! `book`: the files in `assets/openings/` that the engine makes for itself.

use std::path::PathBuf;

use clap::{Args, value_parser};
use tabuleiro_engine::reversi::train;

use crate::output::progress;
use crate::{Result, files};

#[derive(Args)]
pub struct BookArgs {
    /// The folder in which to write book.txt and balanced.txt.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many positions to search for the book.
    #[arg(long, value_name = "N", default_value_t = 500)]
    positions: u16,
    /// How many balanced openings to find.
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u16).range(..=3000))]
    balanced: u16,
    /// How many moves ahead to look in each position.
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = value_parser!(u32).range(1..=30))]
    depth: u32,
    /// Decides which balanced openings are found.
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &BookArgs) -> Result {
    let player = &mut super::trained_player()?;
    let bar = progress(u64::from(args.positions) + u64::from(args.balanced));
    let step = || bar.inc(1);
    let balanced = train::balanced(player, args.balanced.into(), args.depth, args.seed, step)?;
    files::replace(&args.out.join("balanced.txt"), balanced.as_bytes())?;
    let book = train::book(player, args.positions.into(), args.depth, step)?;
    files::replace(&args.out.join("book.txt"), book.as_bytes())?;
    bar.finish_and_clear();
    Ok(())
}
