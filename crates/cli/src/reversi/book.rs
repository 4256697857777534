//! `book`: the files in `assets/openings/` that the engine makes for itself.

use std::path::PathBuf;

use clap::{Args, value_parser};
use tabuleiro_engine::reversi::train::{self, Bookmaker};

use crate::output::progress;
use crate::{Result, files};

#[derive(Args)]
pub(crate) struct BookArgs {
    /// The folder in which to write book.txt and balanced.txt.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many positions to search for the book.
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = value_parser!(u32).range(..=500_000))]
    positions: u32,
    /// How many balanced openings to find.
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u16).range(..=3000))]
    balanced: u16,
    /// How many moves ahead to look in each position.
    #[arg(long, value_name = "N", default_value_t = 14, value_parser = value_parser!(u32).range(1..=30))]
    depth: u32,
    /// Decides which balanced openings are found.
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// A folder that keeps the book as it grows, so that the same command resumes.
    #[arg(long, value_name = "DIR")]
    checkpoints: Option<PathBuf>,
}

pub(super) fn run(args: &BookArgs) -> Result {
    let player = &mut super::trained_player()?;
    let name = format!("book-depth{}.txt", args.depth);
    let checkpoint = args.checkpoints.as_ref().map(|folder| folder.join(name));
    let mut book = match &checkpoint {
        Some(path) if path.exists() => Bookmaker::resume(&files::read(path)?)
            .map_err(|error| format!("{}: {error}", path.display()))?,
        _ => Bookmaker::default(),
    };
    let bar = progress(u64::from(args.positions) + u64::from(args.balanced));
    while book.grow(player, args.depth, args.positions as usize)? {
        bar.set_position(book.positions() as u64);
        if let Some(path) = &checkpoint {
            files::replace(path, book.to_string().as_bytes())?;
        }
    }
    files::replace(&args.out.join("book.txt"), book.to_string().as_bytes())?;
    let step = || bar.inc(1);
    let balanced = train::balanced(player, args.balanced.into(), args.depth, args.seed, step)?;
    files::replace(&args.out.join("balanced.txt"), balanced.as_bytes())?;
    bar.finish_and_clear();
    Ok(())
}
