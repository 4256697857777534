//! Making, keeping and sharing maps, and Mapello's opening.

use bevy::prelude::*;
use tabuleiro_platform::Store;
use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::{Action, Map, MapDraft, Mark, Setup, Variant};

use super::driver::{Copied, Driver};
use super::hands::Hand;
use crate::base::Command;
use crate::play::{Marks, Orders, Purpose, Sketch};
use crate::shell::new_game::Choices;
use crate::ui::Focus;

fn at_mapello(store: Store, hand: Hand) -> Driver {
    let mut driver = Driver::with_store(store);
    driver.resource_mut::<Choices>().setup = Setup::from(Variant::Mapello).into();
    if driver.purpose() == Purpose::Editor {
        driver.open_menu(hand);
    }
    driver.choose(hand, "New game");
    driver
}

fn sketch(driver: &Driver) -> MapDraft {
    match driver.resource::<Marks>().sketch.clone() {
        Some(Sketch::Map(draft)) => draft,
        other => panic!("the board shows {other:?}"),
    }
}

fn place(driver: &mut Driver, hand: Hand, column: i32, row: i32) {
    driver.resource_mut::<Focus>().leave_panel();
    driver.frames(8);
    driver.pick_place(hand, IVec2::new(column, row));
    driver.frames(2);
}

fn map_on_table(driver: &Driver) -> Map {
    driver
        .session()
        .game()
        .setup()
        .as_disc()
        .unwrap()
        .map()
        .unwrap()
        .clone()
}

fn make_save_and_play_a_map(hand: Hand) {
    let store = Store::in_memory();
    let mut driver = at_mapello(store.clone(), hand);
    for label in ["Choose a map", "Map editor"] {
        driver.choose(hand, label);
    }
    place(&mut driver, hand, 1, 1);
    place(&mut driver, hand, -1, 2);
    driver.choose(hand, "Bonus");
    driver.choose(hand, "Half turn");
    place(&mut driver, hand, 0, 3);
    let made = "----------/-........-/-.#......-/J........-/-*..WB...-/-...BW..*-/-........-/-........-/-........-/----------";
    assert_eq!(sketch(&driver).to_string(), made);
    for label in ["Save or share", "Save with my maps"] {
        driver.choose(hand, label);
    }
    driver.await_saving();

    let mut driver = at_mapello(store, hand);
    for label in ["Choose a map", "My map", "Start"] {
        driver.choose(hand, label);
    }
    assert_eq!(map_on_table(&driver).to_string(), made);
}

#[test]
fn a_map_is_made_saved_and_played_by_mouse() {
    make_save_and_play_a_map(Hand::Mouse);
}

#[test]
fn a_map_is_made_saved_and_played_by_gamepad() {
    make_save_and_play_a_map(Hand::Gamepad);
}

#[test]
fn a_map_without_a_first_move_is_refused_and_edits_can_be_undone() {
    let mut driver = at_mapello(Store::in_memory(), Hand::Mouse);
    for label in ["Choose a map", "Map editor"] {
        driver.choose(Hand::Mouse, label);
    }
    place(&mut driver, Hand::Mouse, 3, 3);
    place(&mut driver, Hand::Mouse, 4, 4);
    driver.choose(Hand::Mouse, "Play it");
    driver.assert_told("no first move");
    driver.give(Hand::Keyboard, Command::Undo);
    driver.frames(1);
    assert_eq!(
        [sketch(&driver).mark(4, 4), sketch(&driver).mark(5, 5)],
        [Mark::Wall, Mark::White]
    );
    driver.choose(Hand::Mouse, "Fair map");
    driver.until("a random map", |driver| {
        sketch(driver).check_limits().is_ok()
    });
    assert_ne!(sketch(&driver), MapDraft::default());
}

#[test]
fn a_typed_map_is_used_only_once_it_is_whole() {
    let map = Map::named("octagon").unwrap();
    let mut driver = at_mapello(Store::in_memory(), Hand::Mouse);
    for label in [
        "Choose a map",
        "A map that you were sent, as text or as a link",
    ] {
        driver.choose(Hand::Mouse, label);
    }
    let text = format!("{map:#}").replace('\n', " ");
    let (most, rest) = text.split_at(50);
    driver.type_text(most);
    assert!(!driver.offers("Use this map"));
    driver.type_text(rest);
    for label in ["Use this map", "Start"] {
        driver.choose(Hand::Mouse, label);
    }
    assert_eq!(map_on_table(&driver), map);
}

#[test]
fn in_a_series_the_setter_alternates_and_keeps_to_the_limits() {
    let store = Store::in_memory();
    let mut driver = at_mapello(store.clone(), Hand::Gamepad);
    driver.choose(Hand::Gamepad, "Fixed time");
    driver.choose(Hand::Gamepad, "Play a series instead");
    place(&mut driver, Hand::Gamepad, 3, 3);
    driver.assert_told("centre discs");
    (0..9).for_each(|index| place(&mut driver, Hand::Gamepad, index % 8, index / 8));
    driver.assert_told("at most 8 walls");
    let mut driver = driver.survives(&store);
    driver.choose(Hand::Gamepad, "The map is ready");
    driver.until("the computer's choice", |driver| {
        driver.purpose() == Purpose::Play
    });
    assert_eq!(map_on_table(&driver).counts().walls, 8);
    assert!(driver.session().papers().clocks.is_some());

    let (session, own) = (
        driver.session().clone(),
        driver.session().own_side().unwrap(),
    );
    driver
        .resource_mut::<Orders>()
        .play(&session, Action::Resign(own));
    driver.frames(20);
    assert!(driver.discs().outcome().is_some());
    let mut driver = driver.restarted(&store);
    driver.choose(Hand::Gamepad, "Next game of the series");
    driver.until("the computer's map", |driver| {
        driver.offers("White, and move second")
    });
    let mut driver = driver.survives(&store);
    driver.choose(Hand::Gamepad, "White, and move second");
    assert_eq!(
        driver.session().own_side(),
        Some(tabuleiro_rules::Side::Second)
    );
    assert!(map_on_table(&driver).check_limits().is_ok());
    assert_eq!(
        serde_json::to_value(driver.session()).unwrap()["notes"]["series"]["series"]["wins"],
        serde_json::json!([0, 1])
    );
}

#[test]
fn a_drawing_is_not_replaced_unasked_and_keeps_its_name_when_it_is_sent() {
    let mut driver = at_mapello(Store::in_memory(), Hand::Mouse);
    driver.choose_all(Hand::Mouse, &["Choose a map", "Map editor"]);
    place(&mut driver, Hand::Mouse, 1, 1);
    let drawn = sketch(&driver);
    driver.choose_all(
        Hand::Mouse,
        &[
            "Menu",
            "New game",
            "Choose a map",
            "Edit this map",
            "See my drawing",
        ],
    );
    assert_eq!(sketch(&driver), drawn);

    driver.choose_all(Hand::Mouse, &["Save or share", "The map’s name"]);
    driver.type_text("Ana & Rui");
    driver.give(Hand::Keyboard, Command::Confirm);
    driver.frames(2);
    driver.assert_told("Saved as “Ana & Rui”");
    driver.choose_all(
        Hand::Mouse,
        &[
            "Save or share",
            "Save with my maps",
            "Save or share",
            "Copy as a link",
        ],
    );
    assert!(!driver.told().iter().any(|it| it.contains("My map")));

    let mut friend = at_mapello(Store::in_memory(), Hand::Mouse);
    friend.paste_game(&driver.resource::<Copied>().0);
    friend.choose_all(
        Hand::Mouse,
        &[
            "Keep the map “Ana & Rui”",
            "Menu",
            "New game",
            "Choose a map",
            "Ana & Rui",
            "Start",
        ],
    );
    assert_eq!(map_on_table(&friend).to_draft(), drawn);
}
