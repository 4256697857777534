//! How fast the engine plays backgammon.

use std::hint::black_box;

use criterion::{Criterion, criterion_main};
use tabuleiro_engine::backgammon::{Player, Rollout};
use tabuleiro_engine::{Level, Search, Stop};
use tabuleiro_rules::Rules;
use tabuleiro_rules::backgammon::Position;

const WEIGHTS: &[u8] = include_bytes!("../../../assets/weights/backgammon.bin");
/// The opening position with 4-3 to play, which has many plausible plays.
const OPENING: &str = "4HPwATDgc/ABMA:cAkOAAAAAAAE";

fn backgammon(criterion: &mut Criterion) {
    // No memory, so no cache that would remember the previous iteration.
    let mut player = Player::new(0);
    let (position, stop) = (Position::from_id(OPENING).unwrap(), Stop::default());
    criterion.bench_function("load", |b| b.iter(|| player.load(black_box(WEIGHTS))));
    player.load(WEIGHTS).unwrap();
    criterion.bench_function("static evaluation", |b| {
        b.iter(|| player.chances(black_box(position.board()), position.turn()));
    });
    for level in [Level::Easy, Level::Hard, Level::Master] {
        criterion.bench_function(&format!("{level} play"), |b| {
            b.iter(|| player.choose(&position, &Search::new(level, 0), &stop));
        });
    }
    let mut rollout = Rollout::new(&position, &position.legal_actions()[0], 0).unwrap();
    criterion.bench_function("rollout game", |b| {
        b.iter(|| player.roll_out(&mut rollout, 1, 1, &stop))
    });
}

fn benches() {
    backgammon(&mut Criterion::default().configure_from_args());
}

criterion_main!(benches);
