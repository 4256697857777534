mod reasons;
mod study;

use tabuleiro_rules::backgammon;
use tabuleiro_rules::disc;
use tabuleiro_rules::{Game, Setup, Side};

use super::*;
use crate::{Engine, EngineError, Level, Search, Stop};

fn game(name: &str, moves: &str) -> Game {
    let mut game = Game::new(name.parse().unwrap());
    game.play_text(moves).unwrap();
    game
}

/// A game between two random players, with every roll as likely as the next.
fn random_game(name: &str, seed: u64) -> Game {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(seed);
    let mut game = game(name, "");
    while let Some(&action) = game.position().legal_actions().choose(&mut rng) {
        game.play(action).unwrap();
    }
    game
}

fn review(game: &Game, level: Level) -> Review {
    let (mut engine, search) = (Engine::new(1 << 20), Search::new(level, 0));
    engine
        .load(
            crate::Weights::Backgammon,
            crate::backgammon::EMBEDDED_WEIGHTS,
        )
        .unwrap();
    let judge = |ply| {
        engine
            .review_decision(game, ply, &search, &Stop::default())
            .unwrap()
    };
    Review::new(game.setup(), (0..=game.ply()).filter_map(judge).collect())
}

fn disc_facts(game: &Game, played: &str, best: &str) -> Vec<Fact> {
    let position = game.position().as_disc().unwrap();
    let course = |token: &str| {
        disc_view::Course::new(
            position,
            &crate::Ranked::new(token.parse::<disc::Action>().unwrap().into(), 0.0),
        )
    };
    disc_facts::compare(position, &course(played), &course(best))
        .into_iter()
        .map(|it| it.0)
        .collect()
}

fn checker_facts(id: &str, played: &str, best: &str) -> Vec<Fact> {
    let position = backgammon::Position::from_id(id).unwrap();
    let before = checker_view::View {
        board: *position.board(),
        side: position.turn(),
    };
    let [played, best] = [played, best].map(|text| {
        let mut next = position.clone();
        next.apply(&backgammon::Action::Play(
            position.parse_play(text).unwrap(),
        ))
        .unwrap();
        checker_facts::Outcome::new(
            before,
            *next.board(),
            crate::backgammon::Chances::default().into(),
        )
    });
    checker_facts::compare(before, &played, &best)
        .into_iter()
        .map(|it| it.0)
        .collect()
}

fn on_board(rows: [&str; 8]) -> Game {
    let start = format!("{} X", rows.concat()).parse().unwrap();
    Game::new(disc::Setup::default().with_start(start).unwrap().into())
}

#[test]
fn corners_given_and_missed_are_named() {
    let square = "a1".parse().unwrap();
    let rows = [
        "--------", "--OX----", "--O-----", "---OX---", "---XO---", "--------", "--------",
        "--------",
    ];
    assert_eq!(
        disc_facts(&on_board(rows), "b2", "f5")[0],
        Fact::GivesCorner { square }
    );
    assert!(!disc_facts(&on_board(rows), "f5", "b2").contains(&Fact::GivesCorner { square }));

    let rows = [
        "-OX-----", "--------", "--------", "---OX---", "---XO---", "--------", "--------",
        "--------",
    ];
    assert_eq!(
        disc_facts(&on_board(rows), "f5", "a1")[0],
        Fact::MissesCorner { square }
    );
}

#[test]
fn a_wipeout_that_was_missed_is_the_only_fact() {
    let game = game("reversi", "e6 f4 e3 f6 g5 d6 e7 f5");
    assert_eq!(disc_facts(&game, "g4", "c5"), [Fact::MissesWin]);
}

#[test]
fn mobility_is_counted_as_the_rules_count_it() {
    let game = random_game("desdemona", 1);
    let replies = |ply: usize, token: &str| {
        let position = game.position_at(ply);
        after(position, &position.parse_action(token).unwrap())
            .unwrap()
            .legal_actions()
            .len() as u32
    };
    let mut checked = 0;
    for decision in review(&game, Level::Medium).decisions {
        for fact in decision.facts {
            if let Fact::Mobility { played, best } = fact {
                assert_eq!(played[1], replies(decision.ply, &decision.played));
                assert_eq!(best[1].max(1), replies(decision.ply, &decision.best));
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn shots_and_points_are_counted() {
    // The enemy's last checker is on the 1-point: 17 rolls hit at six away. At one away 11 would,
    // but hitting with 6-1 would leave the six unplayable.
    let direct = "XGID=-a-----AB----L-----n------:0:0:1:41:0:0:0:0:10";
    assert_eq!(
        checker_facts(direct, "13/8", "7/2"),
        [Fact::Shots {
            played: 17,
            best: 9
        }]
    );
    let opening = "4HPwATDgc/ABMA:cIkFAAAAAAAA";
    assert!(checker_facts(opening, "13/9", "8/5 6/5").contains(&Fact::MissesPoint { point: 5 }));
    assert_eq!(checker_facts(opening, "8/5 6/5", "13/9"), []);
}

#[test]
fn a_review_adds_up_and_survives_storage() {
    for name in [
        "mapello",
        "immutables",
        "campana+pairs",
        "dominio",
        "acoso+restless",
    ] {
        let game = random_game(name, 4);
        let review = review(&game, Level::Medium);
        for decision in &review.decisions {
            assert_eq!(
                decision.played,
                game.line()[decision.ply].action().to_string()
            );
            assert_eq!(decision.loss == 0.0, decision.best == decision.played);
            assert_eq!(
                decision.good.contains(&decision.played),
                !decision.grade.is_error()
            );
            assert!(decision.grade.is_error() || decision.facts.is_empty());
        }
        let lost = review
            .decisions
            .iter()
            .filter(|decision| decision.side == Side::Second);
        assert_eq!(
            review.sides[1].loss,
            lost.map(|decision| decision.loss).sum::<f32>()
        );
        assert_eq!(review.sides[0].luck.is_some(), name.starts_with("acoso"));
        assert!((1..=3).contains(&review.turning_points.len()), "{name}");
        assert_eq!(
            serde_json::from_str::<Review>(&serde_json::to_string(&review).unwrap()).unwrap(),
            review
        );
    }
}

#[test]
fn proven_losses_account_for_the_final_margin() {
    let game = random_game("black-hole", 2);
    let (mut engine, search) = (Engine::new(1 << 20), Search::new(Level::Hard, 0));
    let judge = |ply| {
        engine
            .review_decision(&game, ply, &search, &Stop::default())
            .unwrap()
    };
    let ending: Vec<_> = (game.ply() - 8..game.ply()).filter_map(judge).collect();
    assert!(ending.iter().all(|decision| decision.exact));
    let signed_loss = |decision: &Decision| {
        if decision.side == Side::First {
            -decision.loss
        } else {
            decision.loss
        }
    };
    let margin = ending[0].advantage() + ending[1..].iter().map(signed_loss).sum::<f32>();
    let [first, second] = game.position().score().unwrap();
    assert_eq!(margin, first as f32 - second as f32);
}

#[test]
fn luck_averages_to_nothing_over_the_die() {
    let luck = |face: char| {
        let mut game = game("acoso", &format!("d4:k g7:k die:{face}"));
        game.play(game.position().legal_actions()[0]).unwrap();
        review(&game, Level::Easy).sides[0].luck.unwrap()
    };
    assert!("rgbykk".chars().map(luck).sum::<f32>().abs() < 1e-4);
    assert_ne!(luck('r'), luck('k'));
}

#[test]
fn a_mistake_comes_back_as_a_puzzle() {
    let game = random_game("yin-yang", 3);
    let decisions = review(&game, Level::Medium).decisions;
    let mistake = decisions
        .iter()
        .find(|decision| decision.grade >= Grade::Mistake)
        .unwrap();
    let puzzle = Puzzle::from_mistake(&game, mistake).unwrap();
    assert_eq!(puzzle.position(), game.position_at(mistake.ply));
    assert!(puzzle.is_solved_by(&mistake.best.parse().unwrap()));
    assert!(!puzzle.is_solved_by(&mistake.played.parse().unwrap()));
    assert_eq!(Puzzle::from_mistake(&game, &decisions[0]), None);
}

#[test]
fn an_endgame_puzzle_has_one_winning_move() {
    fn wins(position: &Position, side: Side) -> bool {
        let mut replies = position
            .legal_actions()
            .into_iter()
            .map(|action| wins(&after(position, &action).unwrap(), side));
        match position.outcome() {
            Some(outcome) => outcome.winner == Some(side),
            None if position.as_disc().unwrap().seat_to_move().side() == side => {
                replies.any(|won| won)
            }
            None => replies.all(|won| won),
        }
    }
    let puzzle = |seed| {
        Engine::new(1 << 20)
            .endgame_puzzle(seed, 7, &Stop::default())
            .unwrap()
    };
    for puzzle in (0..4).map(puzzle) {
        let position = puzzle.position();
        let side = position.as_disc().unwrap().seat_to_move().side();
        assert_eq!(puzzle.record.game.setup(), &Setup::default());
        for action in position.legal_actions() {
            assert_eq!(
                wins(&after(position, &action).unwrap(), side),
                puzzle.is_solved_by(&action)
            );
        }
    }
    assert_eq!(puzzle(0), puzzle(0));
    assert_ne!(puzzle(0), puzzle(1));
}

#[test]
fn a_review_and_a_puzzle_can_be_stopped() {
    let (mut engine, stop) = (Engine::new(1 << 20), Stop::default());
    stop.stop();
    let judged = engine.review_decision(&game("desdemona", "f5"), 0, &Search::default(), &stop);
    assert_eq!(judged, Err(EngineError::Stopped));
    assert_eq!(
        engine.endgame_puzzle(0, 8, &stop),
        Err(EngineError::Stopped)
    );
}

#[test]
fn a_last_checker_behind_a_prime_is_an_easy_take() {
    // Rollouts give the taker about -0.16.
    let game = game("backgammon+from-2LYtEgAGAAACAA:cAkAAAAAAAAE", "double take");
    let take = &review(&game, Level::Master).decisions[1];
    let cube = take.cube.unwrap();
    assert_eq!((take.grade, cube.double_take), (Grade::Best, -take.value));
    assert!((take.value + 0.16).abs() < 0.25, "{take:?}");
    assert!(take.chances.unwrap().win > 0.3, "{take:?}");
}
