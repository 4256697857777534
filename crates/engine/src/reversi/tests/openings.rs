use std::collections::HashSet;

use tabuleiro_rules::disc::Action;
use tabuleiro_rules::{Game, Setup};

use super::trained_player;
use crate::Stop;
use crate::reversi::openings::{BALANCED, NAMES, entries, position_after, squares};
use crate::reversi::squares::action;
use crate::reversi::symmetry::reflect;
use crate::reversi::{Analysis, balanced_opening, opening_name, train};

fn assert_legal(transcript: &str) {
    let mut game = Game::new(Setup::default());
    game.play_text(transcript).unwrap();
    assert_eq!(2 * game.ply(), transcript.len(), "{transcript} has a pass");
}

fn actions(transcript: &str) -> Vec<Action> {
    squares(transcript).map(action).collect()
}

#[test]
fn every_opening_is_legal() {
    entries(NAMES)
        .chain(entries(BALANCED))
        .for_each(|(moves, _)| assert_legal(moves));
}

#[test]
fn every_opening_is_named_in_every_orientation() {
    for (moves, name) in entries(NAMES) {
        for symmetry in [0, 3, 4, 7] {
            let image: Vec<_> = squares(moves)
                .map(|at| action(reflect(at, symmetry)))
                .collect();
            assert_eq!(opening_name(&image), Some(name));
        }
    }
}

#[test]
fn a_name_outlasts_its_opening_and_follows_transpositions() {
    assert_eq!(opening_name(&actions("f5d6c3d3c4b5")), Some("Tiger"));
    assert_eq!(opening_name(&actions("f5d6c4d3c3")), Some("Tiger"));
    assert_eq!(opening_name(&actions("a1f5d6")), None);
    assert_eq!(opening_name(&["j10".parse().unwrap(), Action::Pass]), None);
}

#[test]
fn balanced_openings_are_varied_and_even() {
    let openings: HashSet<_> = (0..100).map(balanced_opening).collect();
    assert!(openings.len() > 80);
    let mut player = trained_player();
    for opening in openings {
        let transcript: String = opening.iter().map(Action::to_string).collect();
        assert_eq!(opening.len(), 8);
        assert_legal(&transcript);
        let board = position_after(&transcript);
        let report = player.analyse(board, &Analysis::new(6), &Stop::default(), |_| {});
        assert!(report.unwrap().ranking[0].value.abs() < 4.0, "{transcript}");
    }
}

#[test]
fn balanced_openings_can_be_found_again() {
    let mut player = trained_player();
    let balanced = train::balanced(&mut player, 5, 2, 1, || {}).unwrap();
    assert_eq!(balanced.lines().map(str::len).collect::<Vec<_>>(), [16; 5]);
}
