use std::io::Read;

use serde_json::Value;
use tabuleiro_rules::backgammon::Action::{Play, Roll, Take};
use tabuleiro_rules::{Action, Rules, disc};

use super::*;
use crate::base::{Command, Settings, Speed};
use crate::play::Session;
use crate::shell::catalogue::CATALOGUE;

fn bot(link: &str) -> Running {
    Running(
        program("tabuleiro-cli")
            .args(["--json", "bot", link, "--level=random", "--pause-ms=0"])
            .spawn()
            .unwrap(),
    )
}

/// Plays a game against bots by gamepad, and compares its end with theirs and with its file.
fn play(games: &[String]) {
    const HAND: Hand = Hand::Gamepad;
    let (server, folder) = (Server::new(), TempDir::new().unwrap());
    let mut driver = server.player(Some(folder.path()));
    driver.resource_mut::<Settings>().speed = Speed::Fastest;
    for game in games {
        let link = driver.host(HAND, game, &[]);
        let bots: Vec<_> = (1..driver.session().position().seats())
            .map(|_| bot(&link))
            .collect();
        let mut tries = Vec::new();
        while !driver.session().is_finished() {
            driver.await_turn();
            let (position, ply) = (
                driver.session().position().clone(),
                driver.session().game().ply(),
            );
            tries.push(ply);
            assert!(
                tries.iter().filter(|&&it| it == ply).count() < 6,
                "{game} is stuck after {}: {:?}",
                driver.moves(),
                driver.told()
            );
            match (position.legal_actions().first(), position.as_disc()) {
                (None, _) => {}
                (_, Some(discs)) => {
                    driver.play_action(HAND, crate::tests::variants::pick(discs, ply))
                }
                (Some(Action::Backgammon(Take)), _) => driver.choose(HAND, "Take"),
                (Some(&Action::Backgammon(Play(play))), _) if !play.steps().is_empty() => {
                    driver.enter_play(HAND, &Play(play).to_string())
                }
                (Some(Action::Backgammon(Roll)), _) => driver.give(HAND, Command::Confirm),
                _ if driver.offers("Refuse") => driver.choose(HAND, "Refuse"),
                _ => driver.frames(20),
            }
        }
        driver.until("the server's word", |it| it.offers("Rematch"));
        for mut bot in bots {
            let mut said = String::new();
            bot.0
                .stdout
                .take()
                .unwrap()
                .read_to_string(&mut said)
                .unwrap();
            let end: Value = serde_json::from_str(said.lines().last().unwrap()).unwrap();
            assert_eq!(
                (end["moves"].as_str(), end["ending"].as_str()),
                (Some(driver.moves().as_str()), Some("played")),
                "{game}"
            );
        }
        driver.await_saving();
        let file = folder.path().join(Session::key(driver.session().id));
        assert!(file.exists() && driver.offers("Review"), "{game}");
        if let Some(rolls) = driver.table().unwrap().dice().map(|it| it.rolls()) {
            let verdict = program("tabuleiro-cli")
                .args(["--json", "verify"])
                .arg(&file)
                .output()
                .unwrap();
            assert_eq!(
                serde_json::from_slice::<Value>(&verdict.stdout).unwrap()["rolls"],
                rolls,
                "{game}"
            );
        }
        driver.leave(HAND);
    }
}

#[test]
fn the_first_half_of_the_games() {
    play(
        &CATALOGUE[..5]
            .iter()
            .map(|it| it.name().to_owned())
            .collect::<Vec<_>>(),
    );
}

#[test]
fn the_second_half_and_a_game_for_four() {
    let four = disc::Setup::all()
        .into_iter()
        .find(|it| disc::Position::new(it).seats() == 4);
    play(
        &CATALOGUE[5..]
            .iter()
            .map(|it| it.name().to_owned())
            .chain(four.map(|it| it.name()))
            .collect::<Vec<_>>(),
    );
}

#[test]
fn a_bot_in_the_lobby_is_marked_and_a_rated_game_is_ranked() {
    let server = Server::new();
    let flags = [
        "bot",
        "--level=random",
        "--pause-ms=0",
        "--rated",
        "--clock=2d",
        "--name=Robô",
        "--server",
    ];
    let _bot = Running(
        program("tabuleiro-cli")
            .args(flags)
            .arg(server.address.to_string())
            .spawn()
            .unwrap(),
    );
    let mut driver = server.player(None);
    driver.choose(Hand::Touch, "Play online");
    driver.until("the lobby", |it| it.offers("Reversi · Robô (computer)"));
    driver.choose(Hand::Touch, "Reversi · Robô (computer)");
    driver.until("the table", |it| it.table().is_some());
    for _ in 0..2 {
        driver.await_turn();
        driver.play_action(Hand::Touch, driver.discs().legal_actions()[0]);
    }
    driver.await_turn();
    driver.leave(Hand::Touch);
    driver.until("the main menu's count", |it| it.offers("Your turn: 1"));
    driver.choose(Hand::Touch, "Continue");
    driver.await_turn();
    driver.choose_all(Hand::Touch, &["Menu", "Resign", "Give up"]);
    driver.until("the rating", |it| {
        it.has_heard("Your rating: −242") && it.has_heard("You lose")
    });
    driver.leave(Hand::Touch);
    driver.choose_all(Hand::Touch, &["Play online", "Ranking"]);
    driver.until("the ranking", |it| {
        it.has_heard("1, Robô (computer), 1742?, 1 game")
    });
}
