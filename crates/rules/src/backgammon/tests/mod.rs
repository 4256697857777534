//! Tests of the backgammon rules.

mod draft;
mod fair_dice;
mod ids;
mod legal_plays;
mod properties;
mod stakes;

use super::*;
use crate::{Rules, Side};

/// A board from each side's `(place, count)` pairs.
fn board(first: &[(u8, u8)], second: &[(u8, u8)]) -> Board {
    let mut counts = [[0; 26]; 2];
    for (side, places) in counts.iter_mut().zip([first, second]) {
        for &(place, count) in places {
            side[usize::from(place)] = count;
        }
    }
    Board::new(counts).unwrap()
}

/// A game of the named set-up, with the first side about to roll on this board.
fn before_roll(name: &str, board: Board) -> Position {
    Position {
        board,
        phase: Phase::BeforeRoll,
        ..Position::new(&name.parse().unwrap())
    }
}

fn play(position: &mut Position, tokens: &str) -> Vec<Event> {
    let apply = |token: &str| position.apply(&token.parse().unwrap()).expect(token);
    tokens.split_whitespace().flat_map(apply).collect()
}

fn after(name: &str, tokens: &str) -> Position {
    let mut position = Position::new(&name.parse().unwrap());
    play(&mut position, tokens);
    position
}

/// Why a token is refused; the position must not change.
fn refusal(position: &Position, token: &str) -> Illegal {
    let mut tried = position.clone();
    let reason = tried.apply(&token.parse().unwrap()).unwrap_err();
    assert_eq!(&tried, position);
    reason
}
