//! Entering a play, and what the case shows meanwhile.

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{BAR, Board, Cube, OFF, Setup};

use super::player::xgid;
use crate::base::Command;
use crate::games::backgammon::entry::Entry;
use crate::games::backgammon::options::Options;
use crate::games::backgammon::scene::dice::Die;
use crate::games::backgammon::scene::marks::Mark;
use crate::games::backgammon::{Case, Picked};
use crate::play::{Highlight, Marks, Purpose, Sketch, Spot};
use crate::scene::Drawing;
use crate::tests::driver::{Driver, new_session};
use crate::tests::hands::Hand;

pub(crate) fn opened_with(roll: &str) -> Driver {
    let mut driver = Driver::new();
    driver.start_backgammon(Setup::default(), &[], &format!("dice:{roll}"));
    driver
}

#[test]
fn targets_light_up_used_dice_dim_and_steps_are_taken_back() {
    let mut driver = opened_with("31");
    driver.resource_mut::<Options>().two_steps = true;
    driver.choose_place(Hand::Touch, 8);
    let targets = [7, 5, 4].map(Mark::Target);
    let marks = driver.marks_on_case();
    let lit: Vec<_> = marks
        .iter()
        .filter(|it| matches!(it, Mark::Target(_)))
        .collect();
    assert!(
        lit.len() == 3 && lit.iter().all(|it| targets.contains(it)),
        "{lit:?}"
    );

    driver.choose_place(Hand::Touch, 5);
    driver.settle();
    assert_eq!(driver.dice_shown(), [(3, true), (1, false)]);
    driver.move_checker(Hand::Keyboard, 6, 5);
    driver.give(Hand::Keyboard, Command::Undo);
    assert_eq!(driver.drafted().count(Side::First, 5), 1);
    driver.choose(Hand::Touch, "Take back");
    driver.settle();
    driver.assert_checkers(&Board::START);

    driver.move_checker(Hand::Mouse, 24, 20);
    assert_eq!(
        driver.moves(),
        "dice:31",
        "nothing counts before it is confirmed"
    );
    driver.carry_on(Hand::Mouse, "Done");
    assert_eq!(driver.moves(), "dice:31 24/21,21/20");
    driver.until("the picture to rest", |it| {
        it.resource::<Drawing>().is_idle()
    });
    assert!(
        [Mark::Departed, Mark::Arrived]
            .iter()
            .all(|it| driver.marks_on_case().contains(it))
    );
    assert_eq!(driver.dice_shown().len(), 2);
    driver.carry_on(Hand::Mouse, "Roll");
    assert!(!driver.marks_on_case().contains(&Mark::Arrived));
}

#[test]
fn in_two_steps_a_double_click_plays_the_higher_die_unless_they_are_swapped() {
    let mut driver = opened_with("52");
    driver.resource_mut::<Options>().two_steps = true;
    for (swaps, to) in [(0, 8), (1, 11)] {
        (0..swaps).for_each(|_| driver.choose(Hand::Mouse, "Swap dice"));
        driver.settle();
        assert_eq!(driver.dice_shown()[0].0, 13 - to);
        (0..2).for_each(|_| driver.choose_place(Hand::Touch, 13));
        let draft = driver.resource::<Entry>().draft().unwrap();
        assert_eq!(draft.moves()[0].to, to);
        driver.give(Hand::Gamepad, Command::Back);
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut driver = Driver::new();
    let wall = |points: &[u8]| {
        points
            .iter()
            .map(|&point| (BAR - point, 2))
            .collect::<Vec<_>>()
    };
    for (id, from, to, reason) in [
        (
            xgid(&[(13, 2)], &wall(&[10]), "31"),
            13,
            10,
            "10-point is blocked",
        ),
        (
            xgid(&[(BAR, 1), (13, 2)], &wall(&[1]), "31"),
            13,
            10,
            "bar must enter first",
        ),
        (
            xgid(&[(13, 1), (3, 2)], &wall(&[1]), "31"),
            3,
            OFF,
            "must be home",
        ),
        (
            xgid(&[(24, 1), (8, 1)], &wall(&[18, 2]), "61"),
            24,
            18,
            "18-point is blocked",
        ),
        (
            xgid(&[(24, 1), (3, 1)], &wall(&[18]), "61"),
            3,
            2,
            "Both dice must be played",
        ),
        (
            xgid(&[(24, 1)], &wall(&[17]), "61"),
            24,
            23,
            "must be the higher",
        ),
    ] {
        driver.start_at(&id);
        driver.move_checker(Hand::Mouse, from, to);
        let told = driver.told().last().cloned().unwrap_or_default();
        assert!(told.contains(reason), "{id}: {told}");
        driver.settle();
        let board = *driver.backgammon().board();
        driver.assert_checkers(&board);
    }
}

#[test]
fn a_turn_without_a_move_passes_with_a_message() {
    let mut driver = Driver::new();
    let closed: Vec<_> = (1..=6).map(|point| (point, 2)).collect();
    driver.start_at(&xgid(&[(BAR, 1)], &closed[..5], "00"));
    let session = driver.session().clone();
    driver.carry_on(Hand::Gamepad, "Roll");
    driver.until("the pass", |it| it.moves().ends_with("pass"));
    driver.assert_told("has no legal move");
    assert_eq!(
        driver.backgammon().board(),
        session.position().as_backgammon().unwrap().board()
    );

    let id = xgid(&[closed, vec![(13, 1)]].concat(), &[(BAR, 1)], "21");
    driver.start_backgammon(Setup::from_id(&id).unwrap().with_cube(false), &[], "");
    driver.enter_play(Hand::Touch, "13/11,11/10");
    driver.assert_told("is closed out");
    assert_eq!(driver.backgammon().turn(), Side::Second);
}

#[test]
fn the_options_roll_and_bear_off_by_themselves_but_let_a_move_be_undone() {
    let mut driver = Driver::new();
    for label in [
        "Settings",
        "Backgammon options",
        "Forced moves play themselves",
    ] {
        driver.choose(Hand::Gamepad, label);
    }
    driver.start_at(&xgid(&[(20, 1)], &[(3, 1)], "21"));
    driver.until("the forced move", |it| it.session().game().ply() == 1);
    driver.give(Hand::Gamepad, Command::Undo);
    driver.frames(30);
    assert_eq!(driver.moves(), "");

    *driver.resource_mut::<Options>() = Options {
        automatic_rolls: true,
        automatic_bear_off: true,
        quick_dice: true,
        ..default()
    };
    let id = xgid(&[(6, 2), (2, 2)], &[(5, 2), (1, 2)], "00");
    driver.start_backgammon(Setup::from_id(&id).unwrap().with_cube(false), &[], "");
    driver.until("the race to end", |it| it.session().is_finished());
}

#[test]
fn every_place_can_be_reached_in_every_arrangement() {
    let mut driver = opened_with("31");
    for (clockwise, (width, height)) in [(true, (1280.0, 800.0)), (false, (390.0, 780.0))] {
        let mut options = driver.resource_mut::<Options>();
        (options.clockwise, options.play_black) = (clockwise, clockwise);
        driver.resize(width, height);
        let case = *driver.resource::<Case>();
        assert_eq!(
            (case.sideways, case.white == Side::Second),
            (!clockwise, clockwise)
        );
        for side in Side::BOTH {
            for (place, index) in (OFF..=BAR).flat_map(|it| (0..15).map(move |index| (it, index))) {
                let at = case.checker(side, place, index).translation;
                assert_eq!(case.place_at(side, at), Some(place));
                assert!(!case.is_at_dice(at, 0.0));
            }
        }
        let homeward = driver.pixel_of_place(1) - driver.pixel_of_place(12);
        assert!(homeward.dot(if clockwise { Vec2::NEG_X } else { Vec2::Y }) > 200.0);
        driver.settle();
        let mut dice = driver.all::<Die>();
        dice.sort_by_key(|(die, _)| die.face);
        let [low, high] = [0, 1].map(|index| driver.pixel_of(dice[index].1.translation));
        assert!(
            (low - high).dot(if clockwise { Vec2::X } else { Vec2::Y }) > 15.0,
            "the higher die lies first"
        );
        driver.move_checker(Hand::Touch, 24, 23);
        assert_eq!(driver.drafted().count(Side::First, 23), 1);
        driver.give(Hand::Keyboard, Command::Back);
    }
}

#[test]
fn the_arrows_lead_across_the_case_and_a_hint_is_drawn() {
    let mut driver = opened_with("31");
    for (command, place) in [(Command::Down, 6), (Command::Left, 8), (Command::Up, 13)] {
        driver.give(Hand::Keyboard, command);
        assert_eq!(driver.resource::<Entry>().cursor, Some(place));
    }
    driver.give(Hand::Keyboard, Command::Hint);
    let arrows = |it: &mut Driver| {
        it.marks_on_case()
            .iter()
            .filter(|it| matches!(it, Mark::Hint(_)))
            .count()
    };
    driver.until("the hint", |it| arrows(it) == 2);
}

#[test]
fn an_editor_is_told_of_places_picked_by_any_device() {
    let mut driver = Driver::new();
    let session = new_session(Setup::default().into(), Vec::new());
    driver.show(session, Purpose::Editor);
    driver.frames(15);
    let mut picks = driver.resource::<Messages<Picked>>().get_cursor();
    let mut last = |driver: &Driver| {
        picks
            .read(driver.resource())
            .last()
            .map(|it| (it.side, it.place))
    };
    let bar = driver.resource::<Case>().checker(Side::Second, BAR, 0);
    let pixel = driver.pixel_of(bar.translation);
    driver.click(Hand::Touch, pixel);
    assert_eq!(last(&driver), Some((Side::Second, BAR)));
    for command in [
        Command::Next,
        Command::Next,
        Command::Left,
        Command::Confirm,
    ] {
        driver.give(Hand::Gamepad, command);
    }
    assert_eq!(last(&driver), Some((Side::First, 1)));
}

#[test]
fn nothing_is_automatic_in_a_lesson_and_a_sketch_is_shown() {
    let mut driver = Driver::new();
    let session = new_session(Setup::default().into(), Vec::new());
    driver.show(session, Purpose::Lesson);
    let mut counts = [[0; 26]; 2];
    counts[0][6] = 15;
    let board = Board::new(counts).unwrap();
    *driver.resource_mut::<Marks>() = Marks {
        sketch: Some(Sketch::Checkers(board, Cube::CENTRED)),
        spots: vec![(Spot::Point(Side::First, 5), Highlight::Look)],
        ..default()
    };
    driver.frames(30);
    assert_eq!(driver.moves(), "");
    driver.assert_checkers(&board);
    let marks = driver.marks_on_case();
    assert!(marks.contains(&Mark::Highlight(5)) && marks.contains(&Mark::Count(Side::First, 15)));
}
