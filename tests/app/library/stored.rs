//! Listing, filtering, continuing and deleting stored games.

use tabuleiro_engine::Level;

use super::*;
use crate::play::Purpose;
use crate::tests::reversi::computer;
use crate::tests::squares::square;

const WON: &str = "You – Computer (Easy)";
const LOST: &str = "Computer (Hard) – You";
const BETWEEN_PEOPLE: &str = "Player 1 – Player 2";

fn three_games() -> Store {
    let store = Store::in_memory();
    keep(
        &store,
        9,
        &[Player::Person, computer(Level::Easy)],
        game("reversi", WIPEOUT),
    );
    keep(
        &store,
        10,
        &[computer(Level::Hard), Player::Person],
        game("reversi", WIPEOUT),
    );
    keep(&store, 11, &[], game("desdemona", "f5"));
    store
}

#[test]
fn games_are_listed_newest_first_and_filtered() {
    let mut driver = Driver::with_store(three_games());
    assert!(
        driver.resource::<Listing<u64>>().rows().is_empty(),
        "the start reads no games"
    );
    driver.open_library(Hand::Mouse);
    assert_eq!(driver.listed(), [BETWEEN_PEOPLE, LOST, WON]);
    let cases: [(Hand, &[&str], &[&str]); 4] = [
        (Hand::Mouse, &["Reversi", "Show 2"], &[LOST, WON]),
        (Hand::Gamepad, &["Won", "Show 1"], &[WON]),
        (Hand::Keyboard, &["Clear", "Hard", "Show 1"], &[LOST]),
        (
            Hand::Touch,
            &["Clear", "Unfinished", "Show 1"],
            &[BETWEEN_PEOPLE],
        ),
    ];
    for (hand, choices, expected) in cases {
        driver.choose(hand, "Filter");
        driver.choose_all(hand, choices);
        assert_eq!(driver.listed(), expected);
    }
}

#[test]
fn an_old_unfinished_game_goes_on_as_itself_and_the_list_follows() {
    let store = Store::in_memory();
    keep(
        &store,
        5,
        &[],
        game("reversi", WIPEOUT.strip_suffix("f4").unwrap()),
    );
    let mut driver = Driver::with_store(store.clone());
    driver.open_library(Hand::Gamepad);
    driver.choose_all(Hand::Gamepad, &[BETWEEN_PEOPLE, "Continue"]);
    driver.settle();
    driver.play_square(Hand::Gamepad, square("f4"));
    driver.await_saving();
    assert_eq!(store.keys("games").unwrap(), ["games/5.json"]);
    assert!(
        store
            .read("games/5.json")
            .unwrap()
            .unwrap()
            .contains("\"f4\"")
            && !driver.is_borrowed()
    );

    driver.choose_all(Hand::Mouse, &["Menu", "Main menu"]);
    driver.open_library(Hand::Mouse);
    driver.choose(Hand::Mouse, "Filter");
    assert!(driver.offers("Player 1 won") && !driver.offers("Unfinished"));
}

#[test]
fn a_game_is_deleted_only_after_confirmation_and_stays_deleted() {
    let store = Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    driver.start("reversi", &[], "f5");
    driver.choose_all(Hand::Mouse, &["Menu", "Main menu"]);
    driver.open_library(Hand::Keyboard);
    driver.choose_all(Hand::Keyboard, &[BETWEEN_PEOPLE, "Delete", "Keep it"]);
    driver.await_saving();
    assert_eq!(store.keys("games").unwrap().len(), 1);
    driver.choose_all(Hand::Keyboard, &["Delete", "Delete"]);
    driver.await_saving();
    assert!(store.keys("games").unwrap().is_empty() && driver.listed().is_empty());
    driver.choose(Hand::Mouse, "Close");
    assert!(!driver.offers("Continue"));
    assert_eq!(driver.purpose(), Purpose::Backdrop);
}

#[test]
fn browsing_leaves_damaged_and_newer_files_as_they_are() {
    let store = three_games();
    let newer =
        store
            .read("games/9.json")
            .unwrap()
            .unwrap()
            .replacen("\"version\":1", "\"version\":9", 1);
    let spoilt = [("games/12.json", "{\"format\":"), ("games/13.json", &newer)];
    spoilt
        .iter()
        .for_each(|(key, text)| store.write(key, text).unwrap());
    let mut driver = Driver::with_store(store.clone());
    driver.open_library(Hand::Mouse);
    assert_eq!(driver.listed().len(), 3);
    for (key, text) in spoilt {
        driver.choose(Hand::Mouse, key);
        driver.await_saving();
        assert_eq!(store.read(key).unwrap().unwrap(), text);
    }
    driver.assert_told("left as it is");
}

#[test]
fn every_page_of_a_long_list_can_be_reached() {
    let store = Store::in_memory();
    keep(
        &store,
        1,
        &[Player::Person, computer(Level::Easy)],
        game("reversi", "f5"),
    );
    (2..=2_500).for_each(|id| keep(&store, id, &[], game("reversi", "f5")));
    let mut driver = Driver::with_store(store);
    driver.open_library(Hand::Gamepad);
    assert_eq!(driver.resource::<Listing<u64>>().rows().len(), 2_500);
    driver.choose(Hand::Gamepad, "Last page");
    assert_eq!(driver.listed().last().unwrap(), WON);
    driver.choose(Hand::Gamepad, "Previous page");
    assert_eq!(driver.listed(), [BETWEEN_PEOPLE; 7]);
}

#[test]
fn files_that_an_editor_has_saved_again_open_whole_and_are_written_on() {
    let editors: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{text}\r\n").into(),
        utf16,
        |text| text.chars().map(|c| u8::try_from(c).unwrap()).collect(),
    ];
    for save in editors {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(Some(folder.path().to_owned()));
        keep(&store, 5, &[], game("reversi", "f5"));
        let latest = r#"{"format":"tabuleiro-latest","version":1,"game":5}"#;
        let players = r#"{"format":"tabuleiro-profiles","version":1,"profiles":[{"id":"1","name":"Inês","edited":1}]}"#;
        for (key, text) in [
            (
                "games/5.json",
                &*store.read("games/5.json").unwrap().unwrap(),
            ),
            ("latest.json", latest),
            ("profiles.json", players),
        ] {
            std::fs::write(folder.path().join(key), save(text)).unwrap();
        }
        let mut driver = Driver::with_store(store.clone());
        assert_eq!(driver.profile_names(), ["Inês"]);
        driver.choose(Hand::Mouse, "Continue");
        driver.settle();
        driver.play_square(Hand::Mouse, square("d6"));
        driver.await_saving();
        assert!(
            store
                .read("games/5.json")
                .unwrap()
                .unwrap()
                .contains("\"d6\"")
        );
        assert!(driver.told().is_empty(), "{:?}", driver.told());
    }
}

#[test]
fn a_slip_in_a_file_that_was_edited_by_hand_is_named() {
    let store = Store::in_memory();
    let maps = "{\"format\": \"tabuleiro-maps\",\n\"version\": 1,\n\"maps\": [],}";
    store.write("maps.json", maps).unwrap();
    Driver::with_store(store)
        .assert_told("Line 3 is not valid JSON. It is kept as set-aside/1-maps.json");
}
