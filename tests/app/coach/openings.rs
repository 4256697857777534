//! The opening explorer, its bases, and drills.

use bevy::prelude::*;
use tabuleiro_platform::Store;
use tabuleiro_rules::Rules;

use super::{HANDS, as_second};
use crate::features::coach::puzzles::Books;
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;

/// Black wins 13–0. Its second move is in the diagonal opening.
const WIPEOUT: &str = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

impl Driver {
    #[track_caller]
    fn await_offer(&mut self, label: &str) {
        self.until(label, |driver| driver.offers(label));
    }

    fn explore(&mut self, hand: Hand, moves: &[&str]) {
        self.choose_all(hand, &["Study", "Opening explorer"]);
        for square in moves {
            self.await_values();
            self.await_offer(square);
            self.choose(hand, square);
        }
        self.await_values();
    }
}

/// A store in which a base of 1,500 games has been opened, and the player has lost one as White.
fn with_base() -> Store {
    let (store, folder) = (Store::in_memory(), tempfile::tempdir().unwrap());
    let mut driver = Driver::with_store(store.clone());
    driver.start("reversi", &as_second(), WIPEOUT);
    let path_buf = folder.path().join("club.txt");
    std::fs::write(
        &path_buf,
        format!("{WIPEOUT}\nf5d6c3\nc4e3f6\n").repeat(500),
    )
    .unwrap();
    for _ in 0..2 {
        let (window, path_buf) = (driver.window, path_buf.clone());
        driver.send(FileDragAndDrop::DroppedFile { window, path_buf });
        driver.until("the base to be kept", |_| {
            store.keys("bases").unwrap().len() == 2
        });
    }
    driver.await_saving();
    store
}

#[test]
fn the_explorer_counts_kept_bases_and_own_games_in_any_orientation() {
    let store = with_base();
    for hand in HANDS {
        store.remove("desk.json").unwrap();
        let mut driver = Driver::with_store(store.clone());
        driver.explore(hand, &["e6"]);
        driver.await_offer("Games with f4: Bases 1000");
        let diagonal = "Games with f6: Bases 500 · 0%    Mine 1 · 0%";
        driver.await_offer(diagonal);
        driver.choose(hand, diagonal);
        driver.await_offer("Game 1");
        driver.choose(hand, "Game 1");
        driver.frames(5);
        assert_eq!(
            (
                driver.moves().as_str(),
                driver.session().game().line().len()
            ),
            ("d3", 9)
        );
    }
}

#[test]
fn the_explorer_outlasts_a_restart_and_a_base_can_be_removed() {
    let store = with_base();
    let mut driver = Driver::with_store(store.clone());
    driver.explore(Hand::Mouse, &["f5"]);
    driver.await_saving();

    let mut driver = Driver::with_store(store.clone());
    driver.await_offer("Games with d6: Bases 1000");
    driver.choose_all(Hand::Mouse, &["Bases", "club.txt", "Remove", "Close"]);
    driver.await_offer("Games with f6: Mine 1 · 0%");
    driver.await_saving();
    assert!(store.keys("bases").unwrap().is_empty());
}

#[test]
fn a_marked_line_comes_back_move_by_move_until_it_is_unmarked() {
    let mut driver = Driver::new();
    driver.explore(Hand::Touch, &["f5", "f6", "e6", "f4"]);
    let toggle = ["Drill this line", "As White: 2 moves"];
    for count in [2, 0, 2] {
        driver.choose_all(Hand::Gamepad, &toggle);
        driver.choose(Hand::Mouse, "Close");
        assert_eq!(driver.resource::<Books>().current().due(0), count);
    }
    driver.choose_all(
        Hand::Mouse,
        &["Menu", "Main menu", "Puzzles", "Find the better move"],
    );
    let first = driver.await_puzzle(None);
    driver.try_move(Hand::Mouse, "f6".parse().unwrap());
    driver.assert_card(&["Right!", "Your line goes on with f6."]);
    driver.choose(Hand::Mouse, "Next puzzle");
    driver.await_puzzle(Some(&first));
    assert_eq!(driver.moves(), "f5 f6 e6");
    assert_eq!(
        driver
            .resource::<Books>()
            .current()
            .due(tabuleiro_platform::unix_time()),
        1
    );
}

#[test]
fn opening_rolls_and_replies_are_drilled_and_join_the_book() {
    let mut driver = Driver::new();
    driver.choose_all(Hand::Gamepad, &["Puzzles", "The opening rolls"]);
    let first = driver.await_puzzle(None);
    driver.enter_play(Hand::Gamepad, &first.solutions[0]);
    driver.assert_card(&["Right!"]);
    driver.choose(Hand::Gamepad, "Next puzzle");
    let second = driver.await_puzzle(Some(&first));
    driver.choose_all(Hand::Mouse, &["Menu", "Puzzles", "The replies"]);
    let reply = driver.await_puzzle(Some(&second));
    assert_eq!([&second, &reply].map(|it| it.record.game.ply()), [1, 4]);
    assert_eq!(reply.position().actor(), first.position().actor());
    let book = driver.resource::<Books>().current();
    assert_eq!(
        (
            book.mistakes.len(),
            book.due(tabuleiro_platform::unix_time())
        ),
        (3, 2)
    );
}
