//! The commands that belong to reversi alone.

use clap::{Args, Subcommand};

use crate::{Output, Result};

#[derive(Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _out: &mut Output) -> Result {
        match self {}
    }
}

#[derive(Args)]
pub struct TrainArgs {}

pub fn train(_args: TrainArgs, _out: &mut Output) -> Result {
    Err("this engine has no weights to train".into())
}
