//! Reviewing a game that was played here or came from elsewhere.

use tabuleiro_engine::review::{self, Review};
use tabuleiro_engine::{Engine, Stop};
use tabuleiro_rules::{Game, Rules};

use super::*;
use crate::base::{Language, Settings};
use crate::features::viewer::View;
use crate::games::backgammon::Case;
use crate::games::backgammon::scene::marks::Mark as CaseMark;
use crate::play::{Purpose, Shelf};
use crate::ui::Layout;

impl Driver {
    pub(super) fn view(&mut self, game: Game) {
        self.app.world_mut().write_message(View::of(game.into()));
        self.frames(10);
    }
}

/// A game of so many actions, chosen by a fixed rule.
fn playout(name: &str, length: usize) -> Game {
    let mut game = Game::new(name.parse().unwrap());
    while game.position().outcome().is_none() && game.ply() < length {
        let actions = game.position().legal_actions();
        game.play(actions[game.ply() * 7 % actions.len()]).unwrap();
    }
    game
}

#[test]
fn an_error_is_shown_with_its_reason_and_the_better_move_by_every_device() {
    for hand in HANDS {
        let mut driver = Driver::playing("reversi", &[], CORNER_GIVEN);
        driver.ask_coach(hand, "Review this game");
        let review = driver.await_review();
        let blunder = review.decisions.last().unwrap();
        assert!(review.turning_points.contains(&7));

        driver.choose(hand, "8. White: b2");
        assert_eq!(driver.session().game().ply(), 7);
        let better = format!("Better: {}", blunder.best);
        driver.assert_card(&[
            "White: b2",
            "Blunder",
            "It gives up the corner a1.",
            &better,
        ]);
        assert_eq!(driver.lit(Highlight::Good), [blunder.best.as_str()]);
        assert_eq!(driver.lit(Highlight::Bad), ["b2"]);
        assert_eq!(driver.lit(Highlight::Look), ["a1"]);

        driver.choose(hand, "Back");
        driver.assert_card(&["Black: f3"]);
        driver.choose(hand, "Close");
        assert_eq!(driver.purpose(), Purpose::Play);
        assert_eq!(
            (driver.moves().as_str(), driver.session().hints),
            (CORNER_GIVEN, 1)
        );
    }
}

#[test]
fn the_reason_is_given_in_the_players_language() {
    let mut driver = Driver::playing("reversi", &[], CORNER_GIVEN);
    driver.ask_coach(Hand::Mouse, "Review this game");
    driver.await_review();
    driver.choose(Hand::Mouse, "8. White: b2");
    driver.resource_mut::<Settings>().language = Some(Language::of("pt").unwrap());
    driver.assert_card(&["Erro grave", "Entrega o canto a1."]);
}

#[test]
fn every_game_gets_the_review_that_the_engine_gives_the_command_line() {
    let mut driver = Driver::new();
    for name in [
        "reversi",
        "mapello",
        "immutables",
        "dominio",
        "campana",
        "acoso",
        "backgammon",
    ] {
        let game = playout(
            name,
            if ["acoso", "backgammon"].contains(&name) {
                12
            } else {
                3
            },
        );
        driver.view(game.clone());
        driver.choose(Hand::Mouse, "Review");
        let shown = driver.await_review();

        let (mut engine, search) = (Engine::new(128 << 20), review::search(game.setup()));
        let judge = |ply| {
            engine
                .review_decision(&game, ply, &search, &Stop::default())
                .unwrap()
        };
        let decisions = (0..game.line().len()).filter_map(judge).collect();
        assert_eq!(shown, Review::new(game.setup(), decisions), "{name}");

        driver.choose(Hand::Mouse, "Go through the game");
        for decision in shown
            .decisions
            .iter()
            .filter(|it| it.kind == review::Kind::Move)
        {
            while driver.session().game().ply() < decision.ply {
                driver.choose(Hand::Mouse, "Next");
            }
            assert_eq!(driver.session().game().ply(), decision.ply, "{name}");
            assert!(!driver.card().contains("Nothing to grade"), "{name}");
        }
    }
}

#[test]
fn a_finished_game_offers_its_review_and_the_graph_can_be_clicked() {
    let mut driver = Driver::playing("reversi", &[], "d3 c3 b3 d2 e1 d6 d7 e3 f4");
    driver.choose(Hand::Mouse, "Review");
    driver.await_review();
    driver.choose(Hand::Mouse, "Close");
    let widgets = driver.widgets().0;
    let graph = widgets
        .iter()
        .find(|it| it.label == "Graph of the advantage")
        .unwrap();
    let graph = driver
        .resource::<Layout>()
        .to_pixels(graph.rect.shrink(8.0));
    for (ply, hand) in [
        (0, Hand::Mouse),
        (6, Hand::Touch),
        (3, Hand::Mouse),
        (9, Hand::Touch),
    ] {
        let x = graph.min.x + graph.width() * ply as f32 / 9.0;
        driver.click(hand, Vec2::new(x, graph.center().y));
        driver.frames(2);
        assert_eq!(driver.session().game().ply(), ply);
    }
    assert_eq!(driver.resource::<Shelf>().latest().unwrap().hints, 0);
}

#[test]
fn a_side_line_leaves_the_reviewed_game_whole() {
    let mut driver = Driver::playing("reversi", &[], CORNER_GIVEN);
    driver.ask_coach(Hand::Mouse, "Review this game");
    let better = driver.await_review().decisions[7].best.clone();
    driver.choose(Hand::Mouse, "8. White: b2");
    driver.settle();
    driver.play_square(Hand::Mouse, better.parse().unwrap());
    assert!(driver.moves().ends_with(&better));
    assert!(driver.lit(Highlight::Bad).is_empty());
    driver.choose(Hand::Mouse, "Back to what was played");
    driver.choose(Hand::Mouse, "Next");
    assert_eq!(driver.moves(), CORNER_GIVEN);
    assert_eq!(
        driver
            .resource::<Shelf>()
            .latest()
            .unwrap()
            .game()
            .to_text(),
        CORNER_GIVEN
    );
}

#[test]
fn a_review_can_be_stopped_and_taken_up_again() {
    let mut driver = Driver::new();
    driver.view(playout("black-hole", 40));
    driver.choose(Hand::Mouse, "Review");
    driver.choose(Hand::Mouse, "Stop");
    let percent = |driver: &mut Driver| driver.resource::<Reviewer>().study().unwrap().percent();
    let stopped_at = percent(&mut driver);
    driver.frames(100);
    assert!(stopped_at < 100 && percent(&mut driver) == stopped_at);

    driver.choose(Hand::Mouse, "Summary");
    driver.choose(Hand::Mouse, "Review the rest");
    driver.until("more verdicts", |driver| percent(driver) > stopped_at);
    let study = driver.resource::<Reviewer>().study().unwrap();
    let plies: Vec<_> = study.review.decisions.iter().map(|it| it.ply).collect();
    assert_eq!(plies, Vec::from_iter(0..plies.len()));

    driver.start("reversi", &[], "");
    assert!(driver.resource::<Reviewer>().study().is_none());
}

#[test]
fn backgammon_shows_both_plays_from_the_players_side() {
    let mut driver = Driver::new();
    driver.start_backgammon(three_one(), &[], "6/3,3/2");
    let near = driver.resource::<Case>().near;
    driver.ask_coach(Hand::Mouse, "Review this game");
    let review = driver.await_review();
    assert!(review.sides[1].rating.unwrap() > 80.0);
    driver.choose(Hand::Mouse, "Go through the game");
    driver.settle();
    driver.assert_card(&[
        "3-1: 6/2",
        "of equity",
        "makes the 5-point",
        "Better: 8/5 6/5.",
    ]);
    let marks = driver.marks_on_case();
    let count = |is_it: fn(&CaseMark) -> bool| marks.iter().filter(|it| is_it(it)).count();
    assert_eq!(count(|it| matches!(it, CaseMark::Good(_))), 2);
    assert_eq!(count(|it| matches!(it, CaseMark::Bad(_))), 2);
    assert_eq!(driver.resource::<Case>().near, near);
}

#[test]
fn a_missed_double_is_graded_and_luck_is_kept_apart() {
    let mut game = Game::new(last_roll().into());
    game.play_text("roll dice:66 2/off,2/off").unwrap();
    let mut driver = Driver::new();
    driver.view(game);
    driver.choose(Hand::Gamepad, "Review");
    let tally = driver.await_review().sides[1].clone();
    assert_eq!(tally.missed_doubles, 1);
    assert!((tally.loss - 0.444).abs() < 0.01 && (tally.luck.unwrap() - 0.556).abs() < 0.01);
    driver.choose(Hand::Gamepad, "Go through the game");
    driver.assert_card(&["No double", "Missed double", "Better: Double"]);
    // The money session does not go on by itself at the end of what is reviewed.
    (0..3).for_each(|_| driver.choose(Hand::Gamepad, "Next"));
    driver.frames(120);
    assert_eq!(driver.session().game().line().len(), 3);
}
