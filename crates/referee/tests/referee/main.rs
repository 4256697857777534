//! The referee, as a host uses it.

mod anything;
mod clocks;
mod dice;

use std::time::Duration;

use tabuleiro_referee::{Referee, Refusal};
use tabuleiro_rules::{Game, Record, Seat};

const SECRET: [u8; 32] = [7; 32];

/// A game after some moves, with its dice seeded.
fn table(game: &str, moves: &str) -> Referee {
    let mut referee = Referee::new(Record::new(Game::new(game.parse().unwrap())));
    referee.give_secret(SECRET);
    for token in moves.split_whitespace() {
        let action = referee.game().position().parse_action(token).unwrap();
        referee.enter(action, Duration::ZERO).unwrap();
    }
    referee
}

/// Submits a token for a seat, counted from 1, at so many seconds.
fn submit(referee: &mut Referee, seat: usize, token: &str, second: u64) -> Result<(), Refusal> {
    let action = referee.game().position().parse_action(token).unwrap();
    let now = Duration::from_secs(second);
    referee.submit(Seat::ALL[seat - 1], action, now).map(drop)
}
