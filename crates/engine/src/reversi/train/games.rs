//! Games of self-play, with a value to learn for each of their positions.

use std::ops::Range;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tabuleiro_rules::disc::{Bitboard, Obf};

use crate::Stop;
use crate::reversi::eval::Node;
use crate::reversi::eval::model::Model;
use crate::reversi::kernel::{Kernel, with_best_kernel};
use crate::reversi::plan::Plan;
use crate::reversi::search::{Budget, Root, Table, Team};
use crate::reversi::squares::{NO_MOVE, empties};

/// Endings of this size are solved.
const SOLVED_FROM: u32 = 12;
/// A search meets many bad moves, so the games hold some too.
const RANDOM_SHARE: f64 = 0.05;
/// A game opens with up to so many random moves.
const LONGEST_OPENING: usize = 14;
/// How much of the next position's surprise is passed back, in hundredths: the λ of TD(λ).
const HINDSIGHT: i32 = 80;

/// A position and the mover's value in it.
#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Bitboard,
    pub value: i32,
}

/// Games one after another, three bytes to a ply: the square, and the mover's value before it.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Games(pub Vec<u8>);

impl Games {
    pub(super) fn samples(&self) -> Vec<Sample> {
        let mut board = Obf::START.bitboard();
        let mut samples = Vec::with_capacity(self.0.len() / 3);
        for &[square, low, high] in self.0.as_chunks().0 {
            let value = i16::from_le_bytes([low, high]).into();
            samples.push(Sample { board, value });
            board = match square.into() {
                NO_MOVE => board.pass(),
                square => board.play(square),
            };
            if is_over(board) {
                board = Obf::START.bitboard();
            }
        }
        samples
    }
}

fn is_over(board: Bitboard) -> bool {
    board.moves() == 0 && board.pass().moves() == 0
}

pub fn play(
    model: Option<&Model>,
    seed: u64,
    numbers: Range<u64>,
    depth: u32,
    threads: usize,
) -> Games {
    let numbers: Vec<u64> = numbers.collect();
    let play_all = |numbers: &[u64]| {
        let (mut table, stop, mut bytes) = (Table::default(), Stop::default(), Vec::new());
        for &number in numbers {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            rng.set_stream(number);
            table.renew(1 << 18, &stop);
            let plan = Plan::to_depth(depth, SOLVED_FROM, model.is_some());
            bytes.extend(with_best_kernel!(kernel => {
                game(&mut Team::new(kernel, &table, model, 1, &stop), &plan, &mut rng)
            }));
        }
        bytes
    };
    std::thread::scope(|scope| {
        let shares = numbers.chunks(numbers.len().div_ceil(threads).max(1));
        let workers: Vec<_> = shares
            .map(|share| scope.spawn(|| play_all(share)))
            .collect();
        let played = workers
            .into_iter()
            .map(|worker| worker.join().expect("self-play does not panic"));
        Games(played.flatten().collect())
    })
}

struct Ply {
    square: u32,
    value: i32,
    /// The search would have played this move too.
    chosen: bool,
}

fn game<K: Kernel>(team: &mut Team<K>, plan: &Plan, rng: &mut ChaCha8Rng) -> Vec<u8> {
    let opening = rng.random_range(4..=LONGEST_OPENING);
    let mut node = Node::new(Obf::START.bitboard());
    let mut plies: Vec<Ply> = Vec::new();
    while !is_over(node.board) {
        let mut root = Root::new(&node);
        let mut drafts = plan.drafts(empties(node.board));
        // So shallow a search needs little preparing.
        drafts.drain(1.min(drafts.len() - 1)..drafts.len() - 1);
        root.deepen(team, &drafts, false, Budget::default());
        let random = plies.len() < opening || rng.random_bool(RANDOM_SHARE);
        let index = if random {
            rng.random_range(0..root.candidates.len())
        } else {
            0
        };
        plies.push(Ply {
            square: root.candidates[index].square,
            value: root.candidates[0].value,
            chosen: index == 0,
        });
        node = root.candidates[index].next;
    }

    // What later, better-informed searches found corrects the values of the earlier ones.
    for index in (1..plies.len()).rev() {
        let later = -plies[index].value;
        let ply = &mut plies[index - 1];
        if ply.chosen {
            ply.value += (later - ply.value) * HINDSIGHT / 100;
        }
    }
    let bytes = |ply: &Ply| [ply.square as u8, ply.value as u8, (ply.value >> 8) as u8];
    plies.iter().flat_map(bytes).collect()
}
