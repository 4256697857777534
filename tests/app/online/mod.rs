//! Play over a network, with the real server and the real bot on loopback.

mod accounts;
mod bots;
mod friends;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tabuleiro_platform::Store;
use tabuleiro_protocol::{Address, Table};
use tempfile::TempDir;

use super::driver::{Copied, Driver, Heard};
use super::hands::Hand;
use crate::features::online::Options;
use crate::play::Connection;
use crate::shell::new_game::Choices;
use crate::ui::clipboard::Pasted;

/// One of the workspace's other programs, which `scripts/test` has built by now.
fn program(name: &str) -> Command {
    let own = std::env::current_exe().unwrap();
    let path = own
        .ancestors()
        .nth(2)
        .unwrap()
        .join(name)
        .with_extension(std::env::consts::EXE_EXTENSION);
    assert!(path.exists(), "run `cargo build --package {name}` first");
    let mut command = Command::new(path);
    command.stdout(Stdio::piped());
    command
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

struct Server {
    process: Option<Running>,
    address: Address,
    folder: TempDir,
}

impl Server {
    fn new() -> Server {
        let mut server = Server {
            process: None,
            address: "127.0.0.1:0".parse().unwrap(),
            folder: TempDir::new().unwrap(),
        };
        server.start("club.sqlite");
        server
    }

    /// Starts it, or kills it and starts it again on the same port.
    fn start(&mut self, database: &str) {
        self.process = None;
        let listen = self.address.origin().replace("http://", "--listen=");
        let mut child = program("tabuleiro-server")
            .args([&listen, "--database", database])
            .current_dir(&self.folder)
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        self.address = line.rsplit(' ').next().unwrap().parse().unwrap();
        self.process = Some(Running(child));
    }

    fn player(&self, folder: Option<&Path>) -> Driver {
        let mut driver = folder.map_or_else(Driver::new, |it| {
            Driver::with_store(Store::open(Some(it.into())))
        });
        driver.resource_mut::<Options>().server = Some(self.address.clone());
        driver
    }
}

/// Runs frames of several games until something is so.
#[track_caller]
fn together(drivers: &mut [Driver], done: impl Fn(&mut [Driver]) -> bool) {
    let start = Instant::now();
    while !done(drivers) {
        let heard = |it: &Driver| {
            it.resource::<Heard>()
                .0
                .iter()
                .rev()
                .take(3)
                .cloned()
                .collect::<Vec<_>>()
        };
        assert!(
            start.elapsed() < Duration::from_secs(180),
            "waited in vain: {:?}",
            drivers.iter().map(heard).collect::<Vec<_>>()
        );
        drivers.iter_mut().for_each(|it| it.frames(1));
    }
}

impl Driver {
    fn table(&self) -> Option<&Table> {
        self.resource::<Connection>().table(self.session())
    }

    /// From the main menu, opens a table in the first chair, and gives its link.
    fn host(&mut self, hand: Hand, game: &str, choices: &[&str]) -> String {
        self.resource_mut::<Choices>().setup = game.parse().unwrap();
        self.resource_mut::<Options>().chair = Some(0);
        self.choose_all(
            hand,
            &[&["Play online", "New table"], choices, &["Open the table"]].concat(),
        );
        self.until("the invitation", |it| it.offers("Copy a link"));
        self.choose(hand, "Copy a link");
        self.resource::<Copied>().0.clone()
    }

    fn join(&mut self, link: &str) {
        self.app
            .world_mut()
            .write_message(Pasted(format!("Come and play: {link}")));
        self.until("the table", |it| it.table().is_some());
    }

    fn leave(&mut self, hand: Hand) {
        self.open_menu(hand);
        self.choose(hand, "Main menu");
    }
}
