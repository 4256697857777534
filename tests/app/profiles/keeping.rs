//! Naming, deleting, exporting and importing profiles, and sharing them between windows.

use std::future::ready;
use std::sync::{Arc, Mutex};

use tabuleiro_engine::Level;
use tabuleiro_platform::Store;

use super::WIN;
use crate::features::dialogs::SaveDialog;
use crate::features::files::Haul;
use crate::features::files::open::OpenDialog;
use crate::features::profiles::roster::Roster;
use crate::features::profiles::transfer::export;
use crate::features::profiles::{Import, Profiles, is_profile};
use crate::play::name_in;
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;

impl Driver {
    fn press_all(&mut self, hand: Hand, labels: &[&str]) {
        labels.iter().for_each(|label| self.choose(hand, label));
    }

    /// From the main menu, and back to it.
    fn add_player(&mut self, name: &str) {
        self.press_all(Hand::Mouse, &["Players", "New player"]);
        self.fill_field("Name", name);
        self.press_all(Hand::Mouse, &["Save", "Close"]);
    }

    fn import_profile(&mut self, bytes: impl Into<Vec<u8>>) {
        let (name, bytes) = ("ana.json".to_owned(), bytes.into());
        self.app.world_mut().write_message(Import {
            name,
            text: tabuleiro_rules::formats::decode(&bytes),
        });
        self.frames(3);
    }
}

#[test]
fn a_gamepad_names_renames_and_deletes_a_player() {
    let store = Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    driver.press_all(
        Hand::Gamepad,
        &["Players", "New player", "Name", "Z", "é", "✓", "Save"],
    );
    driver.press_all(
        Hand::Gamepad,
        &["Rename", "Name", "s", "✓", "Save", "Delete", "Keep"],
    );
    driver.await_saving();
    assert_eq!(
        Driver::with_store(store.clone()).profile_names(),
        ["", "Zés"]
    );
    driver.press_all(Hand::Gamepad, &["Delete", "Delete"]);
    assert_eq!(driver.profile_names(), [""]);
    driver.press_all(Hand::Gamepad, &["Delete", "Delete"]);
    assert_eq!(
        driver.profile_names(),
        [""],
        "a new guest takes the last one's place"
    );
}

#[test]
fn a_game_stays_with_the_player_who_began_it() {
    let mut driver = Driver::new();
    driver.add_player("  Ana  ");
    driver.challenge("reversi", Level::Easy, "e6 f4");
    driver.press_all(Hand::Mouse, &["Menu", "Main menu"]);
    driver.add_player("Rui");
    driver.press_all(Hand::Mouse, &["Continue"]);
    assert_eq!(name_in(driver.session()).as_deref(), Some("Ana"));
    driver.feed("e3 f6 g5 d6 e7 f5 c5");
    driver.challenge("reversi", Level::Medium, WIN);

    let ranking = driver.resource::<Roster>().ranking("reversi");
    let ranking: Vec<_> = ranking
        .iter()
        .map(|(profile, tally)| (profile.name.as_str(), tally.points))
        .collect();
    assert_eq!(ranking, [("Rui", 50), ("Ana", 20)]);

    // Every page can be drawn in every state, and a name that is taken cannot be saved.
    driver.press_all(
        Hand::Mouse,
        &[
            "Menu",
            "Main menu",
            "Players",
            "Medals",
            "Backgammon",
            "Variants",
            "Close",
        ],
    );
    driver.press_all(Hand::Mouse, &["Rankings", "Acoso", "Close", "New player"]);
    driver.fill_field("Name", "ANA");
    driver.choose(Hand::Mouse, "Save");
    assert_eq!(driver.profile_names(), ["", "Ana", "Rui"]);
}

#[test]
fn two_windows_keep_each_others_results_and_count_a_shared_game_once() {
    let store = Store::in_memory();
    let mut first = Driver::with_store(store.clone());
    first.add_player("Ana");
    first.challenge("reversi", Level::Easy, "e6 f4 e3 f6 g5 d6 e7 f5");
    first.await_saving();
    let mut second = Driver::with_store(store.clone());
    second.choose(Hand::Mouse, "Continue");
    for driver in [&mut first, &mut second] {
        driver.feed("c5");
        driver.await_saving();
    }
    first.challenge("reversi", Level::Medium, WIN);
    second.challenge("reversi", Level::Hard, WIN);
    first.await_saving();
    second.await_saving();
    assert_eq!(
        Driver::with_store(store.clone()).profile("Ana").points(),
        170
    );

    // What one window deletes, the other does not bring back.
    first.press_all(
        Hand::Mouse,
        &["Menu", "Main menu", "Players", "Delete", "Delete"],
    );
    first.await_saving();
    second.challenge("reversi", Level::Easy, WIN);
    second.await_saving();
    assert_eq!(second.profile_names(), [""]);
}

#[test]
fn a_write_that_clashes_is_merged() {
    let store = Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    driver.add_player("Ana");
    driver.await_saving();
    let theirs = store.read("profiles.json").unwrap().unwrap();
    let theirs = theirs
        .replace(&driver.profile("Ana").id, "other")
        .replace("Ana", "Rui");

    // Another window writes between this one's reading and its writing.
    let world = driver.app.world_mut();
    let edit = world.register_system(|mut profiles: Profiles| {
        let id = profiles.current().id.clone();
        profiles.achieve(&id, |profile| {
            _ = profile.steps.insert("reversi/flank".into())
        });
    });
    world.run_system(edit).unwrap();
    store.write("profiles.json", &theirs).unwrap();
    driver.await_saving();
    driver.await_saving();
    let driver = Driver::with_store(store);
    assert_eq!(driver.profile_names(), ["", "Ana", "Rui"]);
    assert_eq!(driver.profile("Ana").steps.len(), 1);
}

#[test]
fn a_profile_moves_to_another_machine_and_replaces_nothing_there() {
    let mut home = Driver::new();
    home.add_player("Ana");
    home.challenge("reversi", Level::Hard, WIN);
    let (name, early) = export(home.profile("Ana"));
    assert_eq!(name, "tabuleiro-profile-Ana.json");
    home.challenge("reversi", Level::Easy, WIN);
    let (_, late) = export(home.profile("Ana"));

    let mut away = Driver::new();
    away.add_player("Ana");
    away.import_profile(format!("\u{feff}{early}"));
    away.assert_told("so this one is now Ana (2)");
    away.challenge("reversi", Level::Medium, WIN);
    away.import_profile(late.clone());
    away.assert_told("Games added: 1");
    away.import_profile(early);
    assert_eq!(
        ["Ana", "Ana (2)"].map(|name| away.profile(name).points()),
        [0, 170]
    );

    // An export also brings back a profile that was deleted.
    home.press_all(
        Hand::Mouse,
        &["Menu", "Main menu", "Players", "Delete", "Delete"],
    );
    home.import_profile(late);
    home.challenge("reversi", Level::Easy, WIN);
    assert_eq!(home.profile("Ana").points(), 140);
}

#[test]
fn the_buttons_export_and_import_through_the_dialogs() {
    let mut driver = Driver::new();
    driver.import_profile(FIRST_RELEASE);
    let disk = Arc::new(Mutex::new(Vec::new()));
    let (written, read) = (disk.clone(), disk);

    driver.resource_mut::<SaveDialog>().0 = Box::new(move |name, text| {
        written.lock().unwrap().push(Ok((name.to_owned(), text)));
        Box::pin(ready(Ok(true)))
    });
    driver.resource_mut::<OpenDialog>().0 =
        Box::new(move || Box::pin(Haul::of_picked(read.lock().unwrap().clone())));
    driver.press_all(Hand::Mouse, &["Players", "Export", "Delete", "Delete"]);
    assert_eq!(driver.profile_names(), [""]);
    driver.choose(Hand::Mouse, "Import");
    driver.until("the import", |driver| driver.profile_names().len() == 2);
    assert_eq!(driver.profile("Ana").points(), 90);
    driver.assert_told("The profile has been exported");
}

/// A profile as the first release exports it.
const FIRST_RELEASE: &str = r#"{"format":"tabuleiro-profile","version":1,"id":"5f0c","name":"Ana",
"edited":1700000000,"steps":["reversi/flank"],"games":{"1700000100-7-1":{"game":"reversi",
"at":1700000900,"level":"hard","result":"win","helps":1,"feats":{"discs":50,"corners":3}}}}"#;

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let mut driver = Driver::new();
    let spoilt = |from, to| FIRST_RELEASE.replace(from, to).into_bytes();
    for (bytes, cause) in [
        (
            FIRST_RELEASE[..100].into(),
            "ana.json is damaged, and was not imported. It breaks off",
        ),
        (spoilt("edited", "made"), "The field “edited” is missing."),
        (spoilt("\"version\":1", "\"version\":2"), "newer version"),
        (spoilt("hard", "brutal"), "The fault is at “brutal”."),
        (spoilt("\"helps\":1", "\"helps\":-1"), "damaged"),
        (spoilt("Ana", "Ana Maria de Albuquerque"), "longer than 20"),
        (spoilt("5f0c", ""), "no valid id"),
    ] {
        driver.import_profile(bytes);
        assert!(
            driver.told().last().unwrap().contains(cause),
            "{:?}",
            driver.told().last()
        );
        assert_eq!(driver.profile_names(), [""]);
    }
    driver.import_profile(FIRST_RELEASE);
    assert_eq!(driver.profile("Ana").points(), 90);
    assert_eq!(
        driver.medals_won("Ana"),
        ["first-win", "landslide", "medium"]
    );
}

#[test]
fn only_its_format_makes_a_file_a_profile() {
    assert!(is_profile(&FIRST_RELEASE.replace(':', " : ")));
    let save = r#"{"format":"tabuleiro-save","notes":{"player":{"name":"tabuleiro-profile"}}}"#;
    assert!(!is_profile(save));
}
