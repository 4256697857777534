//! Replaying a game, stepping into its side lines and playing on from it.

use tabuleiro_engine::Level;

use super::*;
use crate::play::{Purpose, Shelf};
use crate::tests::reversi::computer;

/// The library's only game, replaying.
fn replaying(game: Game) -> (Driver, Store) {
    let store = Store::in_memory();
    keep(&store, 5, &[], game);
    let mut driver = Driver::with_store(store.clone());
    driver.open_library(Hand::Mouse);
    driver.choose_all(Hand::Mouse, &["Player 1 – Player 2", "Replay"]);
    (driver, store)
}

fn await_ply(driver: &mut Driver, ply: usize) {
    driver.until("the replay", |driver| driver.session().game().ply() >= ply);
}

#[test]
fn a_replay_animates_pauses_and_ends_without_saving() {
    let (mut driver, store) = replaying(game("reversi", WIPEOUT));
    let saved = store.read("games/5.json").unwrap();
    assert!(driver.session().game().ply() < 2);
    await_ply(&mut driver, 3);
    assert!(!driver.is_settled());
    driver.choose(Hand::Mouse, "Pause");
    let paused = driver.session().game().ply();
    driver.frames(30);
    assert_eq!(driver.session().game().ply(), paused);
    driver.choose(Hand::Gamepad, "Next");
    driver.frames(30);
    assert_eq!(driver.session().game().ply(), paused + 1);
    driver.choose(Hand::Gamepad, "Replay");
    await_ply(&mut driver, 9);
    driver.assert_discs_match_rules();
    driver.await_saving();
    assert_eq!(
        (
            store.keys("games").unwrap().len(),
            store.read("games/5.json").unwrap()
        ),
        (1, saved)
    );
    driver.choose(Hand::Gamepad, "Games");
    driver.await_list::<u64>();
    assert_eq!(driver.listed().len(), 1);
}

#[test]
fn unfinished_backgammon_replays_without_its_seed_and_then_goes_on_as_itself() {
    let original = playout("backgammon", 7);
    let (mut driver, _) = replaying(original.clone());
    assert_eq!(
        driver.session().record().dice.as_ref().unwrap().seed(),
        None
    );
    await_ply(&mut driver, 7);
    assert!(driver.moves().starts_with(&original.to_text()));
    driver.choose(Hand::Mouse, "Continue this game");
    let session = driver.session();
    assert_eq!((session.id, driver.purpose()), (5, Purpose::Play));
    assert!(session.record().dice.as_ref().unwrap().seed().is_some() && !driver.is_borrowed());
}

#[test]
fn playing_on_from_an_earlier_move_is_a_new_borrowed_game() {
    let (mut driver, store) = replaying(game("reversi", WIPEOUT));
    let saved = store.read("games/5.json").unwrap();
    await_ply(&mut driver, 2);
    driver.choose(Hand::Mouse, "Play from here");
    let moves = driver.moves();
    driver.choose_all(Hand::Keyboard, &["Medium", "White", "Start"]);
    driver.await_turn();
    driver.await_saving();
    assert!(driver.moves().starts_with(&moves) && driver.is_borrowed());
    assert_eq!(
        driver.session().players,
        [computer(Level::Medium), Player::Person]
    );
    assert_eq!(
        (
            store.keys("games").unwrap().len(),
            store.read("games/5.json").unwrap()
        ),
        (2, saved)
    );
}

#[test]
fn a_backgammon_link_can_be_played_on_with_new_dice() {
    let mut driver = Driver::new();
    driver.paste_game("https://example.org/#v=1&game=backgammon+match-3&moves=dice:31_8/5,6/5");
    driver.choose_all(Hand::Touch, &["Play from here", "The far side", "Start"]);
    driver.tamper(|session| session.players = vec![computer(Level::Random); 2]);
    await_ply(&mut driver, 6);
    assert!(driver.moves().starts_with("dice:31 8/5,6/5") && driver.is_borrowed());
}

#[test]
fn side_lines_can_be_found_and_entered_while_the_unfinished_game_waits() {
    let mut driver = Driver::playing("reversi", &[], "c4");
    driver.paste_game("[Black \"Ana\"]\n[White \"Rui\"]\n\n1. f5 d6 (1... f6 2. e6) 2. c3 *");
    assert_eq!(
        (driver.moves().as_str(), driver.purpose()),
        ("f5 d6 c3", Purpose::Analysis)
    );
    driver.choose_all(
        Hand::Gamepad,
        &["Details", "Move 2: f6", "Side line: f6", "Next"],
    );
    assert_eq!(driver.moves(), "f5 f6 e6");
    assert_eq!(
        driver
            .resource::<Shelf>()
            .unfinished()
            .unwrap()
            .game()
            .to_text(),
        "c4"
    );
}
