//! What is on the screen is there again after a restart, and after a disk that failed for a while.

use std::collections::HashSet;
use std::fs;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use tabuleiro_platform::Store;
use tabuleiro_rules::backgammon::Setup;

use super::driver::Driver;
use super::hands::Hand;
use super::squares::square;
use crate::base::{Command, Notice, Settings, phrase};
use crate::games::discs::pieces::OnBoard;
use crate::ui::notices::Shown;

impl Driver {
    /// Starts the game anew on the same files, and presses Continue.
    pub(crate) fn restarted(self, store: &Store) -> Driver {
        let mut driver = self.reloaded(store);
        driver.choose(Hand::Mouse, "Continue");
        driver
    }

    pub(crate) fn reloaded(mut self, store: &Store) -> Driver {
        self.await_saving();
        drop(self);
        let mut driver = Driver::with_store(store.clone());
        driver.frames(15);
        driver
    }

    #[track_caller]
    pub(crate) fn survives(mut self, store: &Store) -> Driver {
        self.settle();
        let before = self.outlook();
        let driver = self.reloaded(store);
        assert!(before.is_some());
        assert_eq!(driver.outlook(), before);
        driver
    }
}

#[test]
fn a_half_made_play_is_still_half_made() {
    let store = Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    driver.start_backgammon(Setup::default(), &[], "dice:31");
    driver.move_checker(Hand::Mouse, 8, 5);
    let board = driver.drafted();
    assert_ne!(&board, driver.backgammon().board());
    let mut driver = driver.restarted(&store);
    driver.settle();
    driver.assert_checkers(&board);
    driver.give(Hand::Keyboard, Command::Undo);
    let driver = driver.restarted(&store);
    assert_eq!(&driver.drafted(), driver.backgammon().board());
}

#[test]
fn a_game_that_was_undone_from_its_end_goes_on() {
    let store = Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    driver.start("reversi", &[], "f5 d6 resign:1");
    (0..2).for_each(|_| driver.give(Hand::Keyboard, Command::Undo));
    assert_eq!(driver.restarted(&store).moves(), "f5");
}

#[test]
fn a_failed_write_is_tried_again_and_quitting_says_what_is_unsaved() {
    let parent = tempfile::tempdir().unwrap();
    let (folder, away) = (parent.path().join("data"), parent.path().join("away"));
    let mut driver = Driver::in_folder(&folder);
    driver.start("reversi", &[], "f5");
    driver.await_saving();
    fs::rename(&folder, &away).unwrap();
    fs::write(&folder, "in the folder's place").unwrap();
    driver.play_square(Hand::Mouse, square("d6"));
    driver.choose(Hand::Mouse, "Top");
    driver.await_saving();

    driver.send(WindowCloseRequested {
        window: driver.window,
    });
    driver.until("the question", |driver| driver.offers("Quit anyway"));
    assert_eq!(driver.app.should_exit(), None);
    driver.choose(Hand::Mouse, "Stay");

    fs::remove_file(&folder).unwrap();
    fs::rename(&away, &folder).unwrap();
    driver.until("another try", |driver| {
        driver.told().iter().any(|it| it.contains("works again"))
    });
    driver.send(WindowCloseRequested {
        window: driver.window,
    });
    driver.frames(1);
    assert_eq!(driver.app.should_exit(), Some(AppExit::Success));
    std::mem::forget(driver);
    let mut driver = Driver::in_folder(&folder);
    driver.choose(Hand::Mouse, "Continue");
    assert_eq!(driver.moves(), "f5 d6");
    assert!(driver.resource::<Settings>().top_view);
}

#[test]
fn every_one_of_eleven_warnings_is_shown() {
    let (mut driver, mut seen) = (Driver::new(), HashSet::new());
    let warning = |number: u32| Notice::warning(phrase!("verbatim", text = number));
    driver
        .app
        .world_mut()
        .write_message_batch((0..11).map(warning));
    for _ in 0..40 {
        driver.frames(10);
        let mut shown = driver.resource_mut::<Shown>();
        assert!(shown.in_view().count() <= 3);
        seen.extend(shown.in_view().map(|(notice, _)| format!("{notice:?}")));
    }
    assert_eq!(seen.len(), 11);
}

#[test]
fn an_opened_link_keeps_its_moves_and_its_review_until_it_is_left() {
    let store = Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    driver.start("reversi", &[], "c4");
    driver.paste_game("#v=1&game=reversi&moves=f5d6");
    driver.play_square(Hand::Mouse, square("c3"));
    let mut driver = driver.survives(&store);
    assert_eq!(driver.moves(), "f5 d6 c3");
    driver.choose(Hand::Mouse, "Review");
    let mut driver = driver.survives(&store);
    driver.choose_all(Hand::Mouse, &["Menu", "Main menu"]);
    assert_eq!(driver.restarted(&store).moves(), "c4");
}

#[test]
fn a_position_in_the_making_a_lesson_and_a_puzzle_are_there_again() {
    let store = Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    driver.choose_all(Hand::Mouse, &["Library", "Set up a position", "Reversi"]);
    driver.frames(10);
    driver.play_square(Hand::Mouse, square("c3"));
    let mut driver = driver.survives(&store);
    assert_eq!(driver.all::<OnBoard>().len(), 5);

    driver.choose_all(Hand::Mouse, &["Menu", "Main menu", "Learn to play"]);
    driver.await_turn();
    let mut driver = driver.survives(&store);

    driver.choose_all(
        Hand::Mouse,
        &["Menu", "Main menu", "Puzzles", "Find the only win"],
    );
    driver.until("a puzzle", |driver| driver.offers("Skip"));
    assert!(driver.survives(&store).offers("Skip"));
}
