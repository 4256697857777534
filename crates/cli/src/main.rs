//! `tabuleiro-cli`: analysis, matches, protocols and training, without a window.

mod args;
mod backgammon;
mod best;
mod bot;
mod files;
mod game;
mod input;
mod matches;
mod moves;
mod output;
mod perft;
mod replay;
mod reversi;
mod review;
mod train_variants;
mod verify;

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
    /// List the legal moves of each position on standard input.
    Moves(moves::Moves),
    /// Give a level's move for each position on standard input.
    Best(best::Best),
    /// Count the lines of a disc game to a depth.
    Perft(perft::Perft),
    /// Play through a file of games, and give each one's result.
    Replay(replay::Replay),
    /// Grade every decision of each game in a file.
    Review(review::ReviewGames),
    /// Measure the coach's reasons on a file of games.
    Reasons(review::Reasons),
    /// Check that a game's dice follow from its seed, or from its players' links.
    Verify(verify::Verify),
    /// Play two levels against each other.
    Match(matches::Match),
    /// Play at a server's table, marked as a computer.
    Bot(bot::Bot),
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
    /// Fit the evaluation of the other disc games.
    Variants(train_variants::TrainVariants),
}

impl Command {
    fn run(self, out: &mut Output) -> Result {
        match self {
            Command::Moves(command) => command.run(out),
            Command::Best(command) => command.run(out),
            Command::Perft(command) => command.run(out),
            Command::Replay(command) => command.run(out),
            Command::Review(command) => command.run(out),
            Command::Reasons(command) => command.run(out),
            Command::Verify(command) => command.run(out),
            Command::Match(command) => command.run(out),
            Command::Bot(command) => command.run(out),
            Command::Reversi(command) => command.run(out),
            Command::Backgammon(command) => command.run(out),
            Command::Train(Train::Reversi(args)) => reversi::train(args, out),
            Command::Train(Train::Backgammon(args)) => backgammon::train(args, out),
            Command::Train(Train::Variants(command)) => command.run(out),
        }
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut out = Output::new(cli.json);
    let result = cli.command.run(&mut out);
    out.finish(result)
}
