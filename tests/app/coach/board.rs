//! The analysis board: the ways to it, the cube, rollouts, lines, and changing the position.

use bevy::prelude::*;
use tabuleiro_engine::Ranked;
use tabuleiro_rules::{Game, Side};

use super::{CORNER_GIVEN, HANDS, last_roll, three_one};
use crate::features::coach::analysis::Analysis;
use crate::features::viewer::View;
use crate::play::{Purpose, Session, Shelf};
use crate::tests::driver::{Driver, Heard};
use crate::tests::hands::Hand;

impl Driver {
    fn analyse(&mut self, game: Game) {
        self.app.world_mut().write_message(View::valued(game));
        self.await_values();
    }

    pub(super) fn await_values(&mut self) -> Vec<Ranked> {
        self.frames(4);
        self.until("the values", |driver| {
            !driver.resource::<Analysis>().ranking.is_empty()
        });
        self.frames(4);
        self.resource::<Analysis>().ranking.clone()
    }

    pub(crate) fn has_heard(&self, part: &str) -> bool {
        self.resource::<Heard>()
            .0
            .iter()
            .any(|it| it.contains(part))
    }
}

#[test]
fn it_is_one_step_from_a_game_and_stores_nothing() {
    for hand in HANDS {
        let mut driver = Driver::playing("reversi", &[], "f5 d6");
        let id = driver.session().id;
        driver.choose(hand, "Analyse");
        let best = driver.await_values()[0].clone();
        assert!(best.booked && best.line.len() > 1);
        driver.choose(hand, &best.action.to_string());
        driver.await_values();
        assert_eq!(driver.moves(), format!("f5 d6 {}", best.action));
        driver.choose(hand, "Next");
        assert_eq!(
            driver.moves(),
            format!("f5 d6 {} {}", best.action, best.line[0])
        );

        driver.await_saving();
        assert_eq!(
            Session::stored_ids(&driver.resource::<crate::base::Vault>().reader()),
            [id]
        );
        let waiting = driver.resource::<Shelf>().unfinished().unwrap();
        assert_eq!(
            (waiting.game().to_text().as_str(), waiting.hints),
            ("f5 d6", 1)
        );
    }
}

#[test]
fn the_depth_can_be_chosen() {
    let mut driver = Driver::new();
    driver.analyse(Game::new(three_one().into()));
    assert_eq!(driver.await_values()[0].depth, 2);
    driver.choose_all(Hand::Touch, &["More", "1-ply"]);
    assert_eq!(driver.await_values()[0].depth, 1);

    let mut game = Game::new("desdemona".parse().unwrap());
    game.play_text("f5").unwrap();
    driver.analyse(game);
    let quick = driver.await_values()[0].depth;
    driver.choose_all(Hand::Mouse, &["More", "Usual"]);
    assert!(driver.await_values()[0].depth > quick && quick > 1);
}

#[test]
fn the_cube_has_a_verdict_here_and_at_other_scores() {
    let mut driver = Driver::new();
    driver.analyse(Game::new(last_roll().into()));
    assert!(driver.has_heard("Best: Double, take"));
    assert!(
        ["No double", "Double, take", "Double, pass"]
            .iter()
            .all(|it| driver.offers(it))
    );

    // With 28% a take is right for money, but not at two away each, where it takes 32%.
    driver.choose(Hand::Gamepad, "Table");
    let cell = "Needs 2 against 2: Double, pass";
    driver.until("the table", |driver| {
        driver.offers(cell) && driver.offers("Money: Double, take")
    });
    driver.choose(Hand::Mouse, cell);
    driver.await_values();
    let table = driver.session().position().as_backgammon().unwrap().clone();
    assert_eq!(Side::BOTH.map(|side| table.away(side)), [Some(2); 2]);
    assert!(driver.has_heard("Best: Double, pass"));
    driver.choose(Hand::Keyboard, "Double, take");
    assert_eq!(driver.session().game().line().len(), 2);
}

#[test]
fn a_rollout_can_be_stopped_and_ends_by_itself() {
    let mut driver = Driver::new();
    driver.analyse(Game::new(three_one().into()));
    driver.choose_all(Hand::Mouse, &["Roll out", "Stop"]);
    assert!(driver.offers("Roll out"));

    driver.analyse(Game::new(last_roll().into()));
    driver.choose(Hand::Gamepad, "Roll out");
    driver.until("the last game", |driver| {
        driver.has_heard("Rolled out: Double, take")
    });
    driver.until("the end", |driver| driver.offers("Roll out"));
}

#[test]
fn the_score_and_the_position_change_in_two_steps() {
    let mut driver = Driver::new();
    driver.analyse(Game::new(three_one().with_jacoby(true).into()));
    driver.choose_all(
        Hand::Mouse,
        &["Score", "The dice have been rolled", "Analyse"],
    );
    driver.await_values();
    let table = driver.session().position().as_backgammon().unwrap();
    assert!(table.may_double() && table.setup().jacoby());

    driver.start("reversi", &[], "f5 d6");
    driver.choose(Hand::Mouse, "Analyse");
    driver.await_values();
    driver.choose(Hand::Mouse, "Edit");
    assert_eq!(driver.purpose(), Purpose::Editor);
    driver.settle();
    driver.play_square(Hand::Mouse, "c6".parse().unwrap());
    driver.choose(Hand::Mouse, "Analyse");
    driver.await_values();
    assert_eq!(
        (driver.purpose(), driver.discs().empty().count_ones()),
        (Purpose::Analysis, 57)
    );
}

#[test]
fn a_reviews_better_line_can_be_stepped_through() {
    let mut driver = Driver::playing("reversi", &[], CORNER_GIVEN);
    driver.ask_coach(Hand::Mouse, "Review this game");
    let line = driver.await_review().decisions[7].line.clone();
    driver.choose_all(
        Hand::Gamepad,
        &[
            "8. White: b2",
            "Step through the better line",
            "Next",
            "Next",
        ],
    );
    assert_eq!(
        driver.moves(),
        CORNER_GIVEN.replace("b2", &line[..3].join(" "))
    );
    driver.choose_all(Hand::Gamepad, &["Back to what was played", "Next"]);
    assert_eq!(driver.moves(), CORNER_GIVEN);
}

#[test]
fn a_missed_double_has_its_own_row_and_the_turning_point_its_number() {
    let mut game = Game::new(last_roll().into());
    game.play_text("roll dice:66 2/off,2/off").unwrap();
    let mut driver = Driver::new();
    driver.view(game);
    driver.choose(Hand::Mouse, "Review");
    driver.await_review();
    assert_eq!(
        driver.resource::<crate::shell::hud::MoveList>().turn_at(0),
        Some(1)
    );
    driver.choose_all(Hand::Mouse, &["Go through the game", "66: 2/off(2)"]);
    assert_eq!(driver.session().game().ply(), 2);
    driver.choose(Hand::Mouse, "No double");
    assert_eq!(driver.session().game().ply(), 0);
    driver.assert_card(&["Missed double", "take point"]);
}
