//! Autosave, and what happens when the files are not as they should be.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tabuleiro_engine::Level;
use tabuleiro_platform::Store;

use super::driver::{Driver, new_session};
use super::hands::Hand;
use super::reversi::computer;
use super::squares::square;
use crate::base::{Settings, Stored};
use crate::play::{Player, Purpose, Session};
use crate::shell::new_game::{Choices, Starter};

/// Every file under a folder, with its content.
fn files_in(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| match path.is_dir() {
        true => files_in(&path),
        false => vec![(path.clone(), fs::read(path).unwrap())],
    };
    let mut files: Vec<_> = paths.flat_map(within).collect();
    files.sort();
    files
}

/// Plays two moves, and leaves without any of the courtesies of quitting.
fn play_and_be_killed(folder: &Path) -> PathBuf {
    let mut driver = Driver::in_folder(folder);
    driver.start("reversi", &[], "f5");
    driver.play_square(Hand::Mouse, square("d6"));
    driver.choose(Hand::Mouse, "Top");
    driver.await_saving();
    let file = folder.join(Session::key(driver.session().id));
    std::mem::forget(driver);
    file
}

#[test]
fn continue_resumes_after_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    play_and_be_killed(folder.path());
    let mut driver = Driver::in_folder(folder.path());
    driver.choose(Hand::Gamepad, "Continue");
    driver.play_square(Hand::Gamepad, square("c3"));
    assert_eq!(driver.moves(), "f5 d6 c3");
    assert!(driver.resource::<Settings>().top_view);
    driver.assert_discs_match_rules();
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_with_a_message() {
    let spoilers: [(&str, fn(String) -> Vec<u8>); 6] = [
        ("damaged", |text| text[..text.len() / 2].into()),
        ("damaged", |_| Vec::new()),
        ("damaged", |_| vec![0xff, 0xfe, 0x80]),
        ("damaged", |text| text.replace("\"d6\"", "\"a1\"").into()),
        ("newer version", |text| {
            text.replace("save\",\"version\":1", "save\",\"version\":99")
                .into()
        }),
        ("newer version", |text| {
            text.replace("game\",\"version\":1", "game\",\"version\":99")
                .into()
        }),
    ];
    for (message, spoil) in spoilers {
        let folder = tempfile::tempdir().unwrap();
        let file = play_and_be_killed(folder.path());
        let spoilt = spoil(fs::read_to_string(&file).unwrap());
        fs::write(&file, &spoilt).unwrap();

        let mut driver = Driver::in_folder(folder.path());
        driver.assert_told(message);
        assert!(!driver.offers("Continue"));
        driver.start("reversi", &[], "c4");
        driver.await_saving();
        assert!(
            files_in(folder.path())
                .iter()
                .any(|(_, bytes)| *bytes == spoilt)
        );
    }
}

#[test]
fn newer_settings_are_kept_when_others_are_saved() {
    let (folder, newer) = (
        tempfile::tempdir().unwrap(),
        r#"{"format":"tabuleiro-settings","version":99}"#,
    );
    fs::write(folder.path().join("settings.json"), newer).unwrap();
    play_and_be_killed(folder.path());
    assert!(
        files_in(folder.path())
            .iter()
            .any(|(_, bytes)| bytes == newer.as_bytes())
    );
    assert!(
        Driver::in_folder(folder.path())
            .resource::<Settings>()
            .top_view
    );
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_message_and_play_goes_on() {
    // A file in the folder's place stops even an administrator.
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut driver = Driver::in_folder(file.path());
    driver.start("reversi", &[], "");
    for name in ["f5", "d6"] {
        driver.play_square(Hand::Mouse, square(name));
        driver.await_saving();
    }
    assert_eq!(
        driver
            .told()
            .iter()
            .filter(|text| text.contains("Nothing can be saved"))
            .count(),
        1
    );
    for label in ["Menu", "Main menu", "Continue"] {
        driver.choose(Hand::Mouse, label);
    }
    assert_eq!(driver.moves(), "f5 d6");
}

#[test]
fn two_windows_on_one_game_keep_both_continuations() {
    let folder = tempfile::tempdir().unwrap();
    let file = play_and_be_killed(folder.path());
    let mut windows = [
        (Driver::in_folder(folder.path()), "c3"),
        (Driver::in_folder(folder.path()), "c5"),
    ];
    for (driver, name) in &mut windows {
        driver.choose(Hand::Keyboard, "Continue");
        driver.play_square(Hand::Keyboard, square(name));
        driver.await_saving();
        driver.await_saving();
    }
    windows[1].0.assert_told("another window");
    let saved = files_in(file.parent().unwrap());
    for moves in [r#"["f5","d6","c3"]"#, r#"["f5","d6","c5"]"#] {
        assert!(
            saved
                .iter()
                .any(|(_, bytes)| String::from_utf8_lossy(bytes).contains(moves)),
            "{moves} is lost"
        );
    }
}

#[test]
fn looking_at_another_game_shelves_the_unfinished_one() {
    let folder = tempfile::tempdir().unwrap();
    let games = play_and_be_killed(folder.path())
        .parent()
        .unwrap()
        .to_owned();
    let before = files_in(&games);
    let mut driver = Driver::in_folder(folder.path());
    driver.show(
        new_session(Default::default(), Vec::new()),
        Purpose::Analysis,
    );
    driver.frames(10);
    driver.play_square(Hand::Mouse, square("c4"));
    driver.await_saving();
    assert_eq!((driver.moves().as_str(), files_in(&games)), ("c4", before));
    for label in ["Menu", "Main menu", "Continue"] {
        driver.choose(Hand::Mouse, label);
    }
    assert_eq!(driver.moves(), "f5 d6");
}

/// These files were written by the first release, and must open in every later one.
#[test]
fn version_1_files_open_whole() {
    let store = tabuleiro_platform::Store::in_memory();
    let files = [
        (
            "latest.json",
            r#"{"format":"tabuleiro-latest","version":1,"game":7}"#,
        ),
        (
            "settings.json",
            r#"{"format":"tabuleiro-settings","version":1,"language":"en","volume":30,"show_legal_moves":false}"#,
        ),
        (
            "new-game.json",
            r#"{"format":"tabuleiro-new-game","version":1,"setup":{"game":"reversi"},"against_computer":true,"opponent":{"level":"hard"},"starter":"alternate"}"#,
        ),
        (
            "games/7.json",
            r#"{"format":"tabuleiro-save","version":1,"id":7,"started":1,"players":["person",{"computer":{"level":"medium"}}],"seed":5,"undos":2,"hints":1,
            "record":{"format":"tabuleiro-game","version":1,"game":"reversi","moves":["f5","d6"]}}"#,
        ),
    ];
    files
        .iter()
        .for_each(|(key, text)| store.write(key, text).unwrap());
    let mut driver = Driver::with_store(store);
    driver.choose(Hand::Mouse, "Continue");
    let (session, settings, choices) = (
        driver.session(),
        driver.resource::<Settings>(),
        driver.resource::<Choices>(),
    );
    assert_eq!(
        (driver.moves().as_str(), session.undos, session.hints),
        ("f5 d6", 2, 1)
    );
    assert_eq!(session.players, [Player::Person, computer(Level::Medium)]);
    assert_eq!((settings.volume, settings.show_legal_moves), (30, false));
    assert_eq!(
        (choices.opponent.level, choices.starter),
        (Level::Hard, Starter::Alternate)
    );
}

#[test]
fn a_note_that_cannot_be_read_is_reported_and_kept() {
    let store = Store::in_memory();
    let session = new_session(
        Default::default(),
        vec![Player::Person, computer(Level::Easy)],
    );
    let (key, mut file) = (Session::key(session.id), json!(session));
    file["notes"] = json!({"clocks": {"control": "hourglass"}, "player": 7, "later": [1]});
    (file["format"], file["version"]) = (json!(Session::FORMAT), json!(1));
    store.write(&key, &file.to_string()).unwrap();
    let latest = json!({"format": "tabuleiro-latest", "version": 1, "game": session.id});
    store.write("latest.json", &latest.to_string()).unwrap();

    let mut driver = Driver::with_store(store.clone());
    driver.choose(Hand::Mouse, "Continue");
    driver.play_square(Hand::Mouse, square("f5"));
    driver.await_turn();
    driver.await_saving();
    let reports = driver
        .told()
        .iter()
        .filter(|it| it.contains("cannot be read"));
    assert_eq!(reports.count(), 2, "{:?}", driver.told());
    driver.assert_told("“clocks”");
    driver.assert_told("“player”");

    let saved: Value = serde_json::from_slice(&store.read_bytes(&key).unwrap().unwrap()).unwrap();
    let (before, after) = (&file["notes"], &saved["notes"]);
    assert_eq!(saved["record"]["moves"][0], "f5");
    assert_eq!(
        (&after["clocks"], &after["later"]),
        (&before["clocks"], &before["later"])
    );
    assert_eq!(after["player-unread"], before["player"]);
    assert!(
        after["player"]["profile"].is_string(),
        "the game is signed anew"
    );
}
