//! `train reversi`: generations of self-play, each followed by a new fit of the evaluation.

use std::fmt;
use std::fs;

use std::path::PathBuf;

use clap::{Args, value_parser};
use serde::Serialize;
use tabuleiro_engine::reversi::train::{Games, Trainer};

use crate::output::{progress, rounded};
use crate::{Output, Result, files};

const FIRST_GENERATION: u64 = 2_000;
const LARGEST_GENERATION: u64 = 100_000;
/// How many times a fit goes through its games.
const PASSES: u32 = 2;
/// How many games are played between two steps of the progress bar.
const BATCH: u64 = 2_000;

#[derive(Args)]
pub(crate) struct TrainArgs {
    /// The file of weights to write.
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many games to play in all.
    #[arg(long, value_name = "N", default_value_t = 1_030_656, value_parser = value_parser!(u64).range(1..=5_000_000))]
    games: u64,
    /// How many moves ahead self-play looks. An odd depth flatters the side to move.
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u32).range(1..=20))]
    depth: u32,
    /// The same seed gives the same weights.
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Threads for self-play. They do not change the result.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
    /// A folder that keeps each generation, so that the same command resumes.
    #[arg(long, value_name = "DIR")]
    checkpoints: Option<PathBuf>,
}

#[derive(Serialize)]
struct Progress {
    games: u64,
    /// Of the weights that played this generation, on its games, in discs.
    error: f64,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:7} games: error on new positions {:.3} discs",
            self.games, self.error
        )
    }
}

pub(crate) fn train(args: TrainArgs, out: &mut Output) -> Result {
    let bar = progress(args.games);
    let mut trainer = Trainer::default();
    let mut generations: Vec<Games> = Vec::new();
    let mut played = 0;
    while played < args.games {
        let size = (played / 2).clamp(FIRST_GENERATION, LARGEST_GENERATION);
        let end = args.games.min(played + size);
        let checkpoint = |kind| {
            let name = format!("seed{}-depth{}-{end:07}.{kind}", args.seed, args.depth);
            args.checkpoints.as_ref().map(|folder| folder.join(name))
        };

        let games = Games(kept(checkpoint("games"), || {
            let batches = (played..end).step_by(BATCH as usize).flat_map(|first| {
                bar.set_position(first);
                let numbers = first..end.min(first + BATCH);
                trainer
                    .play(args.seed, numbers, args.depth, args.threads.into())
                    .0
            });
            batches.collect()
        })?);
        let error = rounded(trainer.error(&games));
        generations.push(games);

        let weights = kept(checkpoint("weights"), || {
            trainer.learn(&recent(&generations), PASSES, args.seed ^ end)
        })?;
        trainer = Trainer::resume(&weights)?;
        files::replace(&args.out, &weights)?;
        bar.suspend(|| out.answer(&Progress { games: end, error }))?;
        played = end;
    }
    bar.finish_and_clear();
    Ok(())
}

/// The latest generations that hold half of all the play. Older ones are too weak.
fn recent(generations: &[Games]) -> Games {
    let all: usize = generations.iter().map(|games| games.0.len()).sum();
    let mut recent = Games::default();
    for games in generations.iter().rev() {
        if 2 * recent.0.len() < all {
            recent.0.extend(&games.0);
        }
    }
    recent
}

/// The content of a checkpoint, which is made and saved if it is not there yet.
fn kept(path: Option<PathBuf>, make: impl FnOnce() -> Vec<u8>) -> Result<Vec<u8>> {
    let Some(path) = path else { return Ok(make()) };
    if let Ok(bytes) = fs::read(&path) {
        return Ok(bytes);
    }
    let bytes = make();
    files::replace(&path, &bytes)?;
    Ok(bytes)
}
