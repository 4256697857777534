//! `bot`: the engine at a server's table, marked as a computer.

use std::fmt;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use rand::rngs::{ChaCha12Rng, SysRng};
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use tabuleiro_client::{Account, Client, Follower, Memory, News, Status, Way};
use tabuleiro_engine::{Engine, Level, Search, Stop};
use tabuleiro_protocol::{
    Address, Clock, Code, Deed, Ending, Invitation, Offer, Secret, Stage, Table, Terms,
};
use tabuleiro_referee::{Due, Method, TimeControl};
use tabuleiro_rules::{Action, Side};

use crate::Result;
use crate::args::{MEMORY_BYTES, SearchArgs};
use crate::game::GameArgs;
use crate::output::Output;

const POLL: Duration = Duration::from_millis(5);
/// How many pauses a game's result stands in a match, and a rematch is waited for.
const RESULT: u32 = 8;
const REMATCH: u32 = 30;

#[derive(Args)]
pub(crate) struct Bot {
    /// The link or the code of a table to join. Without one, it posts a seat in the lobby.
    table: Option<Invitation>,
    /// The server, unless the link names it.
    #[arg(long, value_name = "URL")]
    server: Option<Address>,
    #[command(flatten)]
    game: GameArgs,
    /// The clock of a table that it opens: minutes and increment such as 5+3, or days a move such as 2d.
    #[arg(long, value_parser = clock)]
    clock: Option<Clock>,
    /// Make that table rated.
    #[arg(long)]
    rated: bool,
    /// How well it plays.
    #[arg(long, default_value = "hard")]
    level: Level,
    /// What it is called.
    #[arg(long, default_value = "Tabuleiro")]
    name: String,
    /// The code of an account, to keep a rating. Without one it is a new player.
    #[arg(
        long,
        value_name = "CODE",
        env = "TABULEIRO_ACCOUNT",
        hide_env_values = true
    )]
    account: Option<Secret>,
    /// Stop after so many games. Until then it agrees to a rematch, or posts another seat.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The least time for a move, in milliseconds, so that a person can follow.
    #[arg(long, value_name = "MS", default_value_t = 700)]
    pause_ms: u16,
    #[command(flatten)]
    search: SearchArgs,
}

fn clock(text: &str) -> std::result::Result<Clock, &'static str> {
    let live = text.split_once('+').and_then(|(minutes, seconds)| {
        let (minutes, seconds) = minutes.parse().ok().zip(seconds.parse().ok())?;
        Some(Clock::Live(TimeControl {
            method: Method::Increment,
            minutes,
            seconds,
        }))
    });
    let days = || text.strip_suffix('d')?.parse().ok().map(Clock::Days);
    live.or_else(days).ok_or("write a clock like 5+3 or 2d")
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Seated {
        table: Code,
        link: String,
    },
    Over {
        table: Code,
        ending: Ending,
        side: Side,
        winner: Option<Side>,
        moves: String,
    },
}

/// The bot while it runs.
struct Sitting {
    client: Client,
    engine: Engine,
    rng: ChaCha12Rng,
    pause: Duration,
    has_connected: bool,
}

impl Bot {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        let linked = self.table.as_ref().and_then(|it| it.server.clone());
        let server = linked
            .or(self.server.clone())
            .ok_or("name the server with --server, or give a table's whole link")?;
        let mut rng = ChaCha12Rng::try_from_rng(&mut SysRng)?;
        let secret = self.account.unwrap_or_else(|| Secret(rng.random()));
        let client = Client::new(
            server.clone(),
            Account {
                secret,
                name: self.name.clone(),
                computer: true,
            },
            rng.random(),
        );
        let pause = Duration::from_millis(self.pause_ms.into());
        let mut sitting = Sitting {
            client,
            engine: Engine::new(MEMORY_BYTES),
            rng,
            pause,
            has_connected: false,
        };
        let terms = Terms {
            clock: self.clock.unwrap_or_default(),
            rated: self.rated,
            lobby: true,
            ..self.game.setup()?.into()
        };
        let mut next = self.table.as_ref().map(|it| it.table);
        for left in (0..self.games).rev() {
            let (table, way) = match next {
                Some(table) => (table, Way::Sit),
                None => (
                    sitting.client.new_code(),
                    Way::Open(terms.clone().into(), None),
                ),
            };
            sitting.client.follow(table, way, Memory::default());
            sitting.until(|it| it.table().map(drop))?;
            let chair = sitting
                .until(|it| Some(it.chair()))?
                .ok_or("every chair at that table is taken")?;
            out.answer(&Answer::Seated {
                table,
                link: Invitation::link(&server, table, None),
            })?;
            out.answer(&sitting.play(chair, &self.search.search(self.level, 0))?)?;
            next = if left > 0 {
                sitting.rematch(chair)?
            } else {
                None
            };
            if next.is_none() && self.table.is_some() {
                break;
            }
        }
        Ok(())
    }
}

impl Sitting {
    /// Keeps the connection up until the table gives an answer. A server that was never there is an error.
    fn until<T>(&mut self, mut look: impl FnMut(&mut Follower) -> Option<T>) -> Result<T> {
        loop {
            self.has_connected |= self
                .client
                .poll()
                .iter()
                .any(|it| matches!(it, News::Connected(_)));
            match self.client.status() {
                Status::Refused(why) if why.is_final() => return Err((*why).into()),
                Status::Lost(reason) if !self.has_connected => {
                    return Err(format!("cannot reach {}: {reason}", self.client.server()).into());
                }
                _ => {}
            }
            let follower = self.client.follower_mut().ok_or("it is at no table")?;
            follower.foul().map_or(Ok(()), Err)?;
            follower.refusal().map_or(Ok(()), Err)?;
            match look(follower) {
                Some(answer) => return Ok(answer),
                None => sleep(POLL),
            }
        }
    }

    fn play(&mut self, chair: usize, search: &Search) -> Result<Answer> {
        loop {
            let table = self.until(|follower| {
                let table = follower.table().filter(|_| !follower.is_sending())?;
                let is_routine = table.owes_commitment(chair) || table.owes_roll(chair);
                let has_turn = table.waits_for().contains(&chair) && !is_routine;
                (has_turn || table.is_asked(chair) || table.ending().is_some())
                    .then(|| table.clone())
            })?;
            if let Some(ending) = table.ending() {
                let (side, moves) = (table.seat_of(chair).side(), table.game().to_text());
                return Ok(Answer::Over {
                    table: table.code(),
                    ending,
                    side,
                    winner: table.winner(),
                    moves,
                });
            }
            let mut search = search.clone();
            search.seed = self.rng.random();
            if let Some(reading) = table.reading(self.client.now()) {
                let share = Duration::from_millis(
                    (reading.left(table.seat_of(chair).side()) / 30 + reading.1 / 2).into(),
                );
                search.time = Some(search.time.map_or(share, |it| it.min(share)));
            }
            let pauses = if Due::of(table.game().position()) == Due::NextGame {
                RESULT
            } else {
                1
            };
            let ready =
                Instant::now() + search.time.map_or(self.pause, |it| it.min(self.pause)) * pauses;
            let Sitting { client, engine, .. } = self;
            let choice = thread::scope(|scope| {
                let thought = scope.spawn(|| decide(engine, &table, chair, &search));
                while !thought.is_finished() {
                    client.poll();
                    sleep(POLL / 5);
                }
                thought.join().map_err(|_| "the engine has failed")
            })??;
            self.until(|follower| {
                let now = follower.table()?;
                match &choice {
                    _ if now.stage() != table.stage() || now.game() != table.game() => {}
                    _ if Instant::now() < ready => return None,
                    Choice::Action(action) => follower.play(*action),
                    Choice::Deed(deed) => follower.act(deed.clone()),
                }
                Some(())
            })?;
        }
    }

    fn rematch(&mut self, chair: usize) -> Result<Option<Code>> {
        let patience = Instant::now() + REMATCH * self.pause.max(Duration::from_millis(300));
        self.until(|follower| {
            let table = follower.table()?;
            let next = table.rematch();
            if table.is_asked(chair) {
                follower.act(Deed::Offer(Offer::Rematch));
            }
            (next.is_some() || Instant::now() > patience).then_some(next)
        })
    }
}

enum Choice {
    Action(Action),
    Deed(Deed),
}

/// It lets a move be taken back in a friendly game, and takes no draw.
fn decide(engine: &mut Engine, table: &Table, chair: usize, search: &Search) -> Result<Choice> {
    let (game, stop) = (table.game(), Stop::default());
    let offer = table.open_offer().filter(|_| table.is_asked(chair));
    Ok(Choice::Deed(
        match (offer, table.stage(), game.setup().as_disc()) {
            (Some((Offer::TakeBack, _)), ..) if !table.terms().rated => {
                Deed::Offer(Offer::TakeBack)
            }
            (Some(_), ..) => Deed::Decline,
            (_, Stage::SettingUp(_), _) => Deed::SetUp(engine.set_up_map(search.seed).to_string()),
            (_, Stage::Choosing(_), Some(setup)) => {
                Deed::Choose(engine.pick_side(setup, search, &stop)?)
            }
            _ => {
                return Ok(Choice::Action(engine.choose(
                    game.position(),
                    search,
                    &stop,
                )?));
            }
        },
    ))
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Answer::Seated { link, .. } => write!(f, "seated at {link}"),
            Answer::Over {
                ending: Ending::Aborted,
                ..
            } => write!(f, "called off"),
            Answer::Over { winner: None, .. } => write!(f, "drawn"),
            Answer::Over { winner, side, .. } if *winner == Some(*side) => write!(f, "won"),
            Answer::Over { .. } => write!(f, "lost"),
        }
    }
}
