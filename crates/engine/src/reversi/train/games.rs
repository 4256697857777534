//! Games of self-play, with a value to learn for each of their positions.

use std::ops::Range;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tabuleiro_rules::disc::{Bitboard, Obf};

use crate::Stop;
use crate::reversi::eval::Node;
use crate::reversi::eval::model::Model;
use crate::reversi::kernel::{Kernel, with_best_kernel};
use crate::reversi::search::{Budget, Draft, Root, Table, Team};
use crate::reversi::squares::{NO_MOVE, empties, is_over};

/// Endings of this size are solved.
const SOLVED_FROM: u32 = 10;
/// A search meets many bad moves, so the games hold some too.
const RANDOM_SHARE: f64 = 0.05;
/// A game opens with up to so many random moves.
const LONGEST_OPENING: usize = 14;
/// How much of the next position's surprise is passed back, in hundredths: the λ of TD(λ).
const HINDSIGHT: i32 = 80;

/// A position and the mover's value in it.
#[derive(Clone, Copy)]
pub(super) struct Sample {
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

pub(super) fn play(
    model: Option<&Model>,
    seed: u64,
    numbers: Range<u64>,
    depth: u32,
    threads: usize,
) -> Games {
    let start = |number| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(number);
        Game::new(rng)
    };
    let mut games: Vec<Game> = numbers.map(start).collect();
    let share = games.len().div_ceil(threads).max(1);
    std::thread::scope(|scope| {
        for games in games.chunks_mut(share) {
            scope.spawn(move || with_best_kernel!(kernel => play_out(kernel, games, model, depth)));
        }
    });
    Games(games.into_iter().flat_map(Game::into_bytes).collect())
}

/// The games go forward side by side, so that one stage's weights stay in the processor's cache.
fn play_out(kernel: impl Kernel, games: &mut [Game], model: Option<&Model>, depth: u32) {
    let (mut table, stop) = (Table::default(), Stop::default());
    for left in (SOLVED_FROM..60).rev() {
        let last = left == SOLVED_FROM;
        for game in &mut *games {
            table.renew(1 << 15, &stop);
            let mut team = Team::new(kernel, &table, model, 1, &stop);
            while !is_over(game.node.board) && (last || empties(game.node.board) > left) {
                game.advance(&mut team, depth);
            }
        }
    }
}

struct Ply {
    square: u32,
    value: i32,
    /// The search would have played this move too.
    chosen: bool,
}

struct Game {
    node: Node,
    plies: Vec<Ply>,
    /// So many first moves are random.
    opening: usize,
    rng: ChaCha8Rng,
}

impl Game {
    fn new(mut rng: ChaCha8Rng) -> Game {
        Game {
            node: Node::new(Obf::START.bitboard()),
            plies: Vec::new(),
            opening: rng.random_range(4..=LONGEST_OPENING),
            rng,
        }
    }

    fn advance<K: Kernel>(&mut self, team: &mut Team<K>, depth: u32) {
        let empties = empties(self.node.board);
        let ahead = |depth| Draft {
            depth,
            certainty: 0,
        };
        let drafts: Vec<_> = if empties <= SOLVED_FROM {
            vec![
                ahead(1),
                Draft {
                    depth: empties,
                    certainty: Draft::CERTAIN,
                },
            ]
        } else {
            (1..=depth)
                .filter(|&step| step == 1 || step % 2 == depth % 2)
                .map(ahead)
                .collect()
        };
        let mut root = Root::new(&self.node);
        root.deepen(team, &drafts, 1, Budget::default(), |_, _| {});
        let random = self.plies.len() < self.opening || self.rng.random_bool(RANDOM_SHARE);
        let index = if random {
            self.rng.random_range(0..root.candidates.len())
        } else {
            0
        };
        self.plies.push(Ply {
            square: root.candidates[index].square,
            value: root.candidates[0].value,
            chosen: index == 0,
        });
        self.node = root.candidates[index].next;
    }

    fn into_bytes(mut self) -> impl Iterator<Item = u8> {
        // What later, better-informed searches found corrects the values of the earlier ones.
        for index in (1..self.plies.len()).rev() {
            let later = -self.plies[index].value;
            let ply = &mut self.plies[index - 1];
            if ply.chosen {
                ply.value += (later - ply.value) * HINDSIGHT / 100;
            }
        }
        let bytes = |ply: Ply| [ply.square as u8, ply.value as u8, (ply.value >> 8) as u8];
        self.plies.into_iter().flat_map(bytes)
    }
}
