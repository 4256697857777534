//! Whole matches against the computer.

use tabuleiro_engine::Level;
use tabuleiro_rules::backgammon::{Action, Phase};
use tabuleiro_rules::{Rules, Side};

use crate::base::Command;
use crate::games::backgammon::options::Options;
use crate::play::Player;
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;

/// Plays every decision of a person's by one device, and checks the case after each. The person
/// plays to get home soon, and doubles once, at the first chance after the first game.
fn play_match(hand: Hand, name: &str) -> Driver {
    let mut driver = Driver::new();
    driver.resource_mut::<Options>().quick_dice = true;
    let players = [Player::Person, Player::Computer(Level::Easy.into())];
    driver.start_backgammon(name.parse().unwrap(), &players, "");
    loop {
        driver.await_turn();
        let position = driver.backgammon().clone();
        let ply = driver.session().game().ply();
        if driver.is_settled() {
            driver.assert_checkers(position.board());
        }
        match position.phase() {
            Phase::Over => return driver,
            Phase::BeforeRoll if position.may_double() && position.game_number() > 1 => {
                match hand {
                    Hand::Gamepad => driver.give(hand, Command::Alternate),
                    _ => driver.choose(hand, "Double"),
                }
            }
            Phase::BeforeRoll if position.roll_or_pass() == Action::Roll => {
                driver.carry_on(hand, "Roll");
            }
            Phase::BeforeRoll => driver.carry_on(hand, "Pass"),
            Phase::Moving(dice) => {
                assert_eq!(driver.dice_shown()[0].0, dice.high());
                let plays = position.plays().into_iter();
                let (play, after) = plays
                    .min_by_key(|(_, it)| it.rearmost(Side::First))
                    .unwrap();
                if !play.steps().is_empty() {
                    driver.enter_play(hand, &Action::Play(play).to_string());
                    let played = driver.session().game().position_at(ply + 1);
                    assert_eq!(played.as_backgammon().unwrap().board(), &after);
                }
            }
            Phase::Doubled if position.game_number() == 1 => driver.choose(hand, "Drop"),
            Phase::Doubled => driver.choose(hand, "Take"),
            Phase::Resigning { .. } => driver.choose(hand, "Refuse"),
            Phase::BetweenGames => {
                driver.frames(8);
                driver.carry_on(hand, "Next game");
            }
            _ => {}
        }
        driver.until("the action", |driver| driver.session().game().ply() > ply);
    }
}

fn check_finished(mut driver: Driver, length: u32) {
    let outcome = driver.backgammon().outcome().unwrap();
    assert!(outcome.score.into_iter().max() >= Some(length));
    let (session, moves) = (driver.session(), driver.moves());
    let rolls =
        session
            .game()
            .line()
            .iter()
            .filter_map(|step| match step.action().as_backgammon() {
                Some(&Action::Dice(dice)) => Some(dice),
                _ => None,
            });
    let checked = session
        .record()
        .dice
        .as_ref()
        .unwrap()
        .verify(rolls)
        .unwrap();
    assert!(checked > 20 && moves.contains("/off"), "{moves}");
    for label in ["Menu", "Check the dice"] {
        driver.choose(Hand::Mouse, label);
    }
    assert!(driver.offers("Copy the seed"));
}

#[test]
fn a_whole_match_is_played_by_pointer() {
    check_finished(play_match(Hand::Mouse, "backgammon+match-2"), 2);
}

#[test]
fn a_whole_match_is_played_by_gamepad() {
    check_finished(play_match(Hand::Gamepad, "backgammon+match-2"), 2);
}
