//! Moving at a club's speed, and a club's conventions.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use tabuleiro_engine::Level;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{OFF, Setup};

use super::moving::opened_with;
use super::player::xgid;
use crate::base::Command;
use crate::games::backgammon::Case;
use crate::games::backgammon::entry::Entry;
use crate::games::backgammon::scene::case::Numbers;
use crate::play::Player;
use crate::shell::hud::MoveList;
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;
use crate::tests::reversi::computer;

/// The steps so far, which are then taken back.
fn steps(driver: &mut Driver) -> Vec<[u8; 2]> {
    let moves = driver.resource::<Entry>().draft().unwrap().moves();
    let mut steps: Vec<_> = moves.iter().map(|it| [it.from, it.to]).collect();
    (0..4).for_each(|_| driver.give(Hand::Gamepad, Command::Back));
    driver.settle();
    steps.sort_unstable();
    steps
}

#[test]
fn a_click_plays_the_first_die_and_a_right_click_or_a_long_press_the_other() {
    let mut driver = opened_with("52");
    let (pixel, window) = (driver.pixel_of_place(13), driver.window);
    driver.click(Hand::Mouse, pixel);
    driver.click(Hand::Mouse, pixel);
    assert_eq!(steps(&mut driver), [[13, 8], [13, 11]]);
    for state in [Pressed, Released] {
        driver.send(MouseButtonInput {
            button: MouseButton::Right,
            state,
            window,
        });
    }
    driver.frames(2);
    assert_eq!(steps(&mut driver), [[13, 11]]);
    driver.finger(0, TouchPhase::Started, pixel);
    driver.frames(8);
    driver.finger(0, TouchPhase::Ended, pixel);
    driver.frames(2);
    assert_eq!(steps(&mut driver), [[13, 11]]);
}

#[test]
fn a_click_on_an_empty_point_makes_it_or_brings_the_only_checker() {
    let mut driver = opened_with("31");
    for (place, expected) in [
        (5, &[[6, 5], [8, 5]][..]),
        (10, &[[13, 10]]),
        (20, &[[21, 20], [24, 21]]),
    ] {
        (0..2).for_each(|_| driver.choose_place(Hand::Touch, place));
        assert_eq!(steps(&mut driver), expected, "twice on {place}");
    }
    driver.start_at(&xgid(&[(5, 1), (4, 2), (2, 1)], &[(1, 2)], "42"));
    driver.choose_place(Hand::Mouse, OFF);
    assert_eq!(steps(&mut driver), [[2, OFF], [4, OFF]]);
    driver.start_at(&xgid(&[(13, 1), (12, 1), (10, 1)], &[(1, 2)], "31"));
    driver.choose_place(Hand::Mouse, 11);
    assert_eq!(steps(&mut driver), [[12, 11]]);
    driver.start_at(&xgid(&[(13, 1), (12, 1)], &[(1, 2)], "31"));
    driver.choose_place(Hand::Mouse, 9);
    driver.assert_told("Several checkers");
}

#[test]
fn a_double_click_on_done_does_not_roll_for_the_opponent() {
    let mut driver = opened_with("31");
    driver.choose_place(Hand::Mouse, 5);
    let done = driver.pixel_of_widget("Done");
    (0..2).for_each(|_| driver.click(Hand::Mouse, done));
    driver.frames(10);
    assert!(driver.backgammon().may_double(), "{}", driver.moves());
}

#[test]
fn my_numbers_stay_either_side_can_sit_below_and_each_game_has_a_heading() {
    let mut driver = Driver::new();
    let setup: Setup = "backgammon+match-5".parse().unwrap();
    let moves = "dice:31 8/5,6/5 double drop next dice:13";
    driver.start_backgammon(setup, &[Player::Person, computer(Level::Easy)], moves);
    driver.await_turn();
    assert_eq!(driver.all::<Numbers>()[0].0.0, Side::First);
    let headings = driver
        .resource::<MoveList>()
        .0
        .iter()
        .filter(|it| it.heading.is_some());
    assert_eq!(headings.count(), 2);

    let before = *driver.resource::<Case>();
    driver.choose_all(Hand::Mouse, &["Menu", "Sit on the other side"]);
    assert_eq!(
        *driver.resource::<Case>(),
        Case {
            near: Side::Second,
            ..before
        }
    );
}
