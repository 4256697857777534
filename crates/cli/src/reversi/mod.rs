//! The commands that belong to Reversi alone.

mod book;
mod clock;
mod gtp;
mod nboard;
mod solve;
mod train;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use clap::Subcommand;
use tabuleiro_engine::Stop;
use tabuleiro_engine::reversi::{EMBEDDED_WEIGHTS, Player};

pub(crate) use self::gtp::Outsider;
pub(crate) use self::train::{TrainArgs, train};
use crate::args::{MEMORY_BYTES, SearchArgs};
use crate::{Output, Result};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Solve Reversi endings exactly. Reads an OBF position from each line of standard input.
    Solve(SearchArgs),
    /// Play Reversi over the Go Text Protocol, for a referee or a board program.
    Gtp(gtp::GtpArgs),
    /// Play and analyse Reversi over the NBoard protocol.
    Nboard(SearchArgs),
    /// Make Reversi's opening book and its list of balanced openings.
    Book(book::BookArgs),
}

impl Command {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        match self {
            Command::Solve(args) => solve::run(&args, out),
            Command::Gtp(args) => gtp::serve(&args, out),
            Command::Nboard(args) => nboard::serve(args, out),
            Command::Book(args) => book::run(&args),
        }
    }
}

/// A player with the built-in weights.
fn trained_player() -> Result<Player> {
    let mut player = Player::new(MEMORY_BYTES);
    player.load(EMBEDDED_WEIGHTS)?;
    Ok(player)
}

/// Runs `work` with a flag that is raised once `enough` holds for the time that it has taken.
fn until<T>(enough: impl Fn(Duration) -> bool + Send, work: impl FnOnce(&Stop) -> T) -> T {
    const BETWEEN_LOOKS: Duration = Duration::from_millis(10);
    let (stop, started) = (&Stop::default(), Instant::now());
    std::thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            while done.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                if enough(started.elapsed()) {
                    stop.stop();
                }
            }
        });
        work(stop)
    })
}
