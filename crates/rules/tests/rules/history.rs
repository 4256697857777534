//! The tree of lines that a game keeps.

use tabuleiro_rules::{Ending, Game, Rules, Side};

use crate::played;

fn line(game: &Game) -> String {
    let tokens: Vec<_> = game
        .line()
        .iter()
        .map(|step| step.action().to_string())
        .collect();
    tokens.join(" ")
}

#[test]
fn going_back_keeps_the_line_for_redo() {
    let mut game = played("reversi", "f5 d6 c3");
    game.go_to(1);
    assert_eq!(
        (game.to_text().as_str(), line(&game).as_str()),
        ("f5", "f5 d6 c3")
    );
    game.play_text("d6").unwrap();
    assert_eq!((game.ply(), line(&game).as_str()), (2, "f5 d6 c3"));
    game.go_to(99);
    assert_eq!(game.ply(), 3);
}

#[test]
fn trying_a_move_keeps_the_old_line_whole() {
    let mut game = played("reversi", "f5 d6 c3 d3");
    game.go_to(1);
    game.play_text("f6 e6").unwrap();
    assert_eq!(line(&game), "f5 f6 e6");
    game.go_to(1);
    assert_eq!(
        game.continuations()
            .map(ToString::to_string)
            .collect::<Vec<_>>(),
        ["f6", "d6"]
    );
    game.play_text("d6").unwrap();
    assert_eq!((game.ply(), line(&game).as_str()), (2, "f5 d6 c3 d3"));
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = played("reversi", "f5 d6 c3");
    game.go_to(1);
    let before = game.clone();
    assert!(game.play_text("a1").is_err());
    assert_eq!(game, before);
    assert_eq!(game.continuations().count(), 1);
}

#[test]
fn a_side_may_resign_out_of_turn_and_while_ahead() {
    let outcome = played("reversi", "f5 resign:1")
        .position()
        .outcome()
        .unwrap();
    assert_eq!(
        (outcome.winner, outcome.ending, outcome.score),
        (Some(Side::Second), Ending::Resigned, [4, 1])
    );
}

#[test]
fn an_awarded_game_counts_its_points_and_is_never_offered() {
    let game = played("backgammon+match-5", "dice:31 award:2:4 next");
    assert_eq!(game.position().score(), Some([0, 4]));
    assert!(game.position().as_backgammon().unwrap().is_crawford());
    assert!(
        game.position_at(1)
            .legal_actions()
            .iter()
            .all(|action| !action.to_string().contains("award"))
    );
    let void = played("backgammon+match-5", "award:2:4 next award:2:0 next");
    assert!(!void.position().as_backgammon().unwrap().is_crawford());
}
