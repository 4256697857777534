//! The cube, resignation, sessions and position IDs.

use bevy::prelude::*;
use tabuleiro_engine::Level;
use tabuleiro_rules::backgammon::{Phase, Setup};
use tabuleiro_rules::{Rules, Side};

use super::player::xgid;
use crate::base::Command;
use crate::games::backgammon::Case;
use crate::games::backgammon::scene::cube::DoublingCube;
use crate::play::Player;
use crate::shell::new_game::Choices;
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;
use crate::ui::Layout;

const OPENING: &str = "dice:31 8/5,6/5";

fn money_session() -> Driver {
    let mut driver = Driver::new();
    driver.start_backgammon("backgammon+money+beavers".parse().unwrap(), &[], OPENING);
    driver
}

fn cube(driver: &mut Driver) -> (u32, Vec3) {
    driver.settle();
    let (cube, pose) = driver.all::<DoublingCube>()[0];
    (cube.face, pose.translation.with_y(cube.at.y))
}

#[test]
fn the_cube_travels_and_the_usual_button_never_answers_a_double() {
    let mut driver = money_session();
    let case = *driver.resource::<Case>();
    assert_eq!(cube(&mut driver), (64, case.cube(None)));
    let roll = driver
        .widgets()
        .0
        .into_iter()
        .find(|it| it.label == "Roll")
        .unwrap();
    let usual = driver.resource::<Layout>().to_pixels(roll.rect);

    // The focus is left on the panel, where Take will appear.
    driver.choose(Hand::Gamepad, "Double");
    assert_eq!(cube(&mut driver).0, 2);
    let dice = driver.pixel_of(case.dice(Side::First));
    for _ in 0..3 {
        driver.give(Hand::Gamepad, Command::Confirm);
    }
    for pixel in [
        usual.center(),
        usual.center().with_x(usual.min.x + 1.0),
        dice,
    ] {
        driver.click(Hand::Mouse, pixel);
    }
    assert_eq!(driver.backgammon().phase(), Phase::Doubled);
    driver.assert_told("needs an answer");

    driver.choose(Hand::Gamepad, "Beaver");
    assert_eq!(cube(&mut driver), (4, case.cube(Some(Side::First))));
    driver.give(Hand::Gamepad, Command::Alternate);
    assert_eq!(
        driver.backgammon().phase(),
        Phase::BeforeRoll,
        "the cube is the other side's"
    );
}

#[test]
fn a_resignation_is_refused_or_accepted_and_a_session_waits_to_be_ended() {
    let mut driver = money_session();
    for (offer, answer) in [
        ("Offer 1 point", "Refuse"),
        ("Offer a gammon: 2 points", "Accept"),
    ] {
        for label in ["Menu", "Resign", offer] {
            driver.choose(Hand::Mouse, label);
        }
        driver.give(Hand::Keyboard, Command::Confirm);
        driver.choose(Hand::Mouse, answer);
    }
    driver.frames(80);
    assert_eq!(driver.backgammon().points(), [2, 0]);
    driver.choose(Hand::Keyboard, "End the session");
    assert_eq!(
        driver.backgammon().outcome().unwrap().winner,
        Some(Side::First)
    );

    // The seed has been revealed by now.
    driver.give(Hand::Keyboard, Command::Undo);
    driver.frames(2);
    assert!(driver.session().papers().dice.assisted);
}

#[test]
fn the_computers_resignation_can_be_refused() {
    let mut driver = Driver::new();
    let id = xgid(&[(12, 15)], &[(1, 1)], "00");
    let players = [Player::Person, Player::Computer(Level::Hard.into())];
    driver.start_backgammon(Setup::from_id(&id).unwrap(), &players, "");
    driver.await_turn();
    assert!(
        matches!(
            driver.backgammon().phase(),
            Phase::Resigning {
                side: Side::Second,
                ..
            }
        ),
        "{}",
        driver.moves()
    );
    driver.give(Hand::Gamepad, Command::Right);
    driver.choose(Hand::Gamepad, "Refuse");
    driver.await_turn();
    assert_eq!(driver.backgammon().turn(), Side::First);
    assert!(driver.moves().contains("refuse roll"), "{}", driver.moves());
}

#[test]
fn a_match_leads_on_to_the_crawford_game_which_has_no_cube() {
    let mut driver = Driver::new();
    let setup = "backgammon+match-2".parse().unwrap();
    driver.start_backgammon(setup, &[], &format!("{OPENING} double drop"));
    driver.until("the next game", |it| it.backgammon().is_crawford());
    driver.settle();
    driver.assert_told("Crawford");
    assert!(driver.all::<DoublingCube>().is_empty());
}

#[test]
fn the_stakes_are_chosen_for_a_new_game() {
    let mut driver = Driver::new();
    driver.resource_mut::<Choices>().setup = Setup::default().into();
    for label in [
        "New game",
        "Money session",
        "Beavers: the taker may redouble at once",
    ] {
        driver.choose(Hand::Gamepad, label);
    }
    assert_eq!(
        driver.resource::<Choices>().setup.name(),
        "backgammon+money+beavers"
    );
    for label in ["Match", "Start"] {
        driver.choose(Hand::Gamepad, label);
    }
    assert_eq!(driver.session().game().setup().name(), "backgammon+match-5");
}
