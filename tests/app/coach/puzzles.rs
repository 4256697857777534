//! Endgames, and mistakes that come back.

use tabuleiro_engine::review::Puzzle;
use tabuleiro_platform::Store;
use tabuleiro_rules::{Action, Rules};

use super::*;
use crate::features::coach::puzzles::{Books, Trainer};
use crate::play::{Purpose, Shelf};

impl Driver {
    fn puzzle(&self) -> Option<&Puzzle> {
        Some(&self.resource::<Trainer>().attempt.as_ref()?.puzzle)
    }

    #[track_caller]
    pub(super) fn await_puzzle(&mut self, unlike: Option<&Puzzle>) -> Puzzle {
        self.until("a puzzle", |driver| {
            driver.puzzle().is_some_and(|it| Some(it) != unlike)
        });
        self.frames(4);
        self.settle();
        self.puzzle().unwrap().clone()
    }

    pub(super) fn try_move(&mut self, hand: Hand, action: Action) {
        self.play_action(hand, *action.as_disc().unwrap());
        self.settle();
        self.frames(5);
    }

    fn endgame_record(&self) -> (u32, u32) {
        let book = self.resource::<Books>().current();
        (book.solved, book.streak)
    }
}

/// A legal move that solves a puzzle, or that does not.
fn answer(puzzle: &Puzzle, right: bool) -> Action {
    let mut actions = puzzle.position().legal_actions().into_iter();
    actions
        .find(|action| puzzle.is_solved_by(action) == right)
        .unwrap()
}

#[test]
fn endgames_follow_one_another_and_only_the_first_try_counts() {
    for hand in HANDS {
        let mut driver = Driver::new();
        driver.choose(hand, "Puzzles");
        driver.choose(hand, "Find the only win");
        let first = driver.await_puzzle(None);
        assert_eq!(driver.discs().empty().count_ones(), 6);
        driver.try_move(hand, answer(&first, true));
        driver.assert_card(&["Right!", &format!("It wins by {}", first.value)]);
        assert_eq!(driver.endgame_record(), (1, 1));

        driver.choose(hand, "Next puzzle");
        let second = driver.await_puzzle(Some(&first));
        driver.try_move(hand, answer(&second, false));
        driver.until("the reason", |driver| {
            driver.card().contains("With perfect play it ends in a")
        });
        driver.choose(hand, "Try again");
        driver.settle();
        assert_eq!(driver.session().position(), second.position());
        driver.try_move(hand, answer(&second, true));
        assert_eq!(driver.endgame_record(), (1, 0));
        assert!(driver.resource::<Shelf>().latest().is_none());
    }
}

#[test]
fn the_solution_can_be_shown_and_analysed() {
    let mut driver = Driver::new();
    driver.choose(Hand::Mouse, "Puzzles");
    driver.choose(Hand::Mouse, "Find the only win");
    let puzzle = driver.await_puzzle(None);
    driver.play_square(Hand::Mouse, "d4".parse().unwrap());
    assert_eq!(driver.told().len(), 1, "a refusal is explained");
    driver.choose(Hand::Mouse, "Show me");
    assert_eq!(driver.lit(Highlight::Good), puzzle.solutions);
    driver.choose(Hand::Mouse, "Analyse");
    assert_eq!(driver.purpose(), Purpose::Analysis);
    assert!(driver.offers("Values") && driver.resource::<Trainer>().attempt.is_none());
}

#[test]
fn a_reviewed_mistake_comes_back_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = Driver::in_folder(folder.path());
    driver.start_backgammon(three_one(), &as_second(), "6/3,3/2");
    driver.await_turn();
    driver.ask_coach(Hand::Mouse, "Review this game");
    driver.await_review();
    assert!(driver.offers("Practise your mistake"));
    driver.await_saving();
    drop(driver);

    let mut driver = Driver::in_folder(folder.path());
    driver.choose_all(Hand::Mouse, &["Menu", "Main menu"]);
    driver.choose(Hand::Gamepad, "Puzzles");
    driver.choose(Hand::Gamepad, "Find the better move");
    driver.await_puzzle(None);
    driver.enter_play(Hand::Gamepad, "6/5,8/5");
    driver.assert_card(&["Right!", "In the game: 6/2."]);
    let book = driver.resource::<Books>().current();
    assert_eq!(
        (
            book.mistakes.len(),
            book.due(tabuleiro_platform::unix_time())
        ),
        (1, 0)
    );
}

#[test]
fn in_a_game_between_people_the_player_says_whose_mistakes_to_keep() {
    let mut driver = Driver::playing("reversi", &[], CORNER_GIVEN);
    driver.ask_coach(Hand::Mouse, "Review this game");
    driver.await_review();
    assert!(driver.resource::<Books>().current().mistakes.is_empty());
    driver.choose(Hand::Mouse, "Practise White’s mistakes");
    driver.choose(Hand::Mouse, "Find the better move");
    assert_eq!(driver.await_puzzle(None).record.game.ply(), 7);
}

#[test]
fn a_book_that_was_edited_into_nonsense_does_no_harm() {
    let store = Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    driver.start("reversi", &as_second(), CORNER_GIVEN);
    driver.await_turn();
    driver.ask_coach(Hand::Mouse, "Review this game");
    driver.await_review();
    driver.await_saving();
    drop(driver);

    let mut file: serde_json::Value =
        serde_json::from_str(&store.read("puzzles.json").unwrap().unwrap()).unwrap();
    let book = file["players"]
        .as_object_mut()
        .unwrap()
        .values_mut()
        .next()
        .unwrap();
    book["empties"] = 200.into();
    for mistake in book["mistakes"].as_array_mut().unwrap() {
        mistake["puzzle"]["solutions"] = serde_json::json!(["a8"]);
    }
    store.write("puzzles.json", &file.to_string()).unwrap();
    let mut driver = Driver::with_store(store);
    driver.choose_all(Hand::Mouse, &["Menu", "Main menu", "Puzzles"]);
    driver.choose(Hand::Mouse, "Find the better move");
    driver.assert_told("No mistakes are left");
    assert_eq!(driver.resource::<Books>().current().empties, 12);
}
