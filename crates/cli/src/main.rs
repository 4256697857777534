//! `tabuleiro-cli`: analysis, matches, protocols and training, without a window.

mod args;
mod backgammon;
mod input;
mod output;
mod reversi;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::Output;

/// The result of a command or of one line of its input. Any typed error converts to it with `?`.
type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Analysis and matches for Reversi, its variants and backgammon.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// Print one JSON object a line.
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Reversi(reversi::Command),
    #[command(flatten)]
    Backgammon(backgammon::Command),
    /// Train an engine's weights by self-play.
    #[command(subcommand)]
    Train(Train),
}

#[derive(Subcommand)]
enum Train {
    /// Train Reversi's pattern evaluation.
    Reversi(reversi::TrainArgs),
    /// Train backgammon's networks.
    Backgammon(backgammon::TrainArgs),
}

impl Command {
    fn run(self, out: &mut Output) -> Result {
        match self {
            Command::Reversi(command) => command.run(out),
            Command::Backgammon(command) => command.run(out),
            Command::Train(Train::Reversi(args)) => reversi::train(args, out),
            Command::Train(Train::Backgammon(args)) => backgammon::train(args, out),
        }
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut out = Output::new(cli.json);
    let result = cli.command.run(&mut out);
    out.finish(result)
}
