use tabuleiro_rules::disc::Bitboard;

use super::{booked_player, position, random_boards, trained_player};
use crate::reversi::openings::book::{Book, FEWEST_EMPTIES, key};
use crate::reversi::openings::{NAMES, entries, position_after, squares};
use crate::reversi::squares::{action, empties};
use crate::reversi::train::Bookmaker;
use crate::reversi::{EMBEDDED_BOOK, opening_name};
use crate::{EngineError, Level, Search, Stop};

#[test]
fn the_book_is_large_and_its_values_agree_with_each_other() {
    let book = Book::read(EMBEDDED_BOOK).unwrap();
    assert!(book.0.len() >= 20_000);
    assert!(book.to_string().as_bytes() == EMBEDDED_BOOK);
    for page in book.0.values() {
        assert!(empties(page.board) >= FEWEST_EMPTIES);
        assert!(page.replies.is_sorted_by(|a, b| a.value >= b.value));
        for reply in &page.replies {
            let next = book.0.get(&key(page.board.play(reply.square.into())));
            assert!(next.is_none_or(|next| next.replies[0].value == -reply.value));
        }
    }
    let tiger = entries(NAMES).find(|&(_, name)| name == "Tiger").unwrap().0;
    assert_ne!(book.recommended(position_after(tiger)), 0);
}

#[test]
fn master_follows_the_book_and_shuns_the_parallel_opening() {
    let (mut player, book) = (booked_player(), Book::read(EMBEDDED_BOOK).unwrap());
    let stop = Stop::default();
    // Any search would be refused.
    stop.stop();
    for (first, seed) in squares(&"d3c4f5e6".repeat(3)).zip(0..) {
        let (board, search) = (
            position_after("").play(first),
            Search::new(Level::Master, seed),
        );
        let reply = player.choose(&position(board), &search, &stop).unwrap();
        let square = reply.target().and_then(Bitboard::index).unwrap();
        assert_eq!(book.recommended(board) >> square & 1, 1);
        assert_ne!(opening_name(&[action(first), reply]), Some("Parallel"));
    }
}

const SMALL_BOOK: &str =
    "# Tabuleiro's Reversi book, format 1\r\nf5 d6+30.5 f4-30.0\r\nf5d6 c3-30.5\r\n";

#[test]
fn a_ranking_takes_what_the_book_has_and_searches_the_rest() {
    let mut player = trained_player();
    player.load_book(SMALL_BOOK.as_bytes()).unwrap();
    let mut search = Search::new(Level::Master, 0);
    search.effort = 0.001;
    let turned = position(position_after("c4"));
    let ranking = player.rank(&turned, &search, &Stop::default()).unwrap();
    let actions: Vec<_> = ranking.iter().map(|it| it.action.to_string()).collect();
    assert_eq!(actions, ["e3", "c3", "c5"]);
    assert_eq!([ranking[0].value, ranking[2].value], [30.5, -30.0]);
    assert_eq!(ranking[0].line, ["f6".parse().unwrap()]);
}

#[test]
fn only_master_wants_the_book_and_only_in_the_opening() {
    for (player, empties, level, wanted) in [
        (trained_player(), 50, Level::Master, true),
        (trained_player(), 50, Level::Hard, false),
        (trained_player(), FEWEST_EMPTIES - 1, Level::Master, false),
        (booked_player(), 50, Level::Master, false),
    ] {
        let position = position(random_boards(empties).next().unwrap());
        assert_eq!(player.wants_book(&position, &Search::new(level, 0)), wanted);
    }
}

#[test]
fn a_damaged_book_is_refused_at_its_line() {
    for (from, to, line) in [
        ("format 1", "format 2", 1),
        ("f5 d6", "f5 a1", 2),
        ("+30.5", "+NaN", 2),
        ("f4-30.0", "fé", 2),
        ("f5d6", "f5d", 3),
        ("f5d6", "f5z9", 3),
        (" c3-30.5", " ", 3),
    ] {
        let refusal = Book::read(SMALL_BOOK.replace(from, to).as_bytes()).err();
        assert_eq!(refusal, Some(EngineError::BadBook { line }), "{to}");
    }
}

#[test]
fn a_book_grows_the_same_from_its_own_text() {
    let mut player = trained_player();
    let (mut whole, mut resumed) = (Bookmaker::default(), Bookmaker::default());
    while whole.grow(&mut player, 3, 150).unwrap() {
        resumed = Bookmaker::resume(resumed.to_string().as_bytes()).unwrap();
        resumed.grow(&mut player, 3, 150).unwrap();
    }
    assert_eq!(whole.positions(), 150);
    assert_eq!(whole.to_string(), resumed.to_string());
}
