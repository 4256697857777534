//! What the library, the table and the review say of a game is what happened in it.

use tabuleiro_engine::Level;

use super::*;
use crate::base::{Command, Language};
use crate::features::coach::review::Reviewer;
use crate::tests::driver::{Heard, strict_words};
use crate::tests::reversi::computer;
use crate::tests::squares::square;

fn was_heard(driver: &Driver, part: &str) -> bool {
    driver
        .resource::<Heard>()
        .0
        .iter()
        .any(|it| it.contains(part))
}

#[test]
fn a_try_never_takes_the_place_of_the_game_that_was_played() {
    let mut driver = Driver::new();
    driver.paste_game("[Black \"Ana\"]\n[White \"Rui\"]\n\n1. f5 d6 2. c3 d3 *");
    let try_another = |driver: &mut Driver| {
        (0..3).for_each(|_| driver.give(Hand::Keyboard, Command::Earlier));
        driver.frames(10);
        driver.play_square(Hand::Mouse, square("f6"));
        assert_eq!(driver.moves(), "f5 f6");
    };
    try_another(&mut driver);
    driver.give(Hand::Keyboard, Command::Earlier);
    (0..4).for_each(|_| driver.give(Hand::Keyboard, Command::Later));
    assert_eq!(driver.moves(), "f5 d6 c3 d3");

    try_another(&mut driver);
    driver.choose(Hand::Mouse, "Review");
    driver.until("the review", |driver| {
        driver.resource::<Reviewer>().study().unwrap().is_complete()
    });
    let graded = &driver
        .resource::<Reviewer>()
        .study()
        .unwrap()
        .review
        .decisions;
    assert!(
        graded
            .iter()
            .map(|it| &it.played)
            .eq(["f5", "d6", "c3", "d3"])
    );
}

#[test]
fn the_library_tells_the_options_my_score_first_and_its_filter() {
    let store = Store::in_memory();
    let (person, easy) = (Player::Person, computer(Level::Easy));
    keep(&store, 1, &[easy, person], game("reversi", WIPEOUT));
    keep(&store, 2, &[], game("dominio+by-colour", ""));
    let mut driver = Driver::with_store(store);
    driver.open_library(Hand::Mouse);
    let (words, rows) = (
        strict_words(Language::ENGLISH),
        driver.resource::<Listing<u64>>().rows(),
    );
    assert!(
        rows[0]
            .summary
            .detail(&words)
            .contains("Lines go by: Colour")
    );
    assert!(rows[1].summary.detail(&words).contains("Lost 0–13"));

    driver.choose_all(Hand::Mouse, &["Filter", "Lost", "Show 1", "Close"]);
    driver.open_library(Hand::Mouse);
    driver.choose(Hand::Mouse, "Clear");
    assert_eq!(driver.listed().len(), 2);
    driver.start("acoso+restless", &[], "");
    assert!(was_heard(&driver, "Restless kings"));
}

#[test]
fn the_dice_page_numbers_tied_opening_throws_too() {
    let mut driver = Driver::playing("backgammon", &[], "dice:22 dice:31");
    driver.choose_all(Hand::Mouse, &["Menu", "Check the dice"]);
    assert!(was_heard(&driver, "0: 2-2, 1: 3-1"));
}

#[test]
fn playing_on_from_a_game_is_no_random_opening() {
    let mut driver = Driver::new();
    driver.paste_game("d3 c3 b3 d2 e1 d6 d7 e3");
    driver.choose_all(Hand::Mouse, &["Play from here", "Start"]);
    assert!(!driver.session().has_random_opening());
    driver.await_turn();
    driver.play_square(Hand::Mouse, square("f4"));
    driver.until("the result", |driver| driver.offers("Rematch"));
    driver.choose(Hand::Mouse, "Rematch");
    assert_eq!(driver.moves(), "");
}
