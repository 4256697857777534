//! What leaves through the Share page.

use std::sync::{Arc, Mutex};

use tabuleiro_platform::files::{Cause, FileError};
use tabuleiro_rules::formats;

use super::*;
use crate::base::Command;
use crate::features::dialogs::SaveDialog;
use crate::play::{Order, Orders};
use crate::tests::driver::Copied;
use crate::tests::squares::square;
use crate::ui::copying::Outlet;

/// All that was saved, with the file's name.
#[derive(Clone, Default)]
struct Outbox(Arc<Mutex<Vec<(String, String)>>>);

impl Outbox {
    /// Takes the place of the dialog.
    fn fitted_to(driver: &mut Driver) -> Outbox {
        let outbox = Outbox::default();
        let saved = outbox.clone();
        driver.resource_mut::<SaveDialog>().0 = Box::new(move |name, text| {
            saved
                .0
                .lock()
                .unwrap()
                .push((name.to_owned(), String::from_utf8(text).unwrap()));
            Box::pin(async { Ok(true) })
        });
        outbox
    }

    fn after(&self, driver: &mut Driver, label: &str) -> (String, String) {
        driver.await_answer(|driver| driver.choose(Hand::Mouse, label));
        let copied = driver.app.world_mut().remove_resource::<Copied>();
        copied.map_or_else(
            || self.0.lock().unwrap().pop().unwrap(),
            |it| (String::new(), it.0),
        )
    }
}

#[test]
fn copying_gives_the_line_on_the_board_and_every_file_reads_back() {
    let mut driver = Driver::playing("reversi", &[], "f5 d6");
    driver.give(Hand::Keyboard, Command::Undo);
    driver.settle();
    driver.play_square(Hand::Mouse, square("f6"));
    let outbox = Outbox::fitted_to(&mut driver);
    driver.choose_all(Hand::Mouse, &["Menu", "Share"]);
    assert!(!driver.offers("Match (.mat)"));
    assert_eq!(
        outbox.after(&mut driver, "Copy a link").1,
        "#v=1&game=reversi&moves=f5f6"
    );
    assert_eq!(outbox.after(&mut driver, "Copy the moves").1, "f5f6");
    assert!(
        outbox
            .after(&mut driver, "Copy with the side lines")
            .1
            .contains("1. f5 f6 (1... d6)")
    );
    for (label, extension) in [
        ("Transcript", "txt"),
        ("OBF", "obf"),
        ("GGF", "ggf"),
        ("PGN", "pgn"),
        ("Tabuleiro", "json"),
    ] {
        let (name, text) = outbox.after(&mut driver, label);
        assert!(
            name.starts_with("reversi-20") && name.ends_with(extension),
            "{name}"
        );
        let read = formats::read(text.as_bytes()).remove(0).unwrap();
        assert_eq!(
            read.game.position().as_disc().unwrap().to_obf(),
            driver.discs().to_obf()
        );
    }

    let full = FileError {
        name: "game.txt".into(),
        cause: Cause::Full,
    };
    driver.resource_mut::<SaveDialog>().0 =
        Box::new(move |_, _| Box::pin(std::future::ready(Err(full.clone()))));
    driver.await_answer(|driver| driver.choose(Hand::Mouse, "PGN"));
    driver.assert_told("game.txt could not be saved. The disk is full.");
}

#[test]
fn backgammon_leaves_with_its_seed_only_when_it_cannot_go_on() {
    let ended = "dice:31 8/5,6/5 double drop";
    for (moves, ply, is_revealed) in [
        ("dice:31 8/5,6/5", 2, false),
        (ended, 2, false),
        (ended, 4, true),
    ] {
        let mut driver = Driver::playing("backgammon", &[], moves);
        driver.resource_mut::<Orders>().give(Order::Browse(ply));
        let seed = driver
            .session()
            .record()
            .dice
            .as_ref()
            .unwrap()
            .seed()
            .unwrap();
        let outbox = Outbox::fitted_to(&mut driver);
        driver.choose_all(Hand::Mouse, &["Menu", "Share"]);
        for label in [
            "Copy a link",
            "Copy the moves",
            "Copy the position",
            "Transcript",
            "Match (.mat)",
            "Tabuleiro",
        ] {
            let (_, text) = outbox.after(&mut driver, label);
            let read = formats::read(text.as_bytes()).remove(0);
            let holds_seed = text.contains(&seed)
                || read.is_ok_and(|read| read.dice.is_some_and(|dice| dice.seed().is_some()));
            assert_eq!(
                holds_seed,
                is_revealed && matches!(label, "Copy a link" | "Tabuleiro"),
                "{label} after {moves}"
            );
        }
    }
}

#[test]
fn a_copy_that_fails_is_not_called_done_and_its_text_is_offered() {
    let mut driver = Driver::playing("reversi", &[], "f5 d6");
    driver.resource_mut::<Outlet>().send = |_, _| Some(false);
    for label in ["Menu", "Share", "Copy the moves"] {
        driver.choose(Hand::Mouse, label);
    }
    assert_eq!(driver.told(), [""; 0]);
    assert!(driver.offers("Copy this") && !driver.offers("Send with another app"));

    *driver.resource_mut::<Outlet>() = Outlet {
        send: |world, sent| {
            assert_eq!(sent.done, None, "it goes to the share sheet");
            world.insert_resource(Copied(sent.text.clone()));
            Some(true)
        },
        can_share: true,
        ..default()
    };
    driver.choose(Hand::Mouse, "Send with another app");
    assert_eq!(driver.resource::<Copied>().0, "f5d6");
    assert_eq!(driver.told(), [""; 0]);
}
