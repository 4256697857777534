//! `train variants`: fits the evaluation of the disc games other than classic Reversi.

use std::fmt;
use std::io::Write;
use std::path::PathBuf;
use std::thread;

use clap::{Args, value_parser};
use serde::Serialize;
use tabuleiro_engine::VariantTraining;

use crate::output::progress;
use crate::{Output, Result, files};

const HEADER: &str = "# Format 1. Written by `tabuleiro-cli train variants`: a game, then its weights, from the full board to the empty one.";

#[derive(Args)]
pub(crate) struct TrainVariants {
    /// The new file for the weights.
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Fit only the games whose names begin with this.
    #[arg(long, value_name = "NAME", default_value = "")]
    only: String,
    /// The same seed gives the same weights.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How often each game's weights are fitted anew.
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// The games in a round.
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// How many games' weights to fit at once. The result is the same.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    threads: u8,
}

#[derive(Serialize)]
struct Answer {
    models: usize,
    file: String,
}

impl TrainVariants {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        let training = VariantTraining {
            seed: self.seed,
            rounds: self.rounds,
            games: self.games,
        };
        let mut setups = VariantTraining::games_to_fit();
        setups.retain(|setup| setup.name().starts_with(&self.only));
        if setups.is_empty() {
            return Err(format!(
                "no game with weights has a name that begins with {:?}",
                self.only
            )
            .into());
        }
        let mut file = files::create(&self.out)?;
        writeln!(file, "{HEADER}")?;
        let bar = progress(setups.len() as u64);
        let fit = |setup| {
            let weights = training.fit(setup);
            bar.inc(1);
            weights
        };
        for batch in setups.chunks(self.threads.into()) {
            thread::scope(|scope| -> Result {
                let runs: Vec<_> = batch
                    .iter()
                    .map(|setup| scope.spawn(|| fit(setup)))
                    .collect();
                for run in runs {
                    let weights = run.join().map_err(|_| "a training thread failed")?;
                    file.write_all(weights.as_bytes())?;
                }
                Ok(())
            })?;
        }
        bar.finish_and_clear();
        out.answer(&Answer {
            models: setups.len(),
            file: self.out.display().to_string(),
        })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "wrote {}; games fitted: {}", self.file, self.models)
    }
}
