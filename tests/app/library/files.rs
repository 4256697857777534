//! Opening files by drop, dialog and paste.

use std::fs;
use std::path::{Path, PathBuf};

use tabuleiro_engine::Level;

use super::*;
use crate::base::Language;
use crate::features::files::Haul;
use crate::features::files::file_list::Place;
use crate::features::files::open::{OpenDialog, Opening};
use crate::features::game_list::Chosen;
use crate::play::Purpose;
use crate::tests::driver::strict_words;
use crate::tests::reversi::computer;
use crate::ui::Focus;

fn drop_file(driver: &mut Driver, path_buf: PathBuf) {
    let window = driver.window;
    driver.await_answer(|driver| driver.send(FileDragAndDrop::DroppedFile { window, path_buf }));
    driver.await_list::<Place>();
}

fn write(folder: &Path, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    fs::write(folder.join(name), content).unwrap();
    folder.join(name)
}

fn faults(driver: &Driver, language: Language) -> Vec<String> {
    let (rows, words) = (
        driver.resource::<Listing<Place>>().rows(),
        strict_words(language),
    );
    rows.iter()
        .filter_map(|row| row.summary.fault())
        .map(|fault| words.say(fault))
        .collect()
}

/// A base of two games, f5 d6 and f5 f6, in which the two players swap colours; and their names.
fn wthor() -> [Vec<u8>; 2] {
    let padded = |bytes: &[u8], length| [bytes, &vec![0; length - bytes.len()]].concat();
    let header = padded(&[20, 26, 1, 2, 2, 0, 0, 0, 0, 0, 0xea, 0x07, 8], 16);
    let games = [
        [0, 0, 0, 0, 1, 0, 32, 32, 56, 64],
        [0, 0, 1, 0, 0, 0, 32, 32, 56, 66],
    ];
    let names = [
        padded(&[20, 26, 1, 2], 16),
        padded(b"Jo\xe3o", 20),
        padded(b"Ana", 20),
    ];
    [
        [header, games.map(|game| padded(&game, 68)).concat()].concat(),
        names.concat(),
    ]
}

#[test]
fn a_file_of_many_games_is_listed_with_its_faulty_one() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    drop_file(
        &mut driver,
        write(
            folder.path(),
            "games.txt",
            "\u{feff}Club night\r\nF5D6C3\r\nf5 f5\r\nc4e3\r\n",
        ),
    );
    assert_eq!(driver.listed(), ["Game 1", "Game 2, line 3", "Game 3"]);
    assert_eq!(
        faults(&driver, Language::ENGLISH),
        ["Move 2 (f5) is illegal. That square is taken."]
    );
    assert!(
        faults(&driver, Language::of("pt").unwrap())[0].starts_with("O lance 2 (f5) é ilegal. ")
    );
    driver.open_row(Hand::Mouse, "Game 2, line 3");
    driver.choose(Hand::Mouse, "Close");
    driver.open_row(Hand::Mouse, "Game 3");
    assert_eq!(
        (driver.moves().as_str(), driver.purpose()),
        ("c4 e3", Purpose::Analysis)
    );
    driver.choose(Hand::Keyboard, "Games");
    driver.open_row(Hand::Keyboard, "Game 1");
    assert_eq!(driver.moves(), "f5 d6 c3");
}

#[test]
fn wthor_names_come_from_beside_the_file_or_are_picked_with_it() {
    let (mut driver, folder, [base, names]) =
        (Driver::new(), tempfile::tempdir().unwrap(), wthor());
    let path = write(folder.path(), "2026.wtb", &base);
    drop_file(&mut driver, path.clone());
    assert_eq!(driver.listed(), ["Game 1", "Game 2"]);
    driver.choose(Hand::Mouse, "Close");
    write(folder.path(), "Wthor.Jou", &names);
    drop_file(&mut driver, path);
    assert_eq!(driver.listed(), ["João – Ana", "Ana – João"]);
    driver.choose(Hand::Mouse, "Close");

    let picked = vec![
        Ok(("WTHOR.JOU".to_owned(), names)),
        Ok(("2026.wtb".to_owned(), base)),
    ];
    driver.resource_mut::<OpenDialog>().0 =
        Box::new(move || Box::pin(Haul::of_picked(picked.clone())));
    driver.open_library(Hand::Gamepad);
    driver.await_answer(|driver| driver.choose(Hand::Gamepad, "Open a file"));
    driver.await_list::<Place>();
    driver.open_row(Hand::Gamepad, "Ana – João");
    assert_eq!(driver.moves(), "f5 f6");
    assert_eq!(
        driver.session().record().details.players[1].as_deref(),
        Some("João")
    );
}

#[test]
fn names_are_found_without_their_accents() {
    let mut driver = Driver::new();
    driver.paste_game("[Black \"João\"]\n[White \"Ana\"]\n\n1. f5 *\n\n[Black \"Rui\"]\n[White \"Ana\"]\n\n1. c4 *");
    driver.await_list::<Place>();
    driver.choose_all(
        Hand::Gamepad,
        &["Filter", "Player or event", "J", "o", "a", "Show 1"],
    );
    assert_eq!(driver.listed(), ["João – Ana"]);
}

#[test]
fn what_cannot_be_opened_says_why_and_changes_nothing() {
    let (mut driver, folder) = (
        Driver::playing("reversi", &[], "f5"),
        tempfile::tempdir().unwrap(),
    );
    let huge = folder.path().join("huge.txt");
    fs::File::create(&huge).unwrap().set_len(65 << 20).unwrap();
    let files = [
        (huge, "huge.txt cannot be opened. It is larger than 64 MB."),
        (
            folder.path().join("gone.txt"),
            "gone.txt cannot be opened. There is no such file",
        ),
        (folder.path().to_owned(), "It is a folder"),
        (write(folder.path(), "empty.txt", ""), "It holds no game."),
        (
            write(folder.path(), "photo.png", b"\x89PNG\r\n\x1a\n\0\0"),
            "in no format",
        ),
        (write(folder.path(), "WTHOR.JOU", &wthor()[1]), "only names"),
    ];
    for (path, reason) in files {
        drop_file(&mut driver, path);
        driver.assert_told(reason);
    }
    let texts = [
        (
            "Dear Ana, see you on Friday",
            "holds no game, position or link",
        ),
        ("f5 d6 zz", "Move 3 cannot be read."),
        (
            "#v=1&game=reversi&moves=f5f5",
            "This link is broken: Move 2 (f5) is illegal.",
        ),
        ("#v=1&game=chess", "does not play “chess”"),
        ("#v=9&game=reversi", "newer version"),
        (
            "XGID=-P------------------------:0:0:1:00:0:0:0:0:10",
            "16 checkers",
        ),
    ];
    for (text, reason) in texts {
        driver.paste_game(text);
        driver.assert_told(reason);
    }
    assert_eq!(
        (driver.moves().as_str(), driver.purpose()),
        ("f5", Purpose::Play)
    );
}

#[test]
fn damaged_games_are_explained_in_the_players_language() {
    let record =
        |rest| format!(r#"{{"format":"tabuleiro-game","version":1,"game":"reversi"{rest}}}"#);
    let cases = [
        (record(""), "Falta o campo “moves”."),
        (record(","), "A linha 2 não é JSON válido."),
        (record(r#","moves":[],"ply":3"#), "O erro está em “ply”."),
        (record(r#","moves":"f5""#), "O erro está em “f5”."),
        (record(r#","moves":null"#), "um valor do tipo errado."),
        (record(r#","moves":[],"map":"-/-""#), "Um mapa tem 10"),
        (
            record(r#","moves":[],"map":"octagon""#),
            "não pode começar desse mapa ou dessa posição.",
        ),
        (
            r#"{"game":"campana+blue+pairs"}"#.into(),
            "não podem ser combinadas.",
        ),
        (
            r#"{"game":"backgammon+match-3+jacoby"}"#.into(),
            "não valem em matches.",
        ),
        (
            r#"{"game":"#.into(),
            "O registro da partida está incompleto.",
        ),
    ];
    let mut driver = Driver::new();
    driver.paste_game(&cases.each_ref().map(|(text, _)| text.as_str()).join("\n"));
    driver.await_list::<Place>();
    let faults = faults(&driver, Language::of("pt").unwrap());
    assert_eq!(faults.len(), cases.len());
    for (fault, (_, reason)) in faults.iter().zip(cases) {
        assert!(fault.contains(reason), "{fault}");
    }
}

#[test]
fn files_that_are_picked_together_share_the_limit_and_the_rest_still_open() {
    let file = |name: &str, bytes| Ok((name.to_owned(), bytes));
    let most = tabuleiro_platform::files::MAX_BYTES as usize;
    let picked = vec![
        file("a.txt", b"f5d6".into()),
        file("b.txt", vec![0; most]),
        file("c.txt", b"c4e3".into()),
    ];
    let mut driver = Driver::new();
    driver.await_answer(|driver| {
        driver
            .resource_mut::<Opening>()
            .receive(bevy::tasks::block_on(Haul::of_picked(picked)))
    });
    driver.await_list::<Place>();
    driver.assert_told("b.txt cannot be opened. It is larger");
    assert!(driver.offers("a.txt") && driver.offers("c.txt"));
}

#[test]
fn one_of_our_unfinished_saves_goes_on_as_a_copy() {
    let mut driver = Driver::playing("reversi", &[], "f5 d6");
    let original = driver.session().clone();
    driver.paste_game(&original.to_json());
    assert_eq!(
        (driver.session().game(), driver.purpose()),
        (original.game(), Purpose::Play)
    );
    assert!(driver.session().id != original.id && driver.is_borrowed());
}

#[test]
#[ignore = "needs TABULEIRO_TEST_DATA"]
fn shared_data_samples_all_open_on_screen() {
    let public = PathBuf::from(std::env::var("TABULEIRO_TEST_DATA").unwrap()).join("public");
    let mut driver = Driver::new();
    let samples = ["reversi", "backgammon"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(public.join(folder)).unwrap());
    for path in samples
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.file_stem().unwrap() != "WTHOR")
    {
        let before = driver.session().id;
        drop_file(&mut driver, path.clone());
        if driver.session().id == before {
            assert!(
                driver.resource::<Focus>().has_page(),
                "{path:?}: {:?}",
                driver.told()
            );
            let translated = [
                Language::ENGLISH,
                Language::of("pt").unwrap(),
                Language::of("es").unwrap(),
            ]
            .map(|language| faults(&driver, language));
            assert!(
                translated[0]
                    .iter()
                    .zip(&translated[1])
                    .all(|(english, other)| english != other)
            );
            let rows = driver.resource::<Listing<Place>>().rows();
            let sound = rows
                .iter()
                .find(|row| row.summary.fault().is_none())
                .unwrap()
                .key;
            println!("{path:?}: {} rows, {:?}", rows.len(), translated[0]);
            driver.await_answer(|driver| _ = driver.app.world_mut().write_message(Chosen(sound)));
        }
        assert_eq!(driver.purpose(), Purpose::Analysis, "{path:?}");
    }
}

#[test]
fn a_dropped_profile_is_imported_and_its_name_goes_with_its_games() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    let profile = r#"{"format":"tabuleiro-profile","version":1,"id":"1","name":"Inês","edited":1}"#;
    drop_file(
        &mut driver,
        write(folder.path(), "player.json", utf16(profile)),
    );
    driver.assert_told("Inês");
    driver.choose_all(Hand::Mouse, &["Players", "Inês"]);
    driver.start("reversi", &[Player::Person, computer(Level::Easy)], "");
    driver.choose_all(Hand::Mouse, &["Menu", "Main menu"]);
    driver.open_library(Hand::Mouse);
    assert_eq!(driver.listed(), ["Inês – Computer (Easy)"]);
}
