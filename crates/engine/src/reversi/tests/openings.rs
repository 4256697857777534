use std::collections::HashSet;

use tabuleiro_rules::disc::{Action, Bitboard, Obf};
use tabuleiro_rules::{Game, Setup};

use super::{position, trained_player};
use crate::reversi::openings::book::{BOOK, recommends};
use crate::reversi::openings::{BALANCED, NAMES, entries, position_after, squares};
use crate::reversi::squares::{action, reflect};
use crate::reversi::{Analysis, balanced_opening, opening_name, train};
use crate::{Level, Search, Stop};

fn assert_legal(transcript: &str) {
    let mut game = Game::new(Setup::default());
    game.play_text(transcript).unwrap();
    assert_eq!(2 * game.ply(), transcript.len(), "{transcript} has a pass");
}

fn assert_legal_book(book: &str) {
    for (moves, replies) in entries(book) {
        replies
            .split(' ')
            .for_each(|reply| assert_legal(&format!("{moves}{reply}")));
    }
}

fn actions(transcript: &str) -> Vec<Action> {
    squares(transcript).map(action).collect()
}

#[test]
fn every_line_of_every_file_is_legal() {
    entries(NAMES)
        .chain(entries(BALANCED))
        .for_each(|(moves, _)| assert_legal(moves));
    assert_legal_book(BOOK);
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
fn master_follows_the_book_and_shuns_the_parallel_opening() {
    let mut player = trained_player();
    let start = Obf::START.bitboard();
    for (first, seed) in squares(&"d3c4f5e6".repeat(3)).zip(0..) {
        let (board, search) = (start.play(first), Search::new(Level::Master, seed));
        let reply = player
            .choose(&position(board), &search, &Stop::default())
            .unwrap();
        let square = reply.target().and_then(Bitboard::index).unwrap();
        assert!(recommends(board, board.play(square)));
        assert_ne!(opening_name(&[action(first), reply]), Some("Parallel"));
    }
}

#[test]
fn the_files_can_be_made_again() {
    let mut player = trained_player();
    let book = train::book(&mut player, 30, 2, || {}).unwrap();
    assert!(book.lines().count() > 5, "{book}");
    assert_legal_book(&book);
    let balanced = train::balanced(&mut player, 5, 2, 1, || {}).unwrap();
    assert_eq!(balanced.lines().map(str::len).collect::<Vec<_>>(), [16; 5]);
}
