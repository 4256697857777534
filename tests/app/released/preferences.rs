//! Settings, controls, choices and maps.

use serde_json::json;

use super::*;
use crate::base::{Command, Quality, Speed, Theme};
use crate::shell::new_game::Choices;
use crate::ui::{Bindings, Socket};

/// Checks that a preference has every field of its file, with the same value.
#[track_caller]
fn assert_holds(preference: Value, file: &str) {
    let stored = read_json(&released(file));
    for (field, value) in stored.as_object().unwrap() {
        if field != "format" && field != "version" {
            assert_eq!(preference[field], *value, "{field} of {file}");
        }
    }
}

#[test]
fn the_settings_are_kept() {
    let mut driver = started_on(copy_of("ef379b3"));
    let settings = driver.resource::<Settings>().clone();
    assert_holds(json!(settings), "ef379b3/data/settings.json");
    assert_eq!(
        (
            settings.language,
            settings.theme,
            settings.quality,
            settings.speed
        ),
        (
            Some(Language::of("pt").unwrap()),
            Theme::Lacquer,
            Some(Quality::Low),
            Speed::Fast
        )
    );
    assert!(driver.offers("Continuar"));
}

#[test]
fn the_choices_for_a_new_game_and_for_backgammon_are_kept() {
    let driver = opened();
    let choices = driver.resource::<Choices>();
    assert_holds(json!(choices), "ef379b3/data/new-game.json");
    let options = driver.resource::<crate::games::backgammon::options::Options>();
    assert_holds(json!(options), "ef379b3/data/backgammon.json");
}

#[test]
fn settings_and_choices_of_version_1_are_kept() {
    let driver = started_on(copy_of("3513f85"));
    let (settings, choices) = (driver.resource::<Settings>(), driver.resource::<Choices>());
    assert_holds(json!(settings), "3513f85/data/settings.json");
    assert_holds(json!(choices), "3513f85/data/new-game.json");
}

#[test]
fn keys_and_buttons_are_kept() {
    let driver = opened();
    for (device, command, index, label) in [
        (Hand::Keyboard, Command::Undo, 0, "U"),
        (Hand::Keyboard, Command::Hint, 1, "K"),
        (Hand::Gamepad, Command::Confirm, 0, "B"),
        (Hand::Gamepad, Command::Back, 0, "A"),
    ] {
        let socket = Socket {
            command,
            device,
            index,
        };
        assert_eq!(driver.resource::<Bindings>().label_in(socket), Some(label));
    }
}

#[test]
fn the_tutor_is_still_on() {
    let mut driver = opened();
    let players = [
        crate::tests::reversi::computer(tabuleiro_engine::Level::Easy),
        crate::play::Player::Person,
    ];
    driver.start("reversi", &players, "f5 d6 c3 f4 f6 d3 f3");
    driver.await_turn();
    driver.play_square(Hand::Mouse, crate::tests::squares::square("b2"));
    driver.until("the warning", |driver| driver.shows("Are you sure?"));
}

#[test]
fn saved_maps_and_the_draft_can_be_played() {
    let maps = read_json(&released("ef379b3/data/maps.json"));
    let draft = read_json(&released("ef379b3/data/map-draft.json"));
    for (labels, rows) in [
        (["Muralha", "Start"], &maps["maps"][1]["map"]),
        (["Praça", "Start"], &maps["maps"][0]["map"]),
        (["Map editor", "Play it"], &draft["draft"]),
    ] {
        let mut driver = opened();
        driver.resource_mut::<Choices>().setup = "mapello".parse().unwrap();
        driver.follow(&["New game", "Choose a map"]);
        driver.follow(&labels);
        if driver.offers("Start") {
            driver.follow(&["Start"]);
        }
        let setup = driver.session().game().setup().as_disc().unwrap();
        assert_eq!(setup.map().unwrap().to_string(), rows.as_str().unwrap());
    }
}
