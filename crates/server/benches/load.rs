//! Many rated games of Reversi against one server on loopback, with SQLite on the disk.
//!
//! `cargo bench -p tabuleiro-server -- [GAMES] [MOVES A SECOND] [MINUTES]`

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rand::seq::IndexedRandom;
use tabuleiro_protocol::{Clock, Code, Deed, Digest, Hello, Reply, Request, Table, Terms, VERSION};
use tabuleiro_referee::Method;
use tabuleiro_rules::{Rules, Setup};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::WebSocketStream;
use tungstenite::protocol::WebSocketConfig;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const PING: Duration = Duration::from_millis(2500);

struct Player(WebSocketStream<TcpStream>);

impl Player {
    async fn connect(address: &str) -> Result<Player> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = Some(WebSocketConfig::default().read_buffer_size(1024));
        let mut player = Player(
            tokio_tungstenite::client_async_with_config(
                format!("ws://{address}/socket"),
                stream,
                config,
            )
            .await?
            .0,
        );
        let hello = Hello {
            protocol: VERSION,
            token: Digest(rand::random()),
            name: "Load".into(),
            computer: true,
        };
        player.send(&Request::Hello(hello)).await?;
        Ok(player)
    }

    async fn send(&mut self, request: &Request) -> Result<()> {
        Ok(self.0.send(serde_json::to_string(request)?.into()).await?)
    }

    /// Reads until the entries that follow so many have come.
    async fn hear(&mut self, code: Code, length: u32) -> Result<Vec<tabuleiro_protocol::Entry>> {
        loop {
            let message = self.0.next().await.ok_or("the server hung up")??;
            match message
                .is_text()
                .then(|| serde_json::from_slice(&message.into_data()))
                .transpose()?
            {
                Some(Reply::Log {
                    table,
                    from,
                    entries,
                    ..
                }) if (table, from) == (code, length) => return Ok(entries),
                Some(Reply::Refused { why, .. }) => return Err(why.into()),
                _ => {}
            }
        }
    }
}

/// Plays for ever, and notes how long each move takes to reach the opponent.
async fn play(address: String, think: Duration, delays: Arc<Mutex<Vec<Duration>>>) -> Result<()> {
    let mut pair = [
        Player::connect(&address).await?,
        Player::connect(&address).await?,
    ];
    let (mut next_move, mut next_ping) = (Instant::now(), Instant::now());
    // The first game is given up at some point, so that the games do not all end together.
    let mut last_ply = rand::random_range(2..60);
    loop {
        let code = Digest(rand::random()).into();
        let terms = Terms {
            clock: Clock::Live(Method::Increment.presets()[2]),
            rated: true,
            ..Setup::default().into()
        };
        pair[0]
            .send(&Request::Open {
                table: code,
                terms: terms.into(),
                chair: Some(0),
            })
            .await?;
        pair[0].hear(code, 0).await?;
        pair[1]
            .send(&Request::Follow {
                table: code,
                from: 0,
                sit: true,
            })
            .await?;
        let log = pair[1].hear(code, 0).await?;
        let mut table = Table::open(code, &log[0])?;
        log[1..].iter().try_for_each(|it| table.apply(it))?;
        while let Some(&chair) = table.waits_for().first() {
            next_move += think.mul_f64(rand::random_range(0.5..1.5));
            while next_ping < next_move {
                sleep_until(next_ping).await;
                next_ping += PING;
                for player in &mut pair {
                    player.send(&Request::Ping).await?;
                }
            }
            sleep_until(next_move).await;
            let action = table
                .game()
                .position()
                .legal_actions()
                .choose(&mut rand::rng())
                .map(ToString::to_string);
            let deed = action
                .filter(|_| table.game().ply() < last_ply)
                .map_or(Deed::Forfeit, Deed::Play);
            let (after, sent) = (table.length(), Instant::now());
            pair[chair]
                .send(&Request::Act {
                    table: code,
                    after,
                    deed,
                    thought: None,
                })
                .await?;
            let entries = pair[1 - chair].hear(code, after).await?;
            delays
                .lock()
                .map_err(|it| it.to_string())?
                .push(sent.elapsed());
            pair[chair].hear(code, after).await?;
            entries.iter().try_for_each(|it| table.apply(it))?;
        }
        last_ply = usize::MAX;
    }
}

/// A line of Linux's account of a process, such as its resident megabytes.
fn megabytes(process: u32, field: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(
        status
            .split(field)
            .nth(1)?
            .split_whitespace()
            .next()?
            .parse::<u64>()
            .ok()?
            * 1024
            / 1_000_000,
    )
}

fn summary(delays: &mut [Duration], seconds: u64) -> String {
    delays.sort_unstable();
    let at = |share: f64| {
        delays
            .get((share * (delays.len().max(1) - 1) as f64) as usize)
            .map_or(0.0, |it| it.as_secs_f64() * 1e3)
    };
    format!(
        "{} moves a second, median {:.1} ms, 99% {:.1} ms, slowest {:.0} ms",
        delays.len() as u64 / seconds,
        at(0.5),
        at(0.99),
        at(1.0)
    )
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let mut numbers = std::env::args().filter_map(|it| it.parse::<u32>().ok());
    let [games, rate, minutes] = [5000, 1000, 10].map(|usual| numbers.next().unwrap_or(usual));
    rlimit::increase_nofile_limit(3 * u64::from(games) + 100)?;
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let mut server = Command::new(env!("CARGO_BIN_EXE_tabuleiro-server"));
    server.args([
        "--listen=127.0.0.1:0",
        "--database=load.sqlite",
        "--per-address=100000",
        "--connections=19000",
    ]);
    let mut server = server.current_dir(&folder).stdout(Stdio::piped()).spawn()?;
    let mut line = String::new();
    BufReader::new(server.stdout.take().ok_or("no output")?).read_line(&mut line)?;
    let address = line
        .trim()
        .trim_start_matches("listening on http://")
        .to_owned();

    let (delays, mut tables, mut all) = (
        Arc::new(Mutex::new(Vec::new())),
        tokio::task::JoinSet::new(),
        Vec::new(),
    );
    let take = || {
        delays
            .lock()
            .map(|mut it| std::mem::take(&mut *it))
            .unwrap_or_default()
    };
    for _ in 0..games {
        tables.spawn(play(
            address.clone(),
            Duration::from_secs(games.into()) / rate,
            delays.clone(),
        ));
        sleep(Duration::from_millis(4)).await;
    }
    sleep(Duration::from_secs(10)).await;
    take();
    for minute in 1..=minutes {
        sleep(Duration::from_secs(60)).await;
        let mut latest = take();
        println!(
            "minute {minute}: {}, {} MB",
            summary(&mut latest, 60),
            megabytes(server.id(), "VmRSS:").unwrap_or(0)
        );
        all.append(&mut latest);
    }
    println!(
        "in all: {}, at most {} MB",
        summary(&mut all, 60 * u64::from(minutes)),
        megabytes(server.id(), "VmHWM:").unwrap_or(0)
    );
    server.kill()?;
    server.wait()?;
    tables.try_join_next().map_or(Ok(()), |failed| failed?)
}
