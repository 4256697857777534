//! `train backgammon`: self-play, with checkpoints from which it resumes.

use std::path::PathBuf;
use std::{fmt, fs};

use clap::{Args, value_parser};
use serde::Serialize;
use tabuleiro_engine::Weights;
use tabuleiro_engine::backgammon::Trainer;

use crate::output::{progress, rounded};
use crate::{Output, Result, files};

const CHECKPOINT: &str = "backgammon.checkpoint";

#[derive(Args)]
pub(crate) struct TrainArgs {
    /// The folder for the checkpoint and the weights. Training resumes from a checkpoint there.
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,
    /// The games to have played in all. The learning rate falls to nothing at that number.
    #[arg(long, value_name = "N", default_value_t = 850_000, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// The games between two checkpoints.
    #[arg(long, value_name = "N", default_value_t = 4000, value_parser = value_parser!(u64).range(1..))]
    checkpoint_every: u64,
    /// Decides the first weights and the dice. A checkpoint keeps its own.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Weights to begin a new run with, instead of random ones.
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
}

#[derive(Serialize)]
struct Progress {
    games: u64,
    /// The root mean square gap between static and one-ply equity.
    inconsistency: f64,
    weights: String,
}

pub(crate) fn train(args: TrainArgs, out: &mut Output) -> Result {
    let checkpoint = args.dir.join(CHECKPOINT);
    let weights = args.dir.join(Weights::Backgammon.file_name());
    let mut trainer = if checkpoint.exists() {
        // It holds the recent examples, and so is larger than any file of games may be.
        let resume = || -> Result<Trainer> { Ok(Trainer::resume(&fs::read(&checkpoint)?)?) };
        resume().map_err(|error| format!("cannot resume from {}: {error}", checkpoint.display()))?
    } else {
        fs::create_dir_all(&args.dir)
            .map_err(|error| format!("cannot make {}: {error}", args.dir.display()))?;
        match &args.from {
            Some(path) => Trainer::from_weights(&files::read(path)?, args.seed)
                .map_err(|error| format!("cannot begin with {}: {error}", path.display()))?,
            None => Trainer::new(args.seed),
        }
    };
    if trainer.games() >= args.games {
        let (path, games) = (checkpoint.display(), trainer.games());
        return Err(
            format!("{path} has had {games} games already; ask for more with --games").into(),
        );
    }
    let bar = progress(args.games).with_position(trainer.games());
    bar.reset_eta();
    while trainer.games() < args.games {
        let goal = (trainer.games().saturating_add(args.checkpoint_every)).min(args.games);
        while trainer.games() < goal {
            trainer.round(args.games);
            bar.set_position(trainer.games());
        }
        // The checkpoint goes last, so that a finished one always has its weights.
        files::replace(&weights, &trainer.weights())?;
        files::replace(&checkpoint, &trainer.checkpoint())?;
        let report = Progress {
            games: trainer.games(),
            inconsistency: rounded(trainer.inconsistency()),
            weights: weights.display().to_string(),
        };
        bar.suspend(|| out.answer(&report))?;
    }
    bar.finish_and_clear();
    Ok(())
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Progress {
            games,
            inconsistency,
            weights,
        } = self;
        write!(
            f,
            "{games} games, inconsistency {inconsistency:.4}, weights in {weights}"
        )
    }
}
