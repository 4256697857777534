//! What a game earns, and that it earns it once.

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use tabuleiro_engine::Level;
use tabuleiro_platform::Store;
use tabuleiro_rules::{Game, Rules, Setup};

use super::WIN;
use crate::base::Command;
use crate::features::profiles::medals::MEDALS;
use crate::play::{Borrowed, Hint, Orders, Player, Purpose};
use crate::tests::driver::{Driver, enter, new_session};
use crate::tests::hands::Hand;
use crate::tests::squares::square;

/// All of that game but Black's last move.
const NEARLY: &str = "e6 f4 e3 f6 g5 d6 e7 f5";

#[test]
fn points_follow_level_result_and_help_and_the_ranking_follows_them() {
    let mut driver = Driver::new();
    driver.challenge("reversi", Level::Hard, NEARLY);
    driver.tamper(|session| (session.undos, session.hints) = (1, 2));
    driver.feed("c5");
    assert_eq!(driver.medals_won(""), ["first-win", "medium"]);
    driver.settle();
    driver.choose(Hand::Mouse, "Reasoning points: +70");
    driver.choose(Hand::Mouse, "Close");

    driver.challenge("reversi", Level::Hard, WIN);
    assert_eq!(driver.banners(), ["You win!", "New medal: Pure reason"]);
    // White's own shortest win, a resignation, and a win in another game.
    driver.challenge(
        "reversi",
        Level::Medium,
        "f5 f6 d3 e3 f3 c5 e6 f7 e7 f4 resign:1",
    );
    driver.challenge("reversi", Level::Easy, WIN);
    driver.challenge("immutables", Level::Master, WIN);
    let tally = driver.profile("").tally("reversi");
    assert_eq!((tally.points, tally.wins, tally.losses), (190, 3, 1));
    assert_eq!((tally.streak, tally.best_streak), (1, 2));
    assert_eq!(driver.profile("").points(), 390);

    let progress = |name| {
        MEDALS
            .iter()
            .find(|medal| medal.name == name)
            .unwrap()
            .progress(driver.profile(""))
    };
    let names = [
        "medal-landslide",
        "medal-streak",
        "medal-steadfast",
        "medal-first-steps",
    ];
    assert_eq!(names.map(progress), [(13, 48), (2, 5), (1, 3), (0, 6)]);
    assert_eq!(
        MEDALS
            .iter()
            .filter(|medal| medal.game == "reversi")
            .count(),
        8
    );

    let session = new_session(
        Setup::default(),
        vec![Player::Computer(Level::Master.into())],
    );
    driver.resource_mut::<Orders>().start(session);
    driver.frames(1);
    driver.feed(WIN);
    driver.settle();
    assert!(
        driver.offers("Reasoning points: +20"),
        "a loss earns a tenth"
    );
}

#[test]
fn a_game_counts_once_after_undo_redo_copy_and_reload() {
    let store = Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    driver.challenge("reversi", Level::Easy, NEARLY);
    let before_the_end = driver.session().clone();
    driver.feed("c5");
    for command in [Command::Undo, Command::Redo, Command::Undo] {
        driver.give(Hand::Keyboard, command);
    }
    driver.feed("c5");
    driver.settle();
    assert!(driver.offers("Already counted: 20"));
    driver.await_saving();

    let mut driver = Driver::with_store(store);
    driver.resource_mut::<Orders>().start(before_the_end.copy());
    driver.frames(2);
    driver.feed("c5");
    driver.settle();
    assert!(driver.offers("Already counted: 20"));
    assert_eq!(
        (driver.profile("").points(), driver.profile("").games.len()),
        (20, 1)
    );
}

#[test]
fn only_a_whole_game_of_ones_own_against_the_computer_earns() {
    let mut driver = Driver::new();
    let rivals = vec![Player::Person, Player::Computer(Level::Hard.into())];
    let fresh = |setup: Setup| new_session(setup, rivals.clone());
    let setup = |json: &str| serde_json::from_str::<Setup>(json).unwrap();

    let mut borrowed = fresh(Setup::default());
    borrowed.notes.set(Borrowed(true));
    let mut imported = fresh(Setup::default());
    enter(&mut imported, NEARLY);
    let set_up = setup(&format!(
        r#"{{"game":"reversi","start":"XO{} X"}}"#,
        "-".repeat(62)
    ));
    let rows = "-........-/".repeat(7);
    let map = setup(&format!(
        r#"{{"game":"mapello","map":"----------/-BW......-/{rows}----------"}}"#
    ));
    let last_roll = "backgammon+from-XGID=-A----------------------a-:0:0:-1:21:0:0:0:0:10";
    for (session, purpose, moves) in [
        (borrowed, Purpose::Play, WIN),
        (imported, Purpose::Play, "c5"),
        (fresh(set_up), Purpose::Play, "c1"),
        (fresh(map), Purpose::Play, "c1"),
        (fresh(last_roll.parse().unwrap()), Purpose::Play, "1/off"),
        (fresh(Setup::default()), Purpose::Analysis, WIN),
        (
            new_session(Setup::default(), Vec::new()),
            Purpose::Play,
            WIN,
        ),
    ] {
        driver.show(session, purpose);
        driver.feed(moves);
        assert!(driver.session().is_finished());
        assert!(driver.profile("").games.is_empty(), "{moves}");
    }
}

#[test]
fn each_game_of_a_match_counts_with_its_own_help() {
    let mut driver = Driver::new();
    driver.challenge(
        "backgammon+match-5",
        Level::Medium,
        "dice:31 8/5,6/5 double",
    );
    driver.tamper(|session| session.hints = 2);
    driver.feed("drop");
    driver.feed("next dice:31 8/5,6/5 double take resign:2:backgammon accept");
    let tally = driver.profile("").tally("backgammon");
    assert_eq!((tally.points, tally.wins, tally.losses), (50, 1, 1));
    assert_eq!(driver.medals_won(""), ["home", "gammon", "cube", "match"]);
}

#[test]
fn corners_and_discs_are_read_from_the_last_board() {
    let black = |game: &Game, name: &str| {
        let obf = game
            .position()
            .as_disc()
            .unwrap()
            .to_obf()
            .unwrap()
            .to_string();
        let square = square(name);
        obf.as_bytes()[usize::from(square.row() * 8 + square.col())] == b'X'
    };
    let random_game = |seed| {
        let (mut game, mut rng) = (
            Game::new(Setup::default()),
            ChaCha12Rng::seed_from_u64(seed),
        );
        while let Some(&action) = game.position().legal_actions().choose(&mut rng) {
            game.play(action).unwrap();
        }
        game
    };
    let sweep = (0..).map(random_game).find(|game| {
        game.position().score().unwrap()[0] >= 48
            && ["a1", "h1", "a8", "h8"]
                .iter()
                .all(|name| black(game, name))
    });
    let mut driver = Driver::new();
    driver.challenge("reversi", Level::Easy, &sweep.unwrap().to_text());
    assert_eq!(driver.medals_won(""), ["first-win", "corners", "landslide"]);
}

#[test]
fn a_loss_on_time_is_a_loss_and_a_hint_is_paid_for_once() {
    let mut driver = Driver::new();
    driver.challenge("reversi", Level::Hard, "f5 d6");
    for _ in 0..2 {
        driver.settle();
        driver.give(Hand::Keyboard, Command::Hint);
        driver.until("the hint", |driver| {
            driver.resource::<Hint>().action().is_some()
        });
        driver.give(Hand::Keyboard, Command::Earlier);
        driver.give(Hand::Keyboard, Command::Later);
    }
    assert_eq!(driver.session().hints, 1);
    driver.tamper(|session| {
        let control = serde_json::json!({"method": "sudden-death", "minutes": 1, "seconds": 5});
        session
            .referee
            .set_clocks(serde_json::from_value(control).unwrap());
    });
    driver.until("the flag", |driver| driver.session().is_finished());
    driver.frames(2);
    assert_eq!(driver.profile("").points(), 9);
}
