//! Storage and files on the desktop.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{env, thread};

use tabuleiro_platform::files::Cause;
use tabuleiro_platform::{FileError, Store, StoreError, files};
use tempfile::{TempDir, tempdir};

fn on_disk() -> (TempDir, Store) {
    let dir = tempdir().unwrap();
    let store = Store::open(Some(dir.path().to_owned()));
    (dir, store)
}

#[test]
fn text_is_written_listed_and_removed() {
    let (_dir, disk) = on_disk();
    for store in [disk, Store::in_memory()] {
        assert_eq!(store.read("settings.json"), Ok(None));
        assert_eq!(store.keys("games"), Ok(vec![]));
        for key in ["games/b", "games/a", "games/old/c", "games2/d", "top"] {
            store.write(key, "old").unwrap();
        }
        store.clone().write("games/a", "ação").unwrap();
        assert_eq!(store.read("games/a").unwrap().unwrap(), "ação");
        assert_eq!(store.keys("games").unwrap(), ["games/a", "games/b"]);
        assert_eq!(store.keys("").unwrap(), ["top"]);
        store.remove("games/a").unwrap();
        store.remove("games/a").unwrap();
        assert_eq!(store.keys("games/").unwrap(), ["games/b"]);
    }
}

#[test]
fn setting_aside_overwrites_nothing() {
    let (_dir, disk) = on_disk();
    for store in [disk, Store::in_memory()] {
        let kept = ["first", "second"].map(|text| {
            store.write("games/a.json", text).unwrap();
            (store.set_aside("games/a.json").unwrap(), text)
        });
        for (key, text) in kept {
            assert_eq!(store.read(&key).unwrap().unwrap(), text);
        }
        assert_eq!(store.keys("games"), Ok(vec![]));
        assert!(store.set_aside("games/a.json").is_err());
        assert_eq!(store.keys("set-aside").unwrap().len(), 2);
    }
}

#[test]
fn a_file_that_is_not_text_is_reported_and_can_be_set_aside() {
    let (dir, store) = on_disk();
    fs::write(dir.path().join("a"), [0xff, 0xfe]).unwrap();
    assert_eq!(store.read("a"), Err(StoreError::NotText));
    let kept = store.set_aside("a").unwrap();
    assert_eq!(fs::read(dir.path().join(kept)).unwrap(), [0xff, 0xfe]);
}

#[test]
fn keys_are_plain_relative_names() {
    let store = Store::in_memory();
    for key in ["", "../a", "/a", "a//b", "a/..", "c:a", "a\\b", ".a"] {
        assert_eq!(store.write(key, ""), Err(StoreError::BadKey(key.into())));
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_an_error_at_use() {
    let (dir, store) = on_disk();
    store.write("file", "").unwrap();
    let blocked = Store::open(Some(dir.path().join("file")));
    assert_eq!(blocked.write("a", ""), Err(StoreError::NotAFolder));
}

#[test]
fn only_abandoned_temporary_files_are_swept() {
    let (dir, store) = on_disk();
    let [old, new] = [".saving-old", ".saving-new"].map(|name| dir.path().join(name));
    let long_ago = SystemTime::now() - std::time::Duration::from_secs(30 * 24 * 3600);
    File::create(&old).unwrap().set_modified(long_ago).unwrap();
    File::create(&new).unwrap();
    assert_eq!(store.keys(""), Ok(vec![]));
    assert_eq!((old.exists(), new.exists()), (false, true));
}

#[test]
fn a_file_that_cannot_be_opened_gives_the_cause() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("games.wtb");
    assert_eq!(files::read(&path).unwrap_err().cause, Cause::Missing);
    assert_eq!(files::read(dir.path()).unwrap_err().cause, Cause::Folder);
    fs::write(&path, "f5").unwrap();
    let name = "games.wtb".to_owned();
    assert_eq!(files::read(&path), Ok((name.clone(), b"f5".to_vec())));
    let file = File::create(&path).unwrap();
    file.set_len(files::MAX_BYTES + 1).unwrap();
    let cause = Cause::TooLarge;
    assert_eq!(files::read(&path), Err(FileError { name, cause }));
}

const SAVER_DIR: &str = "TABULEIRO_TEST_SAVER_DIR";

fn numbered_save(number: u64) -> String {
    format!("{number}\n").repeat(20_000)
}

fn saved_number(store: &Store) -> u64 {
    let text = store.read("games/a.json").unwrap().expect("a save");
    let number = text.lines().next().expect("a line").parse().unwrap();
    assert!(text == numbered_save(number), "save {number} is torn");
    number
}

/// The test starts itself again as the process that saves without end.
#[test]
fn being_killed_while_saving_loses_nothing() {
    if let Some(dir) = env::var_os(SAVER_DIR) {
        let store = Store::open(Some(dir.into()));
        for number in saved_number(&store) + 1.. {
            store.write("games/a.json", &numbered_save(number)).unwrap();
            eprintln!("{number}");
        }
    }
    let (dir, store) = on_disk();
    store.write("games/a.json", &numbered_save(0)).unwrap();
    for round in 0..200 {
        let mut saver = Command::new(env::current_exe().unwrap())
            .args(["being_killed_while_saving", "--nocapture"])
            .env(SAVER_DIR, dir.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut reports = BufReader::new(saver.stderr.take().unwrap()).lines();
        let first = reports.next().unwrap();
        thread::sleep(Duration::from_micros(round * 17));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let reported: u64 = reports.last().unwrap_or(first).unwrap().parse().unwrap();
        assert!(saved_number(&store) >= reported, "round {round}");
        assert_eq!(store.keys("games").unwrap(), ["games/a.json"]);
    }
}
