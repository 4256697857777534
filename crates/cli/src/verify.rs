//! `verify`: checks that a backgammon game's rolls follow from the seed that was committed to.

use std::fmt;

use clap::Args;
use serde::Serialize;
use tabuleiro_rules::backgammon::{Action, VerifyError};
use tabuleiro_rules::{Record, Rules};

use crate::files::FileArgs;
use crate::{Output, Result};

#[derive(Args)]
pub(crate) struct Verify {
    #[command(flatten)]
    file: FileArgs,
    /// The hash that was shown before play. Without it, compare the printed one yourself.
    #[arg(long, value_name = "HEX")]
    commitment: Option<String>,
}

#[derive(Serialize)]
struct Answer {
    verified: bool,
    rolls: u64,
    commitment: String,
    /// Left out while play goes on, since it gives the coming rolls away.
    seed: Option<String>,
    phrase: String,
}

#[derive(Debug, thiserror::Error)]
enum Unverified {
    #[error("{0} is not backgammon")]
    NotBackgammon(String),
    #[error("the game has no seed: its dice were entered by hand or rolled by another program")]
    NoSeed,
    #[error("the game's commitment is {0}, not the one that was given")]
    OtherCommitment(String),
    #[error(transparent)]
    Dice(#[from] VerifyError),
}

impl Verify {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        self.file
            .for_each(out, |record, out| match self.check(&record) {
                Ok(answer) => out.answer(&answer),
                Err(error) => out.fault(error),
            })
    }

    fn check(&self, Record { game, dice, .. }: &Record) -> std::result::Result<Answer, Unverified> {
        if game.setup().as_backgammon().is_none() {
            return Err(Unverified::NotBackgammon(game.setup().name()));
        }
        let dice = dice.as_ref().ok_or(Unverified::NoSeed)?;
        let commitment = dice.commitment();
        let differs = |shown: &String| !shown.trim().eq_ignore_ascii_case(&commitment);
        if self.commitment.as_ref().is_some_and(differs) {
            return Err(Unverified::OtherCommitment(commitment));
        }
        let rolls = game
            .line()
            .iter()
            .filter_map(|step| match step.action().as_backgammon() {
                Some(&Action::Dice(roll)) => Some(roll),
                _ => None,
            });
        let over = game.position_at(game.line().len()).outcome().is_some();
        Ok(Answer {
            verified: true,
            rolls: dice.verify(rolls)?,
            commitment,
            seed: dice.seed().filter(|_| over),
            phrase: dice.phrase().to_owned(),
        })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "every roll follows from the seed ({} checked)",
            self.rolls
        )?;
        writeln!(f, "  commitment  {}", self.commitment)?;
        let seed = self.seed.as_deref().unwrap_or("hidden until play is over");
        writeln!(f, "  seed        {seed}")?;
        write!(f, "  phrase      {:?}", self.phrase)
    }
}
