//! What study leaves behind: added games, stored reviews, the progress page and exports.

use std::sync::{Arc, Mutex};

use tabuleiro_platform::Store;
use tabuleiro_rules::{Game, Side, formats};

use super::{CORNER_GIVEN, three_one};
use crate::base::Vault;
use crate::features::coach::review::{KeptReview, Reviewer};
use crate::features::dialogs::SaveDialog;
use crate::play::{Session, Shelf};
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;

/// A reviewed game from elsewhere, in which the player was White.
fn added(store: &Store) -> Driver {
    let mut driver = Driver::with_store(store.clone());
    driver.paste_game(&format!(
        "[Black \"Ana\"]\n[White \"Rui\"]\n\n{CORNER_GIVEN} *"
    ));
    driver.choose(Hand::Mouse, "Review");
    driver.await_review();
    driver.choose_all(Hand::Gamepad, &["Add to the library", "White"]);
    driver.frames(5);
    driver.await_saving();
    driver
}

#[test]
fn an_added_game_keeps_its_side_and_its_review_opens_at_once() {
    let store = Store::in_memory();
    let review = added(&store).await_review();

    let mut driver = Driver::with_store(store.clone());
    assert!(driver.resource::<Shelf>().latest().is_none());
    driver.choose(Hand::Mouse, "Menu");
    assert!(
        !driver.offers("Add to the library"),
        "the restart has forgotten that it is there"
    );
    driver.choose(Hand::Mouse, "Main menu");
    driver.open_library(Hand::Mouse);
    driver.choose(Hand::Mouse, "Ana – Rui");
    assert!(!driver.offers("Continue"));
    driver.choose(Hand::Mouse, "Replay");
    assert_eq!(driver.session().viewpoint, Some(Side::Second));
    driver.resource_mut::<crate::base::Tasks>().0 = |_| {};
    driver.choose(Hand::Mouse, "Review");
    assert_eq!(
        driver.resource::<Reviewer>().study().unwrap().review,
        review,
        "with no task ending"
    );
    *driver.resource_mut::<crate::base::Tasks>() = Default::default();

    driver.choose_all(Hand::Mouse, &["Close", "Menu", "Main menu"]);
    driver.open_library(Hand::Mouse);
    driver.choose_all(Hand::Mouse, &["Ana – Rui", "Delete", "Delete"]);
    driver.await_saving();
    assert_eq!(
        [
            store.keys("games").unwrap(),
            store.keys(KeptReview::FOLDER).unwrap()
        ]
        .concat(),
        [""; 0]
    );
}

#[test]
fn a_stored_review_is_used_only_as_far_as_the_game_is_the_same() {
    let mut driver = Driver::playing("reversi", &[], CORNER_GIVEN);
    driver.ask_coach(Hand::Mouse, "Review this game");
    let better = driver.await_review().decisions[7].best.clone();
    driver.choose_all(Hand::Mouse, &["Go through the game", "Close", "Undo"]);
    driver.settle();
    driver.play_square(Hand::Mouse, better.parse().unwrap());
    driver.ask_coach(Hand::Mouse, "Review this game");
    assert_eq!(driver.await_review().decisions[7].played, better);
    driver.await_saving();
    let reader = driver.resource::<Vault>().reader();
    let kept: KeptReview = reader
        .read(&KeptReview::key(Session::stored_ids(&reader)[0]))
        .unwrap();
    assert_eq!(kept.played().to_text(), CORNER_GIVEN.replace("b2", &better));
}

#[test]
fn the_progress_page_draws_the_rate_and_leads_to_practice() {
    let mut driver = Driver::new();
    driver.choose_all(Hand::Mouse, &["Study", "Progress"]);
    assert!(!driver.offers("Game"));

    let mut driver = added(&Store::in_memory());
    let review = driver.await_review();
    let own = &review.sides[1];
    driver.choose_all(Hand::Mouse, &["Menu", "Main menu"]);
    driver.choose_all(Hand::Gamepad, &["Study", "Progress"]);
    driver.until("the page", |driver| driver.offers("Practise: corners"));
    driver.frames(2);
    assert!(driver.has_heard(&format!("Opening {:.1}", own.loss / own.decisions as f32)));
    driver.choose(Hand::Gamepad, "Practise: corners");
    assert_eq!(driver.await_puzzle(None).record.game.ply(), 7);
}

#[test]
fn a_reviewed_game_is_saved_with_its_grades_and_reads_back() {
    let (mut driver, saved) = (Driver::new(), Arc::new(Mutex::new(Vec::new())));
    let written = saved.clone();
    driver.resource_mut::<SaveDialog>().0 = Box::new(move |_, bytes| {
        *written.lock().unwrap() = bytes;
        Box::pin(async { Ok(true) })
    });
    for (setup, moves, format, comment) in [
        (
            Default::default(),
            CORNER_GIVEN,
            "PGN",
            "b2?? {Blunder. It costs",
        ),
        (
            three_one().into(),
            "6/3,3/2",
            "SGF",
            "BM[2]C[Blunder. It costs",
        ),
    ] {
        let mut game = Game::new(setup);
        game.play_text(moves).unwrap();
        driver.view(game.clone());
        driver.choose(Hand::Mouse, "Review");
        driver.await_review();
        driver.choose(Hand::Touch, &format!("Save with the comments ({format})"));
        let text = String::from_utf8(saved.lock().unwrap().clone()).unwrap();
        assert!(text.replace('\n', " ").contains(comment), "{text}");
        let read = formats::read(text.as_bytes()).remove(0).unwrap().game;
        let board = |game: &Game| {
            (
                game.position().as_disc().cloned(),
                game.position().as_backgammon().map(|it| *it.board()),
            )
        };
        assert_eq!(board(&read), board(&game));
    }
}
