//! A refused move of a disc game names the rule that it breaks.

use tabuleiro_rules::disc::Illegal::{self, *};
use tabuleiro_rules::disc::{Colour, Stock};

use crate::played;

fn reason(name: &str, moves: &str, token: &str) -> Illegal {
    let game = played(name, moves);
    game.position()
        .as_disc()
        .unwrap()
        .check(&token.parse().unwrap())
        .unwrap_err()
}

#[test]
fn in_games_without_the_die() {
    for (name, moves, token, expected) in [
        ("reversi", "", "d4", Occupied),
        ("reversi", "", "a1", TouchesNoEnemy),
        ("reversi", "", "c3", LineNotClosed),
        ("reversi", "", "i9", OffBoard),
        ("reversi", "", "pass", MayNotPass),
        ("reversi", "", "f5:i", NotInThisGame),
        ("reversi", "", "die:r", NotInThisGame),
        ("reversi", "e6 f4 e3 f6 g5 d6 e7 f5 c5", "a1", GameOver),
        ("black-hole", "", "b2", Wall),
        ("yin-yang", "", "c3", Occupied),
        (
            "immutables",
            "f5:i d6 c3:i d3",
            "c4:i",
            NoneInHand(Stock::Immutable),
        ),
        ("campana", "", "d5:rm", WrongFace),
        ("campana", "", "d5", NotInThisGame),
        (
            "campana+pairs",
            "",
            "d5:gp",
            NoneInHand(Stock::Colour(Colour::Green)),
        ),
    ] {
        assert_eq!(
            reason(name, moves, token),
            expected,
            "{name}: {moves} {token}"
        );
    }
}

#[test]
fn in_acoso() {
    for (moves, token, expected) in [
        ("", "d4:rp", MustPlaceKing),
        ("", "a1:k", KingBesideCentre),
        ("d4:k g7:k", "d4-c3", MustRoll),
        ("d4:k g7:k die:k", "die:r", NotTimeToRoll),
        ("d4:k g7:k die:k", "g7-h8", MustStepKing),
        ("d4:k g7:k die:k", "d4-b2", NotNeighbour),
        ("d4:k g7:k die:r", "d5:gp", MustPlace(Colour::Red)),
        ("d4:k g7:k die:r", "a1:rp", MustFlip),
    ] {
        assert_eq!(reason("acoso", moves, token), expected, "{moves} {token}");
    }
    assert_eq!(
        reason("acoso+restless", "d4:k g7:k die:k", "d4-c3"),
        MustPass
    );
}
