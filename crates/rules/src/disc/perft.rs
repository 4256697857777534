//! Counting the game tree, to compare one move generator with another.

use super::{Bitboard, Phase, Position};

/// The number of ways to play `depth` plies on from a position.
///
/// A pass is a ply, and so is each result of a roll. A game that ends sooner counts once.
///
/// ```
/// use tabuleiro_rules::disc::{Position, Setup, perft};
///
/// assert_eq!(perft(&Position::new(&Setup::default()), 5), 1396);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    match position.to_bitboard() {
        Some(board) if position.phase() != Phase::Over => count_classic(board, depth),
        _ => count(position, depth),
    }
}

fn count(position: &Position, depth: u32) -> u64 {
    if depth == 0 || position.phase() == Phase::Over {
        return 1;
    }
    let mut leaves = 0;
    position.for_each_legal(|action| {
        if depth == 1 {
            leaves += 1;
        } else {
            let mut next = position.clone();
            next.play_unchecked(action);
            leaves += count(&next, depth - 1);
        }
    });
    leaves
}

fn count_classic(board: Bitboard, depth: u32) -> u64 {
    let moves = board.moves();
    match (depth, moves) {
        (0, _) | (1, 0) => 1,
        (1, _) => moves.count_ones().into(),
        (_, 0) if board.pass().moves() == 0 => 1,
        (_, 0) => count_classic(board.pass(), depth - 1),
        _ => Bitboard::indices(moves)
            .map(|index| count_classic(board.play(index), depth - 1))
            .sum(),
    }
}
