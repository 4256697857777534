//! Reversi from the main menu to the rematch.

use tabuleiro_engine::Level;
use tabuleiro_rules::{Ending, Rules, Side};

use super::driver::Driver;
use super::hands::Hand;
use super::squares::square;
use crate::base::Command;
use crate::games::discs::geometry::Geometry;
use crate::games::discs::markers::Marker;
use crate::games::discs::marks::Mark;
use crate::play::{Hint, Opponent, Player, Thinking};
use crate::shell::new_game::NewGame;

pub(crate) const PEOPLE: &[Player] = &[Player::Person, Player::Person];
/// After these, black has no move.
const BLACK_MUST_PASS: &str = "d3 c3 b3 b2 f5 a3 a1 c1";

pub(crate) const fn computer(level: Level) -> Player {
    Player::Computer(Opponent {
        level,
        strength: None,
    })
}

fn play_a_whole_game(hand: Hand) {
    let mut driver = Driver::new();
    for label in ["New game", "Medium", "Start"] {
        driver.choose(hand, label);
    }
    assert_eq!(
        driver.session().players,
        [Player::Person, computer(Level::Medium)]
    );
    driver.frames(8);
    while driver.discs().outcome().is_none() {
        let (ply, legal) = (
            driver.session().game().ply(),
            driver.discs().legal_actions(),
        );
        let action = legal[ply % legal.len()];
        driver.play_square(hand, action.target().unwrap());
        assert_eq!(*driver.session().game().line()[ply].action(), action.into());
        driver.await_turn();
        driver.assert_discs_match_rules();
    }
    driver.frames(10);
    driver.choose(hand, "Rematch");
    assert_eq!(driver.moves(), "");
    driver.assert_discs_match_rules();
    driver.play_square(hand, square("f5"));
    assert!(driver.moves().starts_with("f5"));
}

#[test]
fn a_whole_game_by_mouse() {
    play_a_whole_game(Hand::Mouse);
}

#[test]
fn a_whole_game_by_touch() {
    play_a_whole_game(Hand::Touch);
}

#[test]
fn a_whole_game_by_keyboard() {
    play_a_whole_game(Hand::Keyboard);
}

#[test]
fn a_whole_game_by_gamepad() {
    play_a_whole_game(Hand::Gamepad);
}

#[test]
fn the_scene_follows_undo_redo_and_a_restart_in_mid_animation() {
    let mut driver = Driver::playing("reversi", PEOPLE, "f5 d6 c3 d3");
    for frames in 0..8 {
        driver.play_square(Hand::Keyboard, square("c4"));
        driver.frames(frames);
        assert!(!driver.is_settled());
        driver.give(Hand::Keyboard, Command::Undo);
        driver.frames(frames % 3);
        driver.give(Hand::Keyboard, Command::Redo);
        assert_eq!(driver.moves(), "f5 d6 c3 d3 c4");
        if frames % 2 == 0 {
            driver.assert_discs_match_rules();
        }
        driver.give(Hand::Keyboard, Command::Undo);
        driver.assert_discs_match_rules();
    }
    driver.play_square(Hand::Keyboard, square("c4"));
    driver.app.world_mut().write_message(NewGame::Rematch);
    assert!(!driver.is_settled());
    driver.assert_discs_match_rules();
    assert_eq!(driver.moves(), "");
}

#[test]
fn a_forced_pass_happens_by_itself_and_undo_goes_back_past_it() {
    let mut driver = Driver::playing("reversi", PEOPLE, BLACK_MUST_PASS);
    driver.await_turn();
    assert_eq!(driver.moves(), format!("{BLACK_MUST_PASS} pass"));
    driver.assert_told("Black has no legal move");
    driver.choose(Hand::Mouse, "Undo");
    assert_eq!(driver.moves(), "d3 c3 b3 b2 f5 a3 a1");
    driver.choose(Hand::Mouse, "Redo");
    assert_eq!(driver.moves(), format!("{BLACK_MUST_PASS} pass"));
}

#[test]
fn undo_goes_back_past_the_computers_move_and_cancels_its_search() {
    let mut driver = Driver::playing("reversi", &[Player::Person, computer(Level::Hard)], "f5 d6");
    driver.play_square(Hand::Keyboard, square("c3"));
    assert!(driver.resource::<Thinking>().is_busy());
    driver.give(Hand::Keyboard, Command::Undo);
    assert!(!driver.resource::<Thinking>().is_busy());
    driver.frames(30);
    assert_eq!(driver.moves(), "f5 d6");
    driver.give(Hand::Keyboard, Command::Undo);
    assert_eq!((driver.moves().as_str(), driver.session().undos), ("", 2));
}

#[test]
fn an_illegal_square_says_why() {
    let mut driver = Driver::playing("reversi", PEOPLE, "");
    for (name, reason) in [
        ("d4", "is taken"),
        ("a1", "touches none"),
        ("c3", "no line from that square"),
    ] {
        driver.play_square(Hand::Mouse, square(name));
        driver.assert_told(reason);
    }
    assert_eq!(driver.moves(), "");
}

#[test]
fn stepping_through_the_moves_pauses_the_computer_and_loses_nothing() {
    let mut driver = Driver::playing(
        "reversi",
        &[Player::Person, computer(Level::Easy)],
        "f5 d6 c3 d3",
    );
    driver.choose(Hand::Mouse, "f5");
    driver.frames(30);
    assert_eq!(driver.moves(), "f5");
    driver.assert_discs_match_rules();
    driver.choose(Hand::Gamepad, "Next move");
    assert_eq!(driver.moves(), "f5 d6");
    driver.choose(Hand::Gamepad, "To the last move");
    assert_eq!(
        (driver.moves().as_str(), driver.session().undos),
        ("f5 d6 c3 d3", 0)
    );
}

pub(crate) fn marked(driver: &mut Driver, mark: Mark) -> String {
    let geometry = *driver.resource::<Geometry>();
    let mut squares: Vec<_> = driver
        .all::<Marker>()
        .iter()
        .filter(|(marker, _)| marker.1 == mark)
        .map(|(marker, _)| geometry.square(marker.0).unwrap().to_string())
        .collect();
    squares.sort();
    squares.join(" ")
}

#[test]
fn markers_show_what_they_should_and_each_can_be_switched_off() {
    let mut driver = Driver::playing("reversi", PEOPLE, "f5");
    let marks = [
        Mark::Legal(Side::Second),
        Mark::LastPlaced,
        Mark::LastFlipped,
        Mark::WouldFlip(Side::Second),
    ];
    let look = |driver: &mut Driver| {
        let pixel = driver.pixel_of_square(square("d6"));
        driver.move_mouse(pixel);
        driver.settle();
        marks.map(|mark| marked(driver, mark))
    };
    assert_eq!(look(&mut driver), ["f4 f6", "f5", "e5", "d5"]);
    let switches = [
        ("Show which discs would flip", ["d6 f4 f6", "f5", "e5", ""]),
        ("Show the last move", ["d6 f4 f6", "", "", ""]),
        ("Show legal moves", ["", "", "", ""]),
    ];
    for (switch, left) in switches {
        for label in ["Menu", "Settings", switch, "Close", "Back to the game"] {
            driver.choose(Hand::Mouse, label);
        }
        assert_eq!(look(&mut driver), left);
    }
}

#[test]
fn a_hint_marks_a_legal_square_until_the_next_move() {
    let mut driver = Driver::playing("reversi", PEOPLE, "f5");
    driver.give(Hand::Gamepad, Command::Hint);
    driver.until("the hint", |driver| {
        driver.resource::<Hint>().action().is_some()
    });
    let hinted = marked(&mut driver, Mark::Hint);
    assert_eq!(driver.session().hints, 1);
    driver.play_square(Hand::Gamepad, square(&hinted));
    assert_eq!(driver.moves(), format!("f5 {hinted}"));
    assert_eq!(marked(&mut driver, Mark::Hint), "");
}

#[test]
fn resigning_asks_first_and_then_ends_the_game() {
    let mut driver = Driver::playing("reversi", &[Player::Person, computer(Level::Easy)], "f5 d6");
    for (answer, ending) in [
        ("Keep playing", None),
        ("Resign", Some((Ending::Resigned, Some(Side::Second)))),
    ] {
        driver.open_menu(Hand::Gamepad);
        driver.choose(Hand::Gamepad, "Resign");
        driver.choose(Hand::Gamepad, answer);
        assert_eq!(
            driver
                .discs()
                .outcome()
                .map(|outcome| (outcome.ending, outcome.winner)),
            ending
        );
    }
}

#[test]
fn starters_alternate_and_the_computer_opens_as_black() {
    let mut driver = Driver::new();
    for label in ["New game", "Alternate", "Start"] {
        driver.choose(Hand::Keyboard, label);
    }
    assert_eq!(driver.session().own_side(), Some(Side::First));
    driver.open_menu(Hand::Keyboard);
    driver.choose(Hand::Keyboard, "New game");
    driver.choose(Hand::Keyboard, "Start");
    driver.await_turn();
    assert_eq!(
        (driver.session().own_side(), driver.session().game().ply()),
        (Some(Side::Second), 1)
    );
}

#[test]
fn resigning_while_looking_back_resigns_where_the_game_stands() {
    let mut driver = Driver::playing("reversi", &[], "f5 d6 c3 d3");
    (0..3).for_each(|_| driver.give(Hand::Keyboard, Command::Earlier));
    for label in ["Menu", "Resign", "Resign"] {
        driver.choose(Hand::Mouse, label);
    }
    assert_eq!(driver.moves(), "f5 d6 c3 d3 resign:1");
}

#[test]
fn alternate_passes_over_a_game_between_two_people() {
    let mut driver = Driver::new();
    let mut sides = Vec::new();
    for company in ["Computer", "Computer", "Two people", "Computer"] {
        let mut choices = driver.resource_mut::<crate::shell::new_game::Choices>();
        choices.starter = crate::shell::new_game::Starter::Alternate;
        choices.against_computer = company == "Computer";
        driver
            .app
            .world_mut()
            .write_message(crate::shell::new_game::NewGame::Chosen(Default::default()));
        driver.frames(3);
        sides.push(driver.session().own_side().map(|side| side.index()));
    }
    assert_eq!(sides, [Some(0), Some(1), None, Some(0)]);
}
