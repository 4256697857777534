//! Very large and very repetitive files.

use tabuleiro_rules::formats::{
    self, GameFile, MAX_FILE_BYTES, MAX_GAME_BYTES, MAX_GAMES, Problem,
};

use super::{problem, score, summary};

#[test]
fn a_file_over_the_limit_is_refused() {
    assert_eq!(problem(vec![b' '; MAX_FILE_BYTES + 1]), Problem::TooLarge);
}

#[test]
fn an_endless_game_is_refused_and_the_next_loads() {
    let text = format!(
        "backgammon {}\nf5d6c3",
        "dice:11 ".repeat(MAX_GAME_BYTES / 8)
    );
    assert_eq!(
        summary(text),
        ["game 1, line 1: the game takes more than 2 MB", "5-2"]
    );
}

#[test]
fn reading_at_once_stops_but_a_game_file_reaches_every_game() {
    let text = "e6f4e3f6g5d6e7f5c5\n".repeat(30_000);
    let mut entries = formats::read(text.as_bytes());
    let last = entries.pop().unwrap().unwrap_err();
    assert_eq!(last.problem, Problem::TooManyGames(entries.len()));
    let file = GameFile::open(text.as_bytes()).unwrap();
    assert_eq!(file.len(), 30_000);
    assert_eq!(score(&file.read(29_999).remove(0).unwrap()), [13, 0]);
}

#[test]
fn the_list_of_games_has_an_end() {
    let file = GameFile::open("(;GM[Othello];)".repeat(MAX_GAMES + 9).as_bytes()).unwrap();
    assert!(file.read(MAX_GAMES - 1)[0].is_ok());
    let last = file.read(file.len() - 1).remove(0).unwrap_err();
    assert_eq!(last.problem, Problem::TooManyGames(MAX_GAMES));
}

#[test]
fn a_long_text_is_not_searched_to_its_end() {
    let after = |lines| summary("Nothing to report.\n".repeat(lines) + "f5");
    assert_eq!(after(9_999), ["4-1"]);
    assert_eq!(after(10_000), [Problem::UnknownFormat.to_string()]);
}

#[test]
fn deep_nesting_does_not_exhaust_the_stack() {
    assert_eq!(
        problem(format!("[Event \"?\"]\n{}", "f5 (".repeat(50_000))),
        Problem::CutShort
    );
    let nested = format!(
        "[Event \"?\"]\n{}d3{}",
        "f5 (".repeat(50_000),
        ")".repeat(50_000)
    );
    assert_eq!(summary(nested), ["4-1"]);
    let json = format!("{}1{}", "{\"record\":".repeat(50_000), "}".repeat(50_000));
    assert!(matches!(problem(json), Problem::BrokenJson(_)));
}
