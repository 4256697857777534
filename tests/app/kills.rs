//! The whole game is killed while it saves, again and again, and has lost nothing at its next start.
//!
//! The test starts itself again as the game. That plays a move in every frame, and reports what it
//! has saved each time that its writes have caught up.

use std::collections::BTreeMap;
use std::env;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use tabuleiro_platform::Store;

use super::driver::{Driver, new_session};
use super::marathon::random_action;
use crate::base::{Settings, Stored, Vault};
use crate::play::{Orders, Session, Shelf};

const FOLDER: &str = "TABULEIRO_TEST_KILLED_IN";
/// The longest wait for a write. A busy machine can miss them all, until the game blocks on its pipe.
const LURK: Duration = Duration::from_secs(2);

fn play_until_killed(folder: &Path) -> ! {
    let (mut driver, mut rng) = (Driver::in_folder(folder), ChaCha8Rng::seed_from_u64(1));
    assert_eq!(driver.told(), [""; 0], "the start found damage");
    let mut next = driver.resource::<Shelf>().unfinished().cloned();
    println!("\ncontinues {}", next.as_ref().map_or(0, |it| it.id));
    loop {
        let new_game = || new_session("reversi".parse().unwrap(), Vec::new());
        driver
            .resource_mut::<Orders>()
            .start(next.take().unwrap_or_else(new_game));
        driver.frames(1);
        while let Some(action) = random_action(driver.session().record(), &mut rng) {
            driver.until("the files to be written", |it| {
                !it.resource::<Vault>().is_busy()
            });
            let session = driver.session().clone();
            println!("saved {} {}", session.id, driver.moves());
            driver.resource_mut::<Orders>().play(&session, action);
            driver.resource_mut::<Settings>().top_view ^= true;
            driver.frames(1);
        }
    }
}

/// How many files are being written, or were when their writer was killed.
fn half_written(folder: &Path) -> usize {
    let entries = [folder.to_owned(), folder.join("games")].map(|it| it.read_dir().unwrap());
    let names = entries
        .into_iter()
        .flatten()
        .map(|it| it.unwrap().file_name());
    names
        .filter(|name| name.to_string_lossy().starts_with(".saving-"))
        .count()
}

/// Goes on until so many kills have each left a file half written.
fn kill_while_saving(kills: usize) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(Some(folder.path().to_owned()));
    let mut saved = BTreeMap::<u64, String>::new();
    let mut unfinished = None;
    for round in 0..20 * kills {
        let mut game = Command::new(env::current_exe().unwrap())
            .args([
                "--exact",
                "tests::kills::a_few_kills_lose_nothing",
                "--nocapture",
            ])
            .env(FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(game.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        let continued = lines.find_map(|line| line.strip_prefix("continues ")?.parse().ok());
        let mut reports: Vec<_> = lines.by_ref().take(2 + round % 3).collect();
        if continued.is_some() {
            let (before, since) = (half_written(folder.path()), Instant::now());
            while half_written(folder.path()) <= before && since.elapsed() < LURK {}
        }
        let running = game.try_wait().unwrap().is_none();
        game.kill().and_then(|()| game.wait()).unwrap();
        assert!(running, "the game ended by itself in round {round}");
        assert!(
            unfinished.is_none() || continued == unfinished,
            "Continue has lost its game"
        );

        reports.extend(lines);
        for report in &reports {
            let (id, moves) = report
                .strip_prefix("saved ")
                .unwrap()
                .split_once(' ')
                .unwrap();
            saved.insert(id.parse().unwrap(), moves.to_owned());
        }
        for (&id, moves) in &saved {
            let text = store
                .read(&Session::key(id))
                .unwrap()
                .expect("a saved game");
            let session = Session::from_json(&text).expect("a whole file");
            assert!(
                session.game().to_text().starts_with(moves),
                "moves are lost in round {round}"
            );
            unfinished = (!session.is_finished()).then_some(id);
        }
        assert_eq!(store.keys("set-aside"), Ok(Vec::new()));
        if half_written(folder.path()) >= kills {
            return println!(
                "{kills} of {} kills fell in a write; {} games are whole",
                round + 1,
                saved.len()
            );
        }
    }
    panic!("too few kills fell in the middle of a write");
}

#[test]
fn a_few_kills_lose_nothing() {
    match env::var_os(FOLDER) {
        Some(folder) => play_until_killed(folder.as_ref()),
        None => kill_while_saving(3),
    }
}

#[test]
#[ignore = "it takes minutes"]
fn two_hundred_kills_lose_nothing() {
    kill_while_saving(200);
}
