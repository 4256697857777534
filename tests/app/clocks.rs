//! The clocks. A frame of these tests is a tenth of a second.

use tabuleiro_platform::Store;
use tabuleiro_rules::{Rules, Side};

use super::driver::{Driver, enter, new_session};
use super::hands::Hand;
use super::squares::square;
use crate::base::{Command, Settings, Speed};
use crate::play::{Order, Orders};
use crate::scene::Drawing;
use crate::shell::hud::clock::Dial;

impl Driver {
    /// A game between two people, in which the first to act has only so many seconds left.
    fn start_timed(&mut self, game: &str, moves: &str, method: &str, seconds: u32) {
        let mut session = new_session(game.parse().unwrap(), Vec::new());
        enter(&mut session, moves);
        let control = serde_json::json!({"method": method, "minutes": 1, "seconds": 5});
        session
            .referee
            .set_clocks(serde_json::from_value(control).unwrap());
        let mut file = serde_json::json!(session);
        file["notes"]["clocks"]["now"][0][0] = (1000 * seconds).into();
        self.resource_mut::<Orders>()
            .start(serde_json::from_value(file).unwrap());
        self.settle();
    }

    fn times(&self) -> [u32; 2] {
        Side::BOTH.map(|side| {
            Dial::of(self.session(), self.resource())
                .unwrap()
                .seconds(side)
                .0
        })
    }

    fn think(&mut self, seconds: usize) {
        self.frames(10 * seconds);
    }

    fn play_now(&mut self, token: &str) {
        let action = self.session().position().parse_action(token).unwrap();
        let session = self.session().clone();
        self.resource_mut::<Orders>().play(&session, action);
        self.settle();
    }

    fn loser_on_time(&self) -> Option<Side> {
        self.session().ran_out(self.session().game().ply())
    }
}

#[test]
fn clocks_are_off_until_chosen_and_go_on_after_a_restart_and_in_a_rematch() {
    let store = Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    for label in ["New game", "Two people", "Start"] {
        driver.choose(Hand::Gamepad, label);
    }
    assert!(driver.session().papers().clocks.is_none());
    driver.open_menu(Hand::Gamepad);
    for label in ["New game", "Fixed time", "3 min", "Start"] {
        driver.choose(Hand::Gamepad, label);
    }
    driver.play_square(Hand::Mouse, square("f5"));
    driver.think(9);
    driver.open_menu(Hand::Keyboard);
    driver.await_saving();
    let times = driver.times();
    assert!(
        times[0] >= 179 && (171..=173).contains(&times[1]),
        "{times:?}"
    );

    let mut driver = Driver::with_store(store);
    driver.think(5);
    driver.choose(Hand::Mouse, "Continue");
    assert!((times[1] - 1..=times[1]).contains(&driver.times()[1]));
    for label in ["Menu", "Resign", "Resign", "Rematch"] {
        driver.choose(Hand::Mouse, label);
    }
    assert_eq!(driver.times(), [180, 180]);
}

#[test]
fn only_thinking_costs_time_whatever_the_speed() {
    let mut driver = Driver::new();
    driver.resource_mut::<Settings>().speed = Speed::Slow;
    driver.start_timed("reversi", "", "sudden-death", 60);
    driver.think(4);
    driver.play_now("f5");
    assert_eq!(driver.times(), [56, 60], "the flips are nobody's time");
    driver.open_menu(Hand::Keyboard);
    driver.think(3);
    driver.give(Hand::Keyboard, Command::Back);
    driver.resource_mut::<Orders>().give(Order::Browse(0));
    driver.think(3);
    driver.resource_mut::<Orders>().give(Order::Browse(1));
    driver.settle();
    assert_eq!(driver.times(), [56, 60]);
}

#[test]
fn an_increment_is_added_once_a_turn_and_undo_puts_both_clocks_back() {
    let mut driver = Driver::new();
    driver.start_timed("reversi", "", "increment", 60);
    for (seconds, token) in [(2, "f5"), (7, "d6"), (1, "c3")] {
        driver.think(seconds);
        driver.play_now(token);
    }
    assert_eq!(driver.times(), [67, 58]);
    for (command, times) in [
        (Command::Undo, [63, 58]),
        (Command::Undo, [63, 60]),
        (Command::Redo, [63, 58]),
    ] {
        driver.give(Hand::Keyboard, command);
        assert_eq!(driver.times(), times);
    }
}

#[test]
fn one_delay_covers_both_the_roll_and_its_play() {
    let mut driver = Driver::new();
    driver.start_timed("backgammon", "dice:31 8/5,6/5", "delay", 60);
    driver.think(3);
    assert_eq!(driver.times(), [60, 60]);
    driver.give(Hand::Keyboard, Command::Confirm);
    driver.await_turn();
    driver.think(4);
    assert_eq!(driver.times(), [60, 58]);
    let play = driver.session().position().legal_actions()[0];
    driver.play_now(&play.to_string());
    let first = Dial::of(driver.session(), driver.resource()).map(|it| it.seconds(Side::First));
    assert_eq!(first, Some((60, 5)));
}

#[test]
fn running_out_loses_any_game_or_match_and_can_be_undone() {
    let mut driver = Driver::new();
    for (game, moves) in [
        ("reversi", ""),
        ("acoso", ""),
        ("backgammon", "dice:31"),
        ("backgammon+match-7", "dice:31"),
    ] {
        driver.start_timed(game, moves, "increment", 2);
        driver.think(3);
        let outcome = driver.session().position().outcome();
        assert_eq!(outcome.unwrap().winner, Some(Side::Second), "{game}");
        assert_eq!(
            (driver.loser_on_time(), driver.times()[0]),
            (Some(Side::First), 0)
        );
        driver.give(Hand::Keyboard, Command::Undo);
        driver.think(1);
        assert!(driver.session().position().outcome().is_none() && driver.times()[0] > 50);
    }
    driver.assert_told("Black ran out of time");
    driver.play_now("resign:1:single");
    assert_eq!(driver.loser_on_time(), None);
}

#[test]
fn in_a_money_session_it_loses_one_game_and_the_next_has_new_clocks() {
    let mut driver = Driver::new();
    driver.start_timed("backgammon+money", "dice:31", "sudden-death", 1);
    driver.think(2);
    assert_eq!(
        (driver.backgammon().points(), driver.times()),
        ([0, 1], [0, 60])
    );
    driver.play_now("next");
    assert_eq!(driver.times(), [60, 60]);
}

#[test]
fn a_running_clock_wakes_the_picture_once_a_second() {
    let mut driver = Driver::new();
    driver.start_timed("reversi", "", "delay", 60);
    driver.think(2);
    let mut idle = Vec::new();
    for _ in 0..=100 {
        driver.frames(1);
        idle.push(driver.resource::<Drawing>().is_idle());
    }
    assert_eq!(
        idle.windows(2)
            .filter(|pair| pair == &[true, false])
            .count(),
        10
    );
}
