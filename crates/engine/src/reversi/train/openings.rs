//! Making the opening book and the list of balanced openings.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use tabuleiro_rules::disc::{Bitboard, Obf};

use crate::reversi::squares::{action, canonical};
use crate::reversi::{Analysis, Player};
use crate::{EngineError, Stop};

/// The book plays any move that is within so many discs of the best.
const SLACK: f32 = 0.8;
/// A line may be one move longer for every so many discs that its players did not give away.
const COST_OF_A_MOVE: f32 = 1.0;
/// How many moves of each position may lead on into the book.
const BREADTH: usize = 4;
/// An opening is balanced if neither side leads by more discs than this.
const BALANCE: f32 = 1.5;

type Key = (u64, u64);

/// The best moves of a position, each a square and its value.
fn best_moves(
    player: &mut Player,
    board: Bitboard,
    depth: u32,
    moves: usize,
) -> Result<Vec<(u32, f32)>, EngineError> {
    let mut analysis = Analysis::new(depth);
    analysis.moves = moves;
    let ranking = player
        .analyse(board, &analysis, &Stop::default(), |_| {})?
        .ranking;
    let valued = ranking
        .iter()
        .filter_map(|ranked| Some((Bitboard::index(ranked.action.target()?)?, ranked.value)));
    Ok(valued.collect())
}

fn transcript(squares: &[u32]) -> String {
    squares
        .iter()
        .map(|&square| action(square).to_string())
        .collect()
}

struct Page {
    line: Vec<u32>,
    board: Bitboard,
    moves: Vec<(u32, f32)>,
}

impl Page {
    fn value(&self) -> f32 {
        self.moves
            .iter()
            .map(|&(_, value)| value)
            .fold(-64.0, f32::max)
    }
}

/// The text of a book that has searched so many positions, calling `step` after each.
///
/// It grows by drop-out expansion: always along the line that is shortest and best played.
///
/// # Errors
///
/// The player has no weights.
pub fn book(
    player: &mut Player,
    positions: usize,
    depth: u32,
    mut step: impl FnMut(),
) -> Result<String, EngineError> {
    // The deepest pages sort first, so one pass backs all the values up.
    let key = |board: Bitboard| (board.empty().count_ones(), canonical(board));
    let mut pages: BTreeMap<(u32, Key), Page> = BTreeMap::new();
    let mut line = Vec::new();
    for _ in 0..positions {
        let board = line
            .iter()
            .copied()
            .fold(Obf::START.bitboard(), Bitboard::play);
        let moves = best_moves(player, board, depth, BREADTH)?;
        pages.insert(key(board), Page { line, board, moves });
        step();

        // For each page: its value, and the cost and the line of the cheapest way out of the book.
        let mut exits: BTreeMap<_, (f32, f32, Vec<u32>)> = BTreeMap::new();
        for (&at, page) in &mut pages {
            let mut ways = Vec::new();
            for (square, value) in &mut page.moves {
                let next = page.board.play(*square);
                if let Some((reply, cost, line)) = exits.get(&key(next)) {
                    *value = -reply;
                    ways.push((cost - *value, line.clone()));
                } else if next.moves() != 0 {
                    ways.push((-*value, [&page.line[..], &[*square]].concat()));
                }
            }
            let cheapest = ways.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
            let (cost, line) = cheapest.unwrap_or((f32::INFINITY, Vec::new()));
            exits.insert(
                at,
                (page.value(), cost + page.value() + COST_OF_A_MOVE, line),
            );
        }
        line = exits
            .pop_last()
            .map(|(_, (_, _, line))| line)
            .unwrap_or_default();
    }

    // A move is trusted only if the position after it was searched too.
    let mut lines = BTreeSet::new();
    for page in pages.values() {
        let replies = page.moves.iter().filter(|&&(square, value)| {
            value >= page.value() - SLACK && pages.contains_key(&key(page.board.play(square)))
        });
        let replies: Vec<_> = replies.map(|&(square, _)| transcript(&[square])).collect();
        if !replies.is_empty() {
            lines.insert(format!(
                "{} {}\n",
                transcript(&page.line),
                replies.join(" ")
            ));
        }
    }
    Ok(lines.into_iter().collect())
}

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
            Some(square)
        };
        let line: Vec<u32> = (0..8).map_while(random_move).collect();
        let mut within = |depth, limit| {
            let best = best_moves(player, board, depth, 1)?;
            Ok::<_, EngineError>(best.first().is_some_and(|(_, value)| value.abs() <= limit))
        };
        // A quick look spares the deep one for most.
        if seen.insert(canonical(board))
            && within(depth.min(6), 2.0 * BALANCE)?
            && within(depth, BALANCE)?
        {
            lines.insert(transcript(&line) + "\n");
            step();
        }
    }
    Ok(lines.into_iter().collect())
}
