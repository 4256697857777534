//! The engine against slow and obvious ways of finding the same answers.

mod book;
mod evaluation;
mod levels;
mod openings;
mod solver;
mod symmetry;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use tabuleiro_rules::disc::{Bitboard, Obf, Position, Setup};

use super::{EMBEDDED_BOOK, EMBEDDED_WEIGHTS, Player};

/// The positions of a game of random moves, from the start to the end.
fn random_game(seed: u64) -> impl Iterator<Item = Bitboard> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    std::iter::successors(
        Some(Obf::START.bitboard()),
        move |board| match Bitboard::indices(board.moves()).choose(&mut rng) {
            Some(square) => Some(board.play(square)),
            None => (board.pass().moves() != 0).then(|| board.pass()),
        },
    )
}

/// Positions of random games with so many empty squares.
fn random_boards(empties: u32) -> impl Iterator<Item = Bitboard> {
    let first = u64::from(empties) << 32;
    (first..).filter_map(move |seed| {
        random_game(seed).find(|board| board.empty().count_ones() == empties)
    })
}

/// The position in which black is to move on this board.
fn position(board: Bitboard) -> Position {
    let mark = |square: u32| match (board.mover >> square & 1, board.opponent >> square & 1) {
        (1, _) => 'X',
        (_, 1) => 'O',
        _ => '-',
    };
    let start: String = (0..64).map(mark).chain(['X']).collect();
    let setup: Setup = "reversi".parse().unwrap();
    Position::new(&setup.with_start(start.parse().unwrap()).unwrap())
}

fn trained_player() -> Player {
    let mut player = Player::new(8 << 20);
    player.load(EMBEDDED_WEIGHTS).unwrap();
    player
}

fn booked_player() -> Player {
    let mut player = trained_player();
    player.load_book(EMBEDDED_BOOK).unwrap();
    player
}
