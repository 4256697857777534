//! Real clients, and a bare socket for what no client would send.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tabuleiro_client::{Account, Client, Follower, Memory, News, Status, Way};
use tabuleiro_protocol::{
    Address, Clock, Code, Deed, Digest, Reply, Request, Secret, Table, Terms, Why,
};
use tabuleiro_referee::{Method, TimeControl};
use tabuleiro_rules::{Rules, Setup};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::club::Club;

/// Only a test that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(180);

pub(crate) fn terms(game: &str) -> Terms {
    game.parse::<Setup>().unwrap().into()
}

pub(crate) fn rated(game: &str) -> Terms {
    let clock = Clock::Live(TimeControl {
        method: Method::SuddenDeath,
        minutes: 20,
        seconds: 0,
    });
    Terms {
        clock,
        rated: true,
        ..terms(game)
    }
}

pub(crate) struct Player {
    pub client: Client,
    pub news: Vec<News>,
    rng: ChaCha12Rng,
}

impl Player {
    pub(crate) fn at(server: Address, number: u8) -> Player {
        let account = Account {
            secret: Secret([number; 16]),
            name: format!("Player {number}"),
            computer: false,
        };
        Player {
            client: Client::new(server, account, rand::random()),
            news: Vec::new(),
            rng: ChaCha12Rng::seed_from_u64(number.into()),
        }
    }

    pub(crate) fn poll(&mut self) {
        self.news.extend(self.client.poll());
    }

    pub(crate) fn follower(&mut self) -> &mut Follower {
        self.client.follower_mut().unwrap()
    }

    pub(crate) fn sees(&self, holds: impl Fn(&Table) -> bool) -> bool {
        self.client
            .follower()
            .and_then(Follower::table)
            .is_some_and(holds)
    }

    pub(crate) fn table(&self) -> &Table {
        self.client.follower().unwrap().table().unwrap()
    }

    /// Makes any move but a double, if it is its turn, and tells whether it did.
    pub(crate) fn step(&mut self) -> bool {
        let follower = self.client.follower_mut().filter(|it| !it.is_sending());
        let Some((follower, chair)) = follower.and_then(|it| it.chair().map(|chair| (it, chair)))
        else {
            return false;
        };
        let table = follower.table().unwrap();
        let mut legal = table.game().position().legal_actions();
        legal.retain(|it| table.check(chair, it).is_ok() && it.to_string() != "double");
        legal
            .choose(&mut self.rng)
            .map(|&it| follower.play(it))
            .is_some()
    }

    /// Asks for a list.
    pub(crate) fn ask(&mut self, request: &Request) -> News {
        let is_list = |it: &News| matches!(it, News::Lobby(_) | News::Games(_) | News::Ranking(..));
        until(std::slice::from_mut(self), |it| {
            *it[0].client.status() == Status::Connected
        });
        self.news.retain(|it| !is_list(it));
        self.client.ask(request);
        until(std::slice::from_mut(self), |it| {
            it[0].news.iter().any(is_list)
        });
        self.news.iter().find(|it| is_list(it)).unwrap().clone()
    }
}

#[track_caller]
pub(crate) fn until(players: &mut [Player], mut holds: impl FnMut(&mut [Player]) -> bool) {
    let start = Instant::now();
    while !holds(players) {
        let state = || {
            players
                .iter()
                .map(|it| format!("{:?} {:?}\n", it.client.status(), it.news.last()))
                .collect::<String>()
        };
        assert!(start.elapsed() < PATIENCE, "waited in vain: {}", state());
        std::thread::sleep(Duration::from_millis(1));
        players.iter_mut().for_each(Player::poll);
    }
}

#[track_caller]
pub(crate) fn all_see(players: &mut [Player], holds: impl Fn(&Table) -> bool) {
    until(players, |all| all.iter().all(|it| it.sees(&holds)));
}

/// The first opens a table in chair 0, and the others come in order.
pub(crate) fn sit(players: &mut [Player], terms: Terms) -> Code {
    let code = players[0].client.new_code();
    for at in 0..players.len() {
        let way = if at == 0 {
            Way::Open(terms.clone().into(), Some(0))
        } else {
            Way::Sit
        };
        players[at].client.follow(code, way, Memory::default());
        until(players, |it| it[at].sees(|_| true));
    }
    code
}

pub(crate) fn gather(club: &Club, count: u8, terms: Terms) -> (Vec<Player>, Code) {
    let mut players: Vec<_> = (0..count)
        .map(|it| Player::at(club.address(it), it))
        .collect();
    let code = sit(&mut players, terms);
    (players, code)
}

/// Plays until everybody sees so many plies, or the end.
#[track_caller]
pub(crate) fn play_to(players: &mut [Player], plies: usize) {
    let is_there = |it: &Table| it.game().ply() >= plies || it.ending().is_some();
    until(players, |all| {
        all.iter_mut()
            .filter(|it| !it.sees(is_there))
            .for_each(|it| _ = it.step());
        all.iter()
            .all(|it| it.sees(is_there) && it.table().length() == all[0].table().length())
    });
}

/// Does a deed, and waits until everybody has seen it.
#[track_caller]
pub(crate) fn act(players: &mut [Player], who: usize, deed: Deed) {
    let length = players[who].table().length();
    players[who].follower().act(deed);
    all_see(players, |it| it.length() > length);
}

pub(crate) struct Raw(pub WebSocket<TcpStream>);

impl Raw {
    pub(crate) fn with_headers(port: u16, headers: &[(&'static str, &str)]) -> Raw {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let mut request = format!("ws://127.0.0.1:{port}/socket")
            .into_client_request()
            .unwrap();
        headers.iter().for_each(|(name, value)| {
            _ = request.headers_mut().insert(*name, value.parse().unwrap())
        });
        Raw(tungstenite::client(request, stream).unwrap().0)
    }

    pub(crate) fn hello(token: Digest) -> Value {
        json!({"hello": {"protocol": 1, "token": token}})
    }

    /// With the token of the player of that number.
    pub(crate) fn of(club: &Club, number: u8) -> Raw {
        let mut raw = Raw::with_headers(club.port(number), &[]);
        let welcome = raw.ask(Raw::hello(
            Secret([number; 16]).token(&club.address(number)),
        ));
        assert!(matches!(welcome, Reply::Welcome(_)), "{welcome:?}");
        raw
    }

    pub(crate) fn send(&mut self, text: impl ToString) {
        _ = self.0.send(text.to_string().into());
    }

    pub(crate) fn receive(&mut self) -> Option<Reply> {
        loop {
            if let Message::Text(text) = self.0.read().ok()? {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }

    pub(crate) fn ask(&mut self, text: impl ToString) -> Reply {
        self.send(text);
        self.receive().expect("it hung up")
    }

    /// The reason for the next refusal.
    pub(crate) fn refused(&mut self, text: impl ToString) -> Why {
        self.send(text);
        loop {
            if let Reply::Refused { why, .. } = self.receive().expect("it hung up") {
                return why;
            }
        }
    }
}
