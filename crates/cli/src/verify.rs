//! `verify`: checks that a game's rolls follow from what was committed to before it.

use std::fmt;

use clap::Args;
use serde::{Deserialize, Serialize};
use tabuleiro_protocol::{Dice, Unfair};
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
    /// In a game over a network, those of the seats. `commitment` is then the server's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    seat_commitments: Vec<String>,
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
    #[error("the game's `chains` cannot be read: {0}")]
    Chains(#[from] serde_json::Error),
    #[error(transparent)]
    Unfair(#[from] Unfair),
}

impl Verify {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        self.file
            .for_each(out, |record, out| match self.check(&record) {
                Ok(answer) => out.answer(&answer),
                Err(error) => out.fault(error),
            })
    }

    fn compare(&self, commitment: String) -> std::result::Result<String, Unverified> {
        match &self.commitment {
            Some(shown) if !shown.trim().eq_ignore_ascii_case(&commitment) => {
                Err(Unverified::OtherCommitment(commitment))
            }
            _ => Ok(commitment),
        }
    }

    fn check(
        &self,
        Record {
            game, dice, chains, ..
        }: &Record,
    ) -> std::result::Result<Answer, Unverified> {
        if let Some(chains) = chains {
            let dice = Dice::deserialize(chains)?;
            let mut commitments = dice.commitments().map(|it| it.to_string());
            return Ok(Answer {
                verified: true,
                rolls: dice.verify(game)? as u64,
                commitment: self.compare(commitments.next().unwrap_or_default())?,
                seed: None,
                phrase: String::new(),
                seat_commitments: commitments.collect(),
            });
        }
        if game.setup().as_backgammon().is_none() {
            return Err(Unverified::NotBackgammon(game.setup().name()));
        }
        let dice = dice.as_ref().ok_or(Unverified::NoSeed)?;
        let commitment = self.compare(dice.commitment())?;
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
            seat_commitments: Vec::new(),
        })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.seat_commitments.is_empty() {
            write!(
                f,
                "every roll follows from the links ({} checked)\n  server  {}",
                self.rolls, self.commitment
            )?;
            return (self.seat_commitments.iter().zip(1..))
                .try_for_each(|(it, seat)| write!(f, "\n  seat {seat}  {it}"));
        }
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
