//! Every disc game, played to its end against the computer.

use tabuleiro_engine::Level;
use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::{Action, Position, Setup, Variant};

use crate::play::Player;
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;
use crate::tests::reversi::computer;

/// Any legal action, but for a king's sake the one that brings a capture nearest: games stay short.
pub(crate) fn pick(position: &Position, ply: usize) -> Action {
    let mut legal = position.legal_actions();
    let turn = ply * 7 % legal.len();
    legal.rotate_left(turn);
    let room = |action: &Action| {
        let mut after = position.clone();
        after.apply(action).unwrap();
        after.free_around_king(position.seat_to_move()).len()
    };
    legal.into_iter().min_by_key(room).unwrap()
}

/// Plays the person's seat until the game is over, or for so many turns.
fn play(driver: &mut Driver, hand: Hand, game: &str, turns: usize) {
    let rival = computer(Level::Random);
    driver.start(game, &[Player::Person, rival, rival, rival], "");
    for _ in 0..turns {
        driver.await_turn();
        driver.assert_discs_match_rules_now();
        if driver.discs().outcome().is_some() {
            return;
        }
        let ply = driver.session().game().ply();
        let action = pick(driver.discs(), ply);
        driver.play_action(hand, action);
        let played = driver.session().game().line().get(ply);
        let played = played.map(|step| *step.action());
        assert_eq!(played, Some(action.into()), "{game}: {:?}", driver.told());
    }
}

fn play_each_game_to_its_end(hand: Hand) {
    let mut driver = Driver::new();
    // Classic Reversi has tests of its own.
    for variant in &Variant::ALL[1..] {
        play(&mut driver, hand, variant.name(), 500);
        driver.frames(10);
        assert!(driver.offers("Rematch"), "{variant:?}");
    }
}

#[test]
fn each_game_by_pointer() {
    play_each_game_to_its_end(Hand::Mouse);
}

#[test]
fn each_game_by_gamepad() {
    play_each_game_to_its_end(Hand::Gamepad);
}

#[test]
fn each_option_can_be_played_on_a_phone() {
    let mut driver = Driver::new();
    driver.resize(390.0, 780.0);
    for setup in Setup::all().iter().filter(|it| it.options().len() == 1) {
        play(&mut driver, Hand::Touch, &setup.name(), 3);
    }
}
