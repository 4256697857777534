//! Kills, and a network that cuts, delays and repeats.

use std::time::{Duration, Instant};

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use tabuleiro_client::{Memory, News, Status, Way};
use tabuleiro_protocol::{Request, Table};

use crate::club::Club;
use crate::players::{Player, all_see, gather, play_to, rated, sit, terms, until};
use crate::relay::Relay;

on_both!(a_few_kills, a_silent_connection_is_replaced);

fn a_few_kills(club: &mut Club) {
    survive(club, 12);
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_kills() {
    survive(&mut Club::on_sqlite(&[]), 200);
}

fn stormy(port: u16, seed: u64) -> Relay {
    let (relay, mut rng) = (Relay::to(port), ChaCha12Rng::seed_from_u64(seed));
    let mut earlier = Vec::new();
    relay.meddle(move |message| {
        let is_act = message.get("act").is_some();
        earlier.extend(is_act.then(|| message.clone()));
        match rng.random_range(0..100) {
            0..2 => return None,
            2..8 => std::thread::sleep(Duration::from_millis(rng.random_range(0..40))),
            8..20 if is_act || message.get("log").is_some() => {
                return Some(vec![message.clone(), message]);
            }
            20..30 if is_act => {
                return Some(vec![
                    earlier[rng.random_range(0..earlier.len())].clone(),
                    message,
                ]);
            }
            _ => {}
        }
        Some(vec![message])
    });
    relay
}

/// Two pairs play rated games, one after another. Each player notes every move that it makes, and
/// all that it has been told of.
fn survive(club: &mut Club, kills: usize) {
    const GAMES: [&str; 2] = ["reversi", "backgammon"];
    let relays: Vec<_> = (0..4).map(|it| stormy(club.port(it), it.into())).collect();
    let mut all: Vec<_> = relays
        .iter()
        .zip(0..)
        .map(|(relay, it)| Player::at(relay.address.clone(), it))
        .collect();
    let (mut rng, mut made, mut ended) = (
        ChaCha12Rng::seed_from_u64(0),
        [(); 4].map(|()| Vec::new()),
        Vec::<Table>::new(),
    );
    let mut play = |all: &mut [Player], goes_on: bool| {
        for (at, (pair, game)) in all.chunks_mut(2).zip(GAMES).enumerate() {
            for (player, made) in pair.iter_mut().zip(&mut made[2 * at..]) {
                if player.step() {
                    made.push(player.follower().line());
                }
            }
            if pair.iter().all(|it| it.sees(|it| it.ending().is_some())) {
                let table = pair[0].table().clone();
                let line: Vec<_> = table.game().line().iter().map(|it| *it.action()).collect();
                assert_eq!(table.game(), pair[1].table().game());
                // Every move is in the game once, at the place for which it was made.
                let mut own: Vec<_> = made[2 * at..][..2]
                    .iter_mut()
                    .flat_map(std::mem::take)
                    .collect();
                assert!(own.iter().all(|it| line.starts_with(it)));
                own.sort_by_key(Vec::len);
                assert!(own.windows(2).all(|it| it[0].len() < it[1].len()));
                pair.iter_mut().for_each(|it| it.client.leave());
                ended.push(table);
            }
            if pair[0].client.follower().is_none() && goes_on {
                sit(pair, rated(game));
            }
        }
        all.iter().all(|it| it.client.follower().is_none())
    };
    for kill in 0..kills {
        let lengths = |all: &[Player]| {
            all.iter()
                .map(|it| {
                    it.client
                        .follower()
                        .and_then(|it| it.table())
                        .map(Table::length)
                })
                .collect::<Vec<_>>()
        };
        let before = lengths(&all);
        until(&mut all, |all| !play(all, true) && lengths(all) != before);
        let moment = Instant::now() + Duration::from_millis(rng.random_range(0..120));
        until(&mut all, |all| !play(all, true) && Instant::now() > moment);
        club.restart(kill);
    }
    until(&mut all, |all| play(all, false));
    assert!(
        all.iter()
            .all(|it| !it.news.iter().any(|it| matches!(it, News::Caught(_))))
    );
    relays
        .iter()
        .for_each(|it| it.meddle(|message| Some(vec![message])));
    (0..club.processes.len()).for_each(|it| club.restart(it));

    let mut auditor = [Player::at(club.address(9), 9)];
    let mut ratings = [[1500; 2]; 2];
    for table in &ended {
        auditor[0]
            .client
            .follow(table.code(), Way::Return, Memory::default());
        all_see(&mut auditor, |it| it.game() == table.game());
        until(&mut auditor, |it| {
            it[0]
                .follower()
                .company()
                .iter()
                .flatten()
                .all(|it| it.change.is_some())
        });
        for (chair, sitter) in auditor[0].follower().company().iter().flatten().enumerate() {
            ratings[usize::from(table.dice().is_some())][chair] += sitter.change.unwrap();
        }
    }
    for (game, mut ratings) in GAMES.into_iter().zip(ratings) {
        let News::Ranking(_, rows) = auditor[0].ask(&Request::Ranking(game.into())) else {
            panic!()
        };
        let played = ended.iter().filter(|it| it.terms().game() == game).count() as u32;
        ratings.sort_unstable_by(|a, b| b.cmp(a));
        let rows: Vec<_> = rows
            .iter()
            .map(|it| (it.games, it.person.rating.unwrap().value))
            .collect();
        assert_eq!(rows, ratings.map(|it| (played, it)));
    }
    let plies: usize = ended.iter().map(|it| it.game().ply()).sum();
    println!("{kills} kills, {} games, {plies} plies", ended.len());
}

fn a_silent_connection_is_replaced(club: &mut Club) {
    let relay = Relay::to(club.port(0));
    let mut pair = vec![
        Player::at(relay.address.clone(), 0),
        Player::at(club.address(1), 1),
    ];
    sit(&mut pair, terms("reversi"));
    relay.meddle(|_| Some(Vec::new()));
    assert!(pair[0].step());
    assert_eq!(pair[0].follower().line().len(), 1);
    until(&mut pair, |it| {
        matches!(it[0].client.status(), Status::Lost(_))
    });
    relay.meddle(|message| Some(vec![message]));
    all_see(&mut pair, |it| it.game().ply() == 1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn play_goes_on_when_postgres_drops_every_connection() {
    let club = Club::on_postgres();
    let (mut pair, _) = gather(&club, 2, rated("reversi"));
    for plies in [4, 8, 12] {
        club.sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()");
        play_to(&mut pair, plies);
    }
    assert_eq!(pair[0].table().game(), pair[1].table().game());
}
