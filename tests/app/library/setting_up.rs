//! Setting up a position on the board, and playing from it.

use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{BAR, Cube};

use super::*;
use crate::base::Command;
use crate::games::backgammon::Case;
use crate::play::{Marks, Purpose};
use crate::tests::squares::square;
use crate::ui::Focus;

fn editing(hand: Hand, game: &str) -> Driver {
    let mut driver = Driver::new();
    driver.choose_all(hand, &["Library", "Set up a position", game]);
    driver.settle();
    driver.frames(10);
    driver
}

impl Driver {
    /// Uses the panel, and returns to the board.
    fn on_panel(&mut self, hand: Hand, labels: &[&str]) {
        self.choose_all(hand, labels);
        if self.resource::<Focus>().is_on_panel() {
            self.give(hand, Command::Back);
        }
        self.frames(5);
    }

    fn put(&mut self, hand: Hand, squares: &str) {
        squares
            .split(' ')
            .for_each(|name| self.play_square(hand, square(name)));
    }
}

#[test]
fn reversi_is_set_up_with_any_device_even_where_the_side_to_move_must_pass() {
    for hand in [Hand::Mouse, Hand::Touch, Hand::Keyboard, Hand::Gamepad] {
        let mut driver = editing(hand, "Reversi");
        // White on a1 and Black on the diagonal from it: only White can flank.
        driver.put(hand, "d4 e5 c3 b2");
        driver.give(Hand::Keyboard, Command::Alternate);
        driver.put(hand, "a1");
        driver.choose_all(hand, &["Play from here", "Two people", "Start"]);
        driver.await_turn();
        assert_eq!(
            (driver.moves().as_str(), driver.purpose()),
            ("pass", Purpose::Play)
        );
        driver.play_square(hand, square("f6"));
        assert_eq!(driver.session().position().score(), Some([2, 6]));
        assert!(driver.is_borrowed());
    }
}

#[test]
fn an_impossible_reversi_position_is_refused_with_the_reason() {
    let mut driver = editing(Hand::Mouse, "Reversi");
    let cases = [
        ("e4", "never empty, and e4 is"),
        ("h5 a6", "joins h5 to the centre"),
        ("d4 e5", "Neither side has a move"),
    ];
    for (squares, reason) in cases {
        driver.put(Hand::Mouse, squares);
        driver.choose(Hand::Mouse, "Play from here");
        driver.assert_told(reason);
        assert!(!driver.offers("Start"));
        driver.choose(Hand::Mouse, "Reset");
    }
    driver.choose_all(Hand::Mouse, &["Clear", "Undo", "Play from here"]);
    assert!(driver.offers("Start"));
}

/// Clicks one of the first side's places, or goes there from the 6-point, confirms, and goes back.
fn pick(driver: &mut Driver, hand: Hand, place: u8) {
    if hand.points() {
        let checker = driver.resource::<Case>().checker(Side::First, place, 1);
        let pixel = driver.pixel_of(checker.translation);
        return driver.click(hand, pixel);
    }
    let mut ways = [Command::Next, Command::Previous];
    ways.rotate_left(usize::from(place < 6));
    let [there, back] = ways.map(|way| vec![way; place.abs_diff(6).into()]);
    for command in [there, vec![Command::Confirm], back].concat() {
        driver.give(hand, command);
    }
}

#[test]
fn backgammon_is_set_up_with_its_dice_and_refused_while_impossible() {
    for hand in [Hand::Touch, Hand::Gamepad] {
        let mut driver = editing(hand, "Backgammon");
        driver.give(Hand::Keyboard, Command::Alternate);
        pick(&mut driver, hand, 5);
        driver.assert_told("All fifteen checkers");
        driver.on_panel(hand, &["Clear"]);
        [5, 5, BAR]
            .into_iter()
            .for_each(|place| pick(&mut driver, hand, place));
        driver.on_panel(hand, &["Play from here"]);
        driver.assert_told("Each side needs a checker");
        driver.give(Hand::Keyboard, Command::Alternate);
        [20, 20, 22]
            .into_iter()
            .for_each(|place| pick(&mut driver, hand, place));
        driver.give(Hand::Keyboard, Command::Alternate);
        pick(&mut driver, hand, 20);
        driver.choose_all(
            hand,
            &[
                "Dice, cube",
                "The dice have been rolled",
                "6",
                "Done",
                "Play from here",
                "Two people",
                "Start",
            ],
        );

        let start = driver.session().game().setup().start();
        let position = start.as_backgammon().unwrap();
        let counts = [
            (Side::First, 5),
            (Side::First, BAR),
            (Side::Second, 5),
            (Side::Second, 3),
        ];
        assert_eq!(
            counts.map(|(side, place)| position.board().count(side, place)),
            [2, 1, 1, 1]
        );
        assert_eq!(
            (position.pips(), position.turn(), position.cube()),
            ([35, 8], Side::First, Cube::CENTRED)
        );
        assert!(position.dice().unwrap().faces().contains(&6) && driver.is_borrowed());
        assert_eq!(*driver.resource::<Marks>(), Marks::default());
    }
}

#[test]
fn a_position_that_is_taken_from_the_table_keeps_its_cube_and_score() {
    let mut driver = Driver::new();
    driver.paste_game("XGID=-b----E-C---eE---c-e----B-:2:1:-1:52:3:1:0:7:10");
    let pasted = driver.session().game().setup().clone();
    let route = [
        "Menu",
        "Main menu",
        "Library",
        "Set up a position",
        "The position on the table",
    ];
    driver.choose_all(Hand::Mouse, &route);
    driver.choose_all(
        Hand::Mouse,
        &["Dice, cube", "Done", "Play from here", "Start"],
    );
    assert_eq!(
        (driver.session().game().setup(), driver.purpose()),
        (&pasted, Purpose::Play)
    );
}

#[test]
fn a_position_from_a_phone_is_kept_even_before_its_first_move() {
    let store = Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    driver.resize(390.0, 780.0);
    let route = [
        "Library",
        "Set up a position",
        "Reversi",
        "Black to move",
        "Play from here",
        "Start",
    ];
    driver.choose_all(Hand::Touch, &route);
    let id = driver.session().id;
    driver.start("reversi", &[], "f5");
    driver.await_saving();
    let kept = Session::from_json(&store.read(&Session::key(id)).unwrap().unwrap()).unwrap();
    assert_eq!(
        kept.position().as_disc().unwrap().seat_to_move().side(),
        Side::Second
    );
}
