//! Making the list of balanced openings.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use tabuleiro_rules::disc::{Bitboard, Obf};

use crate::reversi::squares::action;
use crate::reversi::symmetry::canonical;
use crate::reversi::{Analysis, Player};
use crate::{EngineError, Stop};

/// An opening is balanced if neither side leads by more discs than this.
const BALANCE: f32 = 1.5;

/// The text of a list of different balanced openings of eight moves, calling `step` after each.
///
/// # Errors
///
/// The player has no weights.
pub fn balanced(
    player: &mut Player,
    count: usize,
    depth: u32,
    seed: u64,
    mut step: impl FnMut(),
) -> Result<String, EngineError> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (mut seen, mut lines) = (BTreeSet::new(), BTreeSet::new());
    while lines.len() < count {
        let mut board = Obf::START.bitboard();
        let random_move = |_| {
            let square = Bitboard::indices(board.moves()).choose(&mut rng)?;
            board = board.play(square);
            Some(action(square).to_string())
        };
        let line: String = (0..8).map_while(random_move).collect();
        let mut within = |depth, limit| {
            let report = player.analyse(board, &Analysis::new(depth), &Stop::default(), |_| {})?;
            Ok::<_, EngineError>(report.ranking[0].value.abs() <= limit)
        };
        // A quick look spares the deep one for most.
        if seen.insert(canonical(board))
            && within(depth.min(6), 2.0 * BALANCE)?
            && within(depth, BALANCE)?
        {
            lines.insert(line + "\n");
            step();
        }
    }
    Ok(lines.into_iter().collect())
}
