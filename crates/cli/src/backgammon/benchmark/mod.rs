//! `backgammon-benchmark`: the engine's strength and speed, with GNU Backgammon as the judge.

mod games;
mod gnubg;
mod openings;
mod speed;
mod tables;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use tabuleiro_engine::backgammon::Player;
use tabuleiro_engine::{Level, Search, Stop};
use tabuleiro_rules::backgammon::{Action, Position};

use crate::args::SearchArgs;
use crate::{Output, Result, files};
use gnubg::GnubgArgs;

#[derive(Args)]
pub(crate) struct Benchmark {
    /// A file of weights to measure instead of the built-in ones.
    #[arg(long, global = true, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(subcommand)]
    what: What,
}

#[derive(Subcommand)]
enum What {
    /// The mean equity lost on a table of checker plays.
    Plays(tables::TableArgs),
    /// The mean equity lost on a table of cube decisions.
    Cube(tables::TableArgs),
    /// What each of Master's 15 opening plays loses, by GNU Backgammon's two plies.
    Openings(GnubgArgs),
    /// Static evaluations a second on one thread, ours and GNU Backgammon's.
    Speed(GnubgArgs),
    /// Money games against GNU Backgammon, both sides without look-ahead.
    Games(games::GamesArgs),
}

impl Benchmark {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        let weights = self.weights.as_deref().map(files::read).transpose()?;
        let player = &mut super::player(weights.as_deref())?;
        match self.what {
            What::Plays(table) => out.answer(&table.grade(player, tables::play_loss)?),
            What::Cube(table) => out.answer(&table.grade(player, tables::cube_loss)?),
            What::Openings(gnubg) => openings::grade(player, gnubg.start()?, out),
            What::Speed(gnubg) => out.answer(&speed::measure(player, gnubg.start()?)?),
            What::Games(games) => out.answer(&games.play(player)?),
        }
    }
}

/// The flags that say who is measured.
#[derive(Args)]
struct SubjectArgs {
    /// random, easy, medium, hard or master.
    #[arg(long, default_value = "master")]
    level: Level,
    /// Leave out the level's deliberate mistakes. Easy is then the bare network.
    #[arg(long)]
    no_noise: bool,
    #[command(flatten)]
    limits: SearchArgs,
}

impl SubjectArgs {
    fn decide(&self, player: &mut Player, position: &Position) -> Result<Action> {
        let search = self.limits.search(self.level, 0);
        if self.no_noise {
            first_ranked(player, position, &search)
        } else {
            Ok(player.choose(position, &search, &Stop::default())?)
        }
    }
}

fn first_ranked(player: &mut Player, position: &Position, search: &Search) -> Result<Action> {
    let ranking = player.rank(position, search, &Stop::default())?;
    Ok(ranking.first().ok_or("there is nothing to do")?.action)
}
