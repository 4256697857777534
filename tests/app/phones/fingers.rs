//! Taps that miss, taps that come twice, and whole games by a careless finger.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tabuleiro_rules::disc::Action;
use tabuleiro_rules::{Rules, Side};

use super::PHONES;
use crate::base::{Command, Intent, Settings};
use crate::games::backgammon::entry::Entry;
use crate::games::backgammon::options::Options;
use crate::games::discs::held::Held;
use crate::games::discs::markers::Marker;
use crate::games::discs::marks::Mark;
use crate::scene::Rig;
use crate::tests::backgammon::player::xgid;
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;
use crate::tests::squares::square;

fn on_phone(game: &str, moves: &str, size: Vec2) -> Driver {
    let mut driver = Driver::playing(game, &[], moves);
    driver.resize(size.x, size.y);
    driver.settle();
    driver
}

/// Taps up to 10 pixels from where it means to, and then waits out a double tap.
fn tap_near(driver: &mut Driver, pixel: Vec2, rng: &mut ChaCha8Rng) {
    let off = Vec2::from_angle(rng.random_range(0.0..7.0)) * rng.random_range(5.0..=10.0);
    driver.click(Hand::Touch, pixel + off);
    driver.frames(3);
}

fn play_discs(game: &str, size: Vec2, plies: usize) {
    let (mut driver, rng) = (on_phone(game, "", size), &mut ChaCha8Rng::seed_from_u64(1));
    driver.resource_mut::<Settings>().reduced_motion = Some(true);
    while {
        driver.await_turn();
        driver.discs().outcome().is_none() && driver.session().game().ply() < plies
    } {
        let (mut legal, held) = (driver.discs().legal_actions(), driver.resource::<Held>());
        legal.retain(
            |it| !matches!(*it, Action::Place { placed, .. } if held.piece != Some(placed)),
        );
        let (action, ply) = (*legal.choose(rng).unwrap(), driver.session().game().ply());
        let from = match action {
            Action::Move { from, .. } if held.from != Some(from) => Some(from),
            _ => None,
        };
        for square in from.into_iter().chain(action.target()) {
            let pixel = driver.pixel_of_square(square);
            tap_near(&mut driver, pixel, rng);
        }
        assert_eq!(driver.session().game().line()[ply].action(), &action.into());
    }
}

#[test]
fn disc_games_are_played_with_scattered_taps() {
    for size in PHONES {
        play_discs("reversi", size, usize::MAX);
        play_discs("acoso", size, usize::MAX);
    }
}

#[test]
fn backgammon_is_played_with_scattered_taps_and_four_of_them_a_turn() {
    for size in PHONES {
        let (mut driver, rng) = (
            on_phone("backgammon", "", size),
            &mut ChaCha8Rng::seed_from_u64(1),
        );
        driver.resource_mut::<Settings>().reduced_motion = Some(true);
        while {
            driver.await_turn();
            !driver.session().is_finished()
        } {
            let sources: Vec<_> = driver.resource::<Entry>().sources().collect();
            let Some(&from) = sources.first() else {
                let label = ["Done", "Roll", "Pass"]
                    .into_iter()
                    .find(|it| driver.offers(it));
                let pixel = driver.pixel_of_widget(label.unwrap());
                tap_near(&mut driver, pixel, rng);
                continue;
            };
            let (pixel, made) = (
                driver.pixel_of_place(from),
                driver.resource::<Entry>().draft().unwrap().moves().len(),
            );
            tap_near(&mut driver, pixel, rng);
            let moves = &driver.resource::<Entry>().draft().unwrap().moves()[made..];
            assert!(
                moves.len() == 1 && moves[0].from == from,
                "{moves:?}, not from {from}"
            );
        }
    }
}

#[test]
fn a_near_miss_goes_to_what_can_be_played() {
    let mut driver = on_phone("reversi", "", PHONES[1]);
    let [f5, g5] = ["f5", "g5"].map(|name| driver.pixel_of_square(square(name)));
    driver.click(Hand::Touch, f5.lerp(g5, 0.7));
    assert_eq!(driver.moves(), "f5");

    driver.start_at(&xgid(&[(13, 2)], &[(1, 2)], "31"));
    driver.frames(10);
    let [from, beside] = [13, 14].map(|place| driver.pixel_of_place(place));
    driver.click(Hand::Touch, from.lerp(beside, 0.8));
    assert_eq!(driver.drafted().count(Side::Second, 10), 1);
    driver.resource_mut::<Options>().two_steps = true;
    driver.frames(5);
    driver.click(Hand::Touch, from.lerp(beside, 0.8));
    assert_eq!(driver.resource::<Entry>().selected(), Some(13));
}

#[test]
fn only_two_fingers_turn_the_table_and_one_button_turns_it_back() {
    let mut driver = on_phone("reversi", "", PHONES[0]);
    let start = driver.pixel_of_square(square("b2"));
    driver.swipe(start, start + Vec2::X * 200.0);
    assert!(driver.resource::<Rig>().is_usual() && driver.moves().is_empty());
    for (phase, x) in [
        (TouchPhase::Started, 0.0),
        (TouchPhase::Moved, 150.0),
        (TouchPhase::Ended, 150.0),
    ] {
        (1..3).for_each(|finger| {
            driver.finger(finger, phase, start + Vec2::new(x, 50.0 * finger as f32))
        });
        driver.frames(2);
    }
    driver.choose(Hand::Touch, "Back to the usual view");
    assert!(driver.resource::<Rig>().is_usual());
    driver
        .app
        .world_mut()
        .write_message(Intent::Orbit(Vec2::X * 1.2));
    driver.give(Hand::Keyboard, Command::TopView);
    assert!(driver.resource::<Rig>().is_usual());
}

#[test]
fn a_double_tap_acts_once_except_for_stepping() {
    let mut driver = on_phone("reversi", "d3 c3 b3 d2 e1 d6 d7 e3", PHONES[0]);
    let twice = |driver: &mut Driver, label: &str| {
        let pixel = driver.pixel_of_widget(label);
        (0..2).for_each(|_| driver.click(Hand::Touch, pixel));
        driver.frames(6);
    };
    twice(&mut driver, "Menu");
    let before = driver.told().len();
    twice(&mut driver, "Back to the game");
    assert_eq!(
        (driver.session().game().ply(), driver.told().len()),
        (8, before)
    );
    twice(&mut driver, "Undo");
    assert_eq!(driver.session().game().ply(), 6);
}

#[test]
fn a_square_can_wait_for_a_second_tap_and_discs_can_bear_their_numbers() {
    let mut driver = on_phone("reversi", "", PHONES[0]);
    driver.choose_all(
        Hand::Touch,
        &[
            "Menu",
            "Settings",
            "Tap a square again to confirm it",
            "Number the moves on the discs",
            "Close",
            "Sit on the other side",
        ],
    );
    driver.frames(10);
    assert!(driver.pixel_of_square(square("a1")).y > driver.pixel_of_square(square("a8")).y);
    for (name, moves) in [("c4", ""), ("f5", ""), ("f5", "f5")] {
        driver.play_square(Hand::Touch, square(name));
        assert_eq!(driver.moves(), moves);
    }
    driver.settle();
    assert!(
        driver
            .all::<Marker>()
            .iter()
            .any(|it| matches!(it.0.1, Mark::Number { number: 1, .. }))
    );
}
