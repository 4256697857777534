//! What the variants add to the table: hands, bonuses, kings, the die, and the editors' sketch.

use bevy::prelude::*;
use tabuleiro_rules::disc::{
    Action, Colour, MapDraft, Mark as MapMark, Phase, Piece, Stock, Symmetry,
};
use tabuleiro_rules::{Game, Rules, Seat, Side};

use crate::base::Command;
use crate::games::discs::Picked;
use crate::games::discs::die::ColourDie;
use crate::games::discs::geometry::{Geometry, place_of};
use crate::games::discs::held::Held;
use crate::games::discs::markers::Marker;
use crate::games::discs::marks::Mark;
use crate::games::discs::pieces::OnBoard;
use crate::games::discs::piles::Pile;
use crate::games::discs::shown::Thing;
use crate::games::discs::trays::InTray;
use crate::play::{Highlight, Hint, Marks, Purpose, Sketch, Spot};
use crate::scene::Moving;
use crate::tests::driver::{Driver, new_session};
use crate::tests::hands::Hand;
use crate::tests::reversi::{PEOPLE, marked};
use crate::tests::squares::square;

fn action(token: &str) -> Action {
    token.parse().unwrap()
}

/// How many things of a pile can be seen in its tray.
fn in_tray(driver: &mut Driver, pile: Pile) -> usize {
    driver.settle();
    let mut things = driver.app.world_mut().query::<(&InTray, &Visibility)>();
    let things = things.iter(driver.app.world());
    things
        .filter(|(at, seen)| at.0 == pile && **seen != Visibility::Hidden)
        .count()
}

/// The first moves of a game, up to a position that suits a test.
fn moves_until(game: &str, done: impl Fn(&tabuleiro_rules::disc::Position) -> bool) -> String {
    let mut game = Game::new(game.parse().unwrap());
    while !done(game.position().as_disc().unwrap()) {
        // Rolls are always red.
        game.play(game.position().legal_actions()[0]).unwrap();
    }
    game.to_text()
}

#[test]
fn an_immutable_leaves_its_tray_and_spins_in_vain_when_flanked() {
    let mut driver = Driver::playing("immutables", PEOPLE, "");
    let pile = Pile::Hand(Seat::ALL[0], Stock::Immutable);
    driver.play_action(Hand::Gamepad, action("f5:i"));
    assert_eq!(in_tray(&mut driver, pile), 1);
    for token in ["f6", "e6", "f4"] {
        driver.settle();
        driver.play_square(Hand::Mouse, square(token));
    }
    assert_eq!(driver.moves(), "f5:i f6 e6 f4");
    let mut moving = driver
        .app
        .world_mut()
        .query_filtered::<&OnBoard, With<Moving>>();
    let immutable = Thing::Piece(Piece::Immutable(Side::First));
    assert!(
        moving
            .iter(driver.app.world())
            .any(|on| on.thing == immutable)
    );
    driver.assert_discs_match_rules();
}

#[test]
fn a_half_flip_can_be_undone_at_any_moment() {
    let mut driver = Driver::playing("desdemona", PEOPLE, "");
    for frames in 0..12 {
        driver.play_square(Hand::Keyboard, square("f5"));
        driver.frames(frames);
        driver.give(Hand::Keyboard, Command::Undo);
        driver.assert_discs_match_rules();
    }
}

#[test]
fn a_bonus_goes_to_its_taker_and_comes_back_on_undo() {
    let moves = moves_until("mapello", |position| position.bonuses(Side::First) == 1);
    let mut driver = Driver::playing("mapello", PEOPLE, &moves);
    for (command, won) in [(Command::Undo, 0), (Command::Redo, 1)] {
        driver.give(Hand::Keyboard, command);
        assert_eq!(in_tray(&mut driver, Pile::Bonuses(Side::First)), won);
        driver.assert_discs_match_rules();
    }
    let shown = driver.all::<OnBoard>();
    let jokers = shown.iter().filter(|(on, _)| on.thing == Thing::Joker);
    assert_eq!(jokers.count(), 8);
}

#[test]
fn each_kind_of_mistake_has_its_own_reason() {
    let mut driver = Driver::new();
    let slide = moves_until("acoso+pairs", |it| matches!(it.phase(), Phase::Slide(_)));
    for (game, moves, place, reason) in [
        ("black-hole", "", (1, 1), "on a wall"),
        ("black-hole", "", (-1, 3), "outer ring"),
        ("campana+either-face", "", (6, 4), "Only the other face"),
        ("acoso", "", (0, 0), "next to the four centre discs"),
        (
            "acoso",
            "d4:k g7:k die:k",
            (0, 0),
            "eight squares around it",
        ),
        ("acoso", "d4:k g7:k die:r", (0, 0), "so it must"),
        ("acoso+pairs", &slide, (9, 9), "first pick a red disc"),
    ] {
        driver.start(game, PEOPLE, moves);
        driver.pick_place(Hand::Keyboard, place.into());
        let told = driver.told().last().cloned().unwrap_or_default();
        assert!(told.contains(reason), "{game} {place:?}: {told}");
        assert_eq!(driver.moves(), moves);
    }
}

#[test]
fn a_disc_is_picked_and_then_slid() {
    let moves = moves_until("acoso+pairs", |it| it.phase() == Phase::Slide(Colour::Red));
    let mut driver = Driver::new();
    for hand in [Hand::Touch, Hand::Gamepad] {
        driver.start("acoso+pairs", PEOPLE, &moves);
        let slide = *driver.discs().legal_actions().last().unwrap();
        driver.play_action(hand, slide);
        assert_eq!(driver.moves(), format!("{moves} {slide}"));
        driver.await_turn();
        driver.assert_discs_match_rules();
    }
}

#[test]
fn a_hint_puts_its_piece_in_hand() {
    let mut driver = Driver::playing("campana+either-face", PEOPLE, "");
    driver.give(Hand::Gamepad, Command::Hint);
    driver.until("the hint", |it| it.resource::<Hint>().action().is_some());
    let hinted = driver.resource::<Hint>().action().unwrap();
    let marked = square(&marked(&mut driver, Mark::Hint));
    driver.play_square(Hand::Gamepad, marked);
    assert_eq!(driver.moves(), hinted.to_string());
}

#[test]
fn the_die_shows_the_roll_and_undo_does_not_roll_again() {
    let mut driver = Driver::playing("acoso", PEOPLE, "d4:k g7:k");
    let mut rolls = Vec::new();
    for _ in 0..3 {
        driver.await_turn();
        let legal = driver.discs().legal_actions();
        let next_roll = |driver: &mut Driver, action| {
            driver.play_action(Hand::Keyboard, action);
            driver.await_turn();
            let die = driver.all::<ColourDie>()[0].0;
            assert_eq!(Some(die.face), driver.discs().rolled());
            die.face
        };
        let first = next_roll(&mut driver, legal[0]);
        driver.give(Hand::Keyboard, Command::Undo);
        assert_eq!(next_roll(&mut driver, legal[legal.len() - 1]), first);
        rolls.push(first);
    }
    assert!(rolls.iter().any(|&roll| roll != rolls[0]), "{rolls:?}");
}

#[test]
fn each_king_shows_the_squares_that_have_turned_against_it() {
    let mut driver = Driver::playing("acoso", PEOPLE, "d4:k d5:k die:k");
    driver.settle();
    let hostile = |way| Mark::Guard { way, hostile: true };
    // e5 is ringed and e6 is plain, and the kings are hostile to each other.
    assert_eq!(marked(&mut driver, hostile(IVec2::ONE)), "d4 d5");
    assert_eq!(marked(&mut driver, hostile(IVec2::Y)), "d4");
    assert_eq!(marked(&mut driver, hostile(IVec2::X)), "");
    assert_eq!(driver.resource::<Held>().from, Some(square("d4")));
}

#[test]
fn an_editor_shows_its_sketch_and_hears_of_picks_in_the_ring() {
    let mut driver = Driver::new();
    let session = new_session("yin-yang".parse().unwrap(), Vec::new());
    let mut draft = MapDraft::blank();
    draft.set(0, 1, MapMark::Wild, Symmetry::None).unwrap();
    driver.show(session, Purpose::Editor);
    driver.resource_mut::<Marks>().sketch = Some(Sketch::Map(draft));
    driver.frames(12);
    let place = IVec2::new(-1, 0);
    let shown: Vec<_> = driver
        .all::<OnBoard>()
        .iter()
        .map(|shown| shown.0)
        .collect();
    assert_eq!(
        shown,
        [OnBoard {
            place,
            thing: Thing::Joker
        }]
    );

    for picked in [place, place_of(square("f5"))] {
        driver.pick_place(Hand::Gamepad, picked);
        let picks = driver.resource::<Messages<Picked>>();
        assert_eq!(picks.get_cursor().read(picks).last().unwrap().0, picked);
    }
    assert_eq!(driver.moves(), "");
}

#[test]
fn a_lesson_points_at_squares_and_rolls_its_own_die() {
    let mut driver = Driver::playing("acoso", PEOPLE, "d4:k");
    driver.show(driver.session().clone(), Purpose::Lesson);
    driver.resource_mut::<Marks>().spots = vec![(Spot::Square(square("a1")), Highlight::Look)];
    driver.play_square(Hand::Mouse, square("g7"));
    driver.frames(20);
    assert_eq!(driver.moves(), "d4:k g7:k");
    let highlight = Marker(IVec2::ZERO, Mark::Highlight(Highlight::Look));
    assert!(
        driver
            .all::<Marker>()
            .iter()
            .any(|shown| shown.0 == highlight)
    );
}

#[test]
fn the_trays_lie_where_they_leave_the_board_larger() {
    let mut driver = Driver::playing("campana", PEOPLE, "");
    for (width, height, upright) in [(1600.0, 800.0, false), (1100.0, 800.0, true)] {
        driver.resize(width, height);
        assert_eq!(driver.resource::<Geometry>().upright, upright);
        let pile = Pile::Hand(Seat::ALL[1], Stock::Colour(Colour::Blue));
        assert_eq!(in_tray(&mut driver, pile), 12);
    }
}

#[test]
fn the_preview_shows_what_each_flanked_disc_would_become() {
    let mut driver = Driver::new();
    let plain_green = Piece::Coloured {
        colour: Colour::Green,
        face: Side::First,
    };
    for (game, aimed, piece) in [
        ("desdemona", "f5", Piece::Grey),
        ("campana", "d5", plain_green),
    ] {
        driver.start(game, PEOPLE, "");
        driver.frames(10);
        let pixel = driver.pixel_of_square(square(aimed));
        driver.move_mouse(pixel);
        driver.settle();
        assert_eq!(marked(&mut driver, Mark::WouldBecome(piece)), "e5");
    }
}
