//! The names of openings, balanced openings to start from, and Master's book.
//!
//! Each is a text file in `assets/openings/`, whose lines begin with a transcript such as `f5d6c3`.

pub(super) mod book;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tabuleiro_rules::disc::{Action, Bitboard, Obf};

use super::squares::action;
use super::symmetry::{canonical, reflect};

pub(super) const NAMES: &str = include_str!("../../../../../assets/openings/names.txt");
pub(super) const BALANCED: &str = include_str!("../../../../../assets/openings/balanced.txt");

/// The symmetries that leave the starting position as it is.
const START_SYMMETRIES: [u32; 4] = [0, 3, 4, 7];
/// No named opening is longer.
const LONGEST_NAMED: usize = 16;

/// The name of the last named position that a game from the usual start has passed through.
///
/// Any orientation and any order of moves that reaches the position will do. It needs no weights,
/// and takes microseconds.
///
/// ```
/// use tabuleiro_engine::reversi::opening_name;
///
/// let moves = ["c4", "e3", "f6", "e6", "f5"].map(|token| token.parse().unwrap());
/// assert_eq!(opening_name(&moves), Some("Tiger"));
/// assert_eq!(opening_name(&moves[..4]), Some("Perpendicular"));
/// assert_eq!(opening_name(&moves[..1]), None);
/// ```
pub fn opening_name(moves: &[Action]) -> Option<&'static str> {
    let squares = moves
        .iter()
        .map_while(|action| Bitboard::index(action.target()?));
    let boards = squares.scan(Obf::START.bitboard(), |board, square| {
        *board = (board.moves() >> square & 1 == 1).then(|| board.play(square))?;
        Some(*board)
    });
    boards
        .take(LONGEST_NAMED)
        .filter_map(name_of_position)
        .last()
}

/// The name of this very position, in any orientation, if it has one.
pub fn name_of_position(board: Bitboard) -> Option<&'static str> {
    static NAMED: LazyLock<BTreeMap<(u64, u64), &str>> = LazyLock::new(|| {
        let named = entries(NAMES).map(|(moves, name)| (canonical(position_after(moves)), name));
        named.collect()
    });
    NAMED.get(&canonical(board)).copied()
}

/// Eight moves from the usual start that look random and leave the game about even.
///
/// The same seed gives the same moves. It needs no weights.
pub fn balanced_opening(seed: u64) -> Vec<Action> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let symmetry = START_SYMMETRIES[rng.random_range(0..START_SYMMETRIES.len())];
    let openings: Vec<_> = entries(BALANCED).collect();
    let (moves, _) = openings.choose(&mut rng).copied().unwrap_or_default();
    squares(moves)
        .map(|square| action(reflect(square, symmetry)))
        .collect()
}

/// Each line's transcript, and what follows it.
pub(super) fn entries(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once(' ').unwrap_or((line, "")))
}

/// The squares of a transcript in one of our own files.
pub(super) fn squares(transcript: &str) -> impl Iterator<Item = u32> {
    let pairs = transcript.as_bytes().as_chunks().0.iter();
    pairs.map(|&[col, row]| u32::from(row - b'1') * 8 + u32::from(col - b'a'))
}

pub(super) fn position_after(transcript: &str) -> Bitboard {
    squares(transcript).fold(Obf::START.bitboard(), Bitboard::play)
}
