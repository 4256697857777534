//! Rollouts in parts, match chances, and the opening rolls.

use std::collections::BTreeSet;

use tabuleiro_rules::Side;

use super::*;
use crate::backgammon::{Estimate, Rolled, match_chance, match_equity};

fn engine() -> Engine {
    let mut engine = Engine::new(1 << 20);
    engine
        .load(
            crate::Weights::Backgammon,
            crate::backgammon::EMBEDDED_WEIGHTS,
        )
        .unwrap();
    engine
}

#[test]
fn rollouts_merge_as_their_games_would_add_up() {
    let (mut engine, game) = (engine(), game("backgammon", "dice:31"));
    let play = game.position().legal_actions()[0];
    let (mut merged, mut expected) = (Rolled::default(), Estimate::default());
    for seed in 0..5 {
        let one = engine
            .roll_out(game.position(), &play, seed, 1, &Stop::default())
            .unwrap()
            .unwrap();
        expected.add(one.equity().mean());
        merged.merge(one);
    }
    let found = merged.equity();
    assert_eq!(found.count(), 5);
    assert!(
        (found.mean() - expected.mean()).abs() < 1e-9
            && (found.margin() - expected.margin()).abs() < 1e-9
            && found.margin() > 0.0
    );
}

#[test]
fn an_equity_of_one_is_the_match_chance_of_winning_the_stake() {
    let at = |name| game(name, "").position().as_backgammon().unwrap().clone();
    let chance = |equity| match_chance(&at("backgammon+match-5"), Side::First, equity).unwrap();
    assert!((chance(1.0) - match_equity(4, 5).unwrap()).abs() < 1e-5);
    assert!((chance(0.0) - 0.5).abs() < 1e-5);
    assert_eq!(
        match_chance(&at("backgammon+money"), Side::First, 0.0),
        None
    );
}

#[test]
fn fifteen_opening_puzzles_are_the_fifteen_rolls() {
    let mut engine = engine();
    let puzzles: Vec<_> = (7..22)
        .map(|it| engine.opening_puzzle(it, false, &Stop::default()).unwrap())
        .collect();
    assert_eq!(
        puzzles
            .iter()
            .map(|it| it.record.game.to_text())
            .collect::<BTreeSet<_>>()
            .len(),
        15
    );
    let three_one = puzzles
        .iter()
        .find(|it| it.record.game.to_text() == "dice:31")
        .unwrap();
    assert_eq!(three_one.solutions.len(), 1);
    assert!(three_one.is_solved_by(&three_one.position().parse_action("8/5,6/5").unwrap()));
}
