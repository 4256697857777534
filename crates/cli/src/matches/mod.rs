//! `match`: two players over many games, in pairs that share an opening and their dice.

mod openings;
pub(crate) mod player;
mod tally;

use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tabuleiro_engine::{Level, Search};
use tabuleiro_rules::backgammon::{self, Phase};
use tabuleiro_rules::{Action, Actor, Game, Outcome, Record, Rules, Side};

use crate::args::SearchArgs;
use crate::game::GameArgs;
use crate::output::progress;
use crate::{Output, Result, files};
use openings::Openings;
use player::{Entrant, Player};
use tally::{Clock, Tally};

#[derive(Args)]
pub(crate) struct Match {
    #[command(flatten)]
    game: GameArgs,
    /// The player whose result is given: a level, or in Reversi strength:0..100 or gtp:COMMAND.
    first: Entrant,
    /// Its opponent.
    second: Entrant,
    /// How many games to play. Each opening is played twice, with the sides swapped.
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Decides the openings, the dice and the players' choices.
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The share of its level's budget that the first player spends.
    #[arg(long, value_name = "SHARE", default_value_t = 1.0, value_parser = parse_effort)]
    effort: f32,
    /// Start from these openings, one transcript a line, instead of random ones.
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Write each game to this new file as it ends.
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Also give each player's time for a move.
    #[arg(long)]
    times: bool,
    /// How long a gtp: player may take over one answer before the match stops.
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    gtp_timeout: u32,
    #[command(flatten)]
    limits: SearchArgs,
}

fn parse_effort(text: &str) -> std::result::Result<f32, &'static str> {
    let share = text
        .parse()
        .ok()
        .filter(|&share| share > 0.0 && share <= 1000.0);
    share.ok_or("the effort is a number above 0 and up to 1000, such as 0.1")
}

/// A player with what it may spend and has spent.
struct Seated {
    name: String,
    player: Box<dyn Player>,
    search: Search,
    clock: Clock,
}

impl Match {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        let setup = self.game.setup()?;
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let mut openings = match &self.openings {
            Some(path) => Openings::read(path, &setup, &mut rng)?,
            None => Openings::random(&setup),
        };
        let patience = Duration::from_secs(self.gtp_timeout.into());
        let seat = |entrant: &Entrant, effort| -> Result<Seated> {
            let mut search = self.limits.search(Level::Master, 0);
            search.effort = effort;
            let (name, player) = (entrant.to_string(), entrant.start(&setup, patience)?);
            Ok(Seated {
                name,
                player,
                search,
                clock: Clock::default(),
            })
        };
        let mut players = [seat(&self.first, self.effort)?, seat(&self.second, 1.0)?];
        let mut record = self.record.as_deref().map(files::create).transpose()?;
        let mut tally = Tally::default();
        let bar = progress(self.games.into());
        for played in (0..self.games).step_by(2) {
            let (opening, dice_seed) = (openings.next(&mut rng)?, rng.random());
            for (side, _) in Side::BOTH.into_iter().zip(played..self.games) {
                let mut game = opening.clone();
                let mut dice = ChaCha8Rng::seed_from_u64(dice_seed);
                tally.add(
                    &play_out(&mut game, &mut players, side, &mut dice, &mut rng)?,
                    side,
                );
                if let Some(file) = &mut record {
                    let line = serde_json::to_string(&Record::from(game))?;
                    writeln!(file, "{line}")
                        .map_err(|error| format!("cannot record the game: {error}"))?;
                }
                bar.set_message(tally.to_string());
                bar.inc(1);
            }
        }
        bar.finish_and_clear();
        let clocks = self
            .times
            .then(|| players.each_ref().map(|seated| seated.clock));
        out.answer(&tally.summary(players.map(|seated| seated.name), clocks))
    }
}

/// Plays a game to its end, with the first player on `side`.
fn play_out(
    game: &mut Game,
    players: &mut [Seated; 2],
    side: Side,
    dice: &mut ChaCha8Rng,
    seeds: &mut ChaCha8Rng,
) -> Result<Outcome> {
    // A generator of the game's own keeps its length from changing the openings that follow.
    let mut seeds = ChaCha8Rng::from_rng(seeds);
    while let Some(actor) = game.position().actor() {
        match (actor, between_games(game)) {
            (Actor::Seat(seat), None) => {
                players[usize::from(seat.side() != side)].act(game, seeds.random())?
            }
            (_, next) => {
                let action = next.or_else(|| openings::roll(game, dice));
                game.play(action.ok_or("the dice have no faces")?)?;
            }
        }
    }
    Ok(game.position().outcome().ok_or("the game has no result")?)
}

/// A backgammon match goes on to its next game; a money session, which has no end, counts as one game.
fn between_games(game: &Game) -> Option<Action> {
    let position = game.position().as_backgammon()?;
    let action = match position.setup().match_length() {
        Some(_) => backgammon::Action::NextGame,
        None => backgammon::Action::EndSession,
    };
    (position.phase() == Phase::BetweenGames).then_some(action.into())
}

impl Seated {
    fn act(&mut self, game: &mut Game, seed: u64) -> Result {
        self.search.seed = seed;
        let started = Instant::now();
        let action = self.player.choose(game, &self.search)?;
        if action != backgammon::Action::Roll.into() {
            self.clock.add(started.elapsed());
        }
        match game.play(action) {
            Ok(_) => Ok(()),
            Err(reason) => Err(format!(
                "{} played {action} after {:?}: {reason}",
                self.name,
                game.to_text()
            )
            .into()),
        }
    }
}
