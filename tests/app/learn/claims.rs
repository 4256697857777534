//! What the lessons' texts say about their positions is true.

use tabuleiro_rules::backgammon::{Dice, OFF};
use tabuleiro_rules::disc::{self, Cell, Piece};
use tabuleiro_rules::{Action, Game, Rules, Side};

use super::data::{played, question, tries};
use crate::tests::squares::square;

fn discs(game: &Game) -> &disc::Position {
    game.position().as_disc().unwrap()
}

fn moves(game: &Game) -> Vec<String> {
    let actions = game.position().legal_actions();
    actions.iter().map(Action::to_string).collect()
}

fn after(ask: &str, tokens: &str) -> Game {
    played(question(ask).1, tokens)
}

fn flips(ask: &str, action: Action) -> usize {
    discs(&question(ask).1)
        .flips(action.as_disc().unwrap())
        .len()
}

/// The right tries are exactly those after which something is so, and some other try is wrong.
#[track_caller]
fn right_means(ask: &str, holds: impl Fn(Action, &Game) -> bool) {
    let tries = tries(ask);
    assert!(
        tries.iter().any(|(_, right, _)| !right),
        "{ask} has no wrong try"
    );
    for (action, right, game) in tries {
        assert_eq!(holds(action, &game), right, "{ask}: {action}");
    }
}

fn is_corner(token: &str) -> bool {
    ["a1", "h1", "a8", "h8"].contains(&token)
}

fn offers_a_corner(game: &Game) -> bool {
    moves(game).iter().any(|token| is_corner(token))
}

fn is_black(game: &Game, name: &str) -> bool {
    discs(game).cell(square(name)) == Cell::Piece(Piece::Disc(Side::First))
}

fn score(game: &Game) -> [u32; 2] {
    game.position().score().unwrap()
}

#[test]
fn the_reversi_lesson_is_true_of_its_positions() {
    right_means("flank-row", |action, _| flips("flank-row", action) == 4);
    assert_eq!(moves(&question("must").1), ["f7"]);
    right_means("directions", |_, game| {
        ["c3", "d3", "e4"].iter().all(|name| is_black(game, name))
    });
    let game = after("directions", "d4");
    assert_eq!(
        ["d3", "e3", "f3"].map(|name| is_black(&game, name)),
        [true, false, true]
    );
    right_means("passing", |_, game| discs(game).must_pass());
    assert_eq!(moves(&question("passing-forced").1), ["d7"]);
    assert!(
        after("passing-forced", "d7 a8")
            .to_text()
            .ends_with("a8 pass")
    );
    right_means("corners", |action, _| is_corner(&action.to_string()));
    assert!(moves(&after("corners", "h7")).contains(&"h8".to_owned()));
    right_means("corners-grow", |_, game| {
        ["b1", "c1", "d1"].iter().all(|name| is_black(game, name))
    });
    right_means("count-early", |_, game| score(game)[1] == 0);
    assert_eq!(
        [after("count", "g1 g7"), after("count", "g7 g1")].map(|game| score(&game)),
        [[33, 31], [30, 34]]
    );
}

#[test]
fn the_strategy_lesson_is_true_of_its_positions() {
    right_means("beside", |_, game| !offers_a_corner(game));
    right_means("beside", |action, _| flips("beside", action) < 3);
    right_means("beside-edge", |_, game| !offers_a_corner(game));
    assert!(!is_black(&after("beside-edge", "b1 a1"), "b1"));

    let keeps = |game: &Game, name| {
        moves(game)
            .iter()
            .all(|reply| is_black(&played(game.clone(), reply), name))
    };
    assert!(keeps(&after("edges", "h6"), "h6") && !is_black(&after("edges", "h5 h6"), "h5"));
    assert!(keeps(&after("edges-wedge", "h3"), "h3"));
    right_means("edges-wedge", |_, game| {
        moves(game)
            .iter()
            .all(|reply| offers_a_corner(&played(game.clone(), reply)))
    });

    for (_, right, game) in tries("mobility") {
        assert_eq!(moves(&game).len(), if right { 2 } else { 5 });
    }
    right_means("mobility-squeeze", |_, game| moves(game).len() == 1);

    right_means("greed", |action, _| flips("greed", action) == 2);
    assert_eq!(moves(&after("greed", "d1 c6")), ["f4", "g6"]);
    assert_eq!(score(&question("greed-proof").1), [1, 59]);
    assert_eq!(score(&after("greed-proof", "a1 h8 a8 h1")), [40, 24]);
}

/// How many of the 36 rolls take a side's last checkers off.
fn finishing_rolls(ask: &str, side: Side) -> usize {
    let (_, game) = question(ask);
    let board = game.position().as_backgammon().unwrap().board();
    let finishes = |&dice: &Dice| {
        board
            .plays(side, dice)
            .iter()
            .any(|(_, after)| after.win(side).is_some())
    };
    Dice::all().filter(finishes).count()
}

#[test]
fn the_backgammon_lessons_are_true_of_their_positions() {
    let count = |game: &Game, side, place| {
        game.position()
            .as_backgammon()
            .unwrap()
            .board()
            .count(side, place)
    };
    right_means("hitting", |_, game| count(game, Side::Second, 25) == 1);
    right_means("bearing", |_, game| count(game, Side::First, OFF) == 1);
    right_means("bearing-high", |_, game| {
        count(game, Side::First, OFF) == 13
    });
    right_means("gammons", |_, game| score(game) == [2, 0]);
    right_means("gammons-save", |_, game| {
        score(&played(game.clone(), "roll dice:21 1/off,1/off")) == [0, 1]
    });

    assert_eq!(finishing_rolls("cube", Side::First), 25);
    assert_eq!(finishing_rolls("cube", Side::Second), 36);
    for (ask, misses) in [("cube-take", 10), ("cube-drop", 2)] {
        assert_eq!(
            Side::BOTH.map(|side| finishing_rolls(ask, side)),
            [36, 36 - misses]
        );
    }
}

#[test]
fn each_broken_rule_of_backgammon_gets_its_lessons_own_words() {
    for (ask, play) in [
        ("blocks", "24/19,19/16"),
        ("blocks-higher", "24/19"),
        ("hitting", "13/12,12/10"),
        ("entering", "13/7,13/11"),
        ("entering", "bar/19,13/11"),
        ("bearing", "6/off,9/6"),
        ("bearing-high", "1/off,2/off"),
    ] {
        let (task, mut game) = question(ask);
        let illegal = game.play(play.parse().unwrap()).unwrap_err();
        assert!(
            task.answer_to_refusal(None, &illegal).is_some(),
            "{ask}: {illegal}"
        );
    }
}

#[test]
fn the_variants_lessons_are_true_of_their_positions() {
    right_means("wild-through", |_, game| score(game)[1] == 0);
    assert!(after("wild-through", "b2").position().outcome().is_none());
    right_means("grey-win", |_, game| {
        is_black(game, "d4") && is_black(game, "d5")
    });
    let kept = discs(&after("immutable", "d3:i e3")).cell(square("d3"));
    assert_eq!(kept, Cell::Piece(Piece::Immutable(Side::First)));
    assert!(!is_black(&after("immutable", "d3 e3"), "d3"));
    assert_eq!(
        ["e3", "e6"].map(|token| score(&after("mapello-bonus", token))[0]),
        [5, 7]
    );
    assert_eq!(moves(&question("mapello-bonus").1).len(), 2);
    right_means("campana", |_, game| score(game)[0] == 2);
    right_means("campana-steal", |_, game| score(game)[1] == 0);
    assert_eq!(flips("dominio-block", "d6:rp".parse().unwrap()), 2);
    right_means("acoso-capture", |_, game| {
        game.position().outcome().is_some()
    });
}
