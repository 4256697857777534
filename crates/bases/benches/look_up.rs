//! A look-up among 130,000 games, the size of WTHOR.

use criterion::Criterion;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tabuleiro_bases::{Base, row_of};
use tabuleiro_rules::{Game, Rules, Setup};

/// Nine times in ten its first twenty moves are the first legal ones, so that many games share an opening, as real ones do.
fn game(rng: &mut ChaCha8Rng) -> Game {
    let mut game = Game::new(Setup::default());
    while let legal @ [first, ..] = &game.position().legal_actions()[..] {
        let is_usual = game.ply() < 20 && rng.random_bool(0.9);
        let action = if is_usual {
            *first
        } else {
            legal[rng.random_range(0..legal.len())]
        };
        game.play(action).expect("it is legal");
    }
    game
}

fn main() {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let base = Base::from(
        (0..130_000)
            .filter_map(|_| row_of(&game(rng).into()))
            .collect::<String>(),
    );
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let mut usual = Game::new(Setup::default());
    for ply in 0..=30 {
        let board = usual.position().as_disc().and_then(|it| it.to_bitboard());
        if let Some(board) = board.filter(|_| [0, 2, 6, 10, 30].contains(&ply)) {
            let name = format!("move {ply}, which {} games reach", base.find(board).len());
            criterion.bench_function(&name, |bencher| bencher.iter(|| base.find(board)));
        }
        let _ = usual
            .position()
            .legal_actions()
            .first()
            .map(|&it| usual.play(it));
    }
    criterion.final_summary();
}
