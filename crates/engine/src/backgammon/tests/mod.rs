//! The backgammon engine's tests, and the positions that they share.

mod analysis;
mod arithmetic;
mod cube;
mod decisions;
mod networks;
mod races;
mod training;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{Board, Position, Setup};

use super::layout::Layout;
use super::net::Model;
use super::{EMBEDDED_WEIGHTS, Player};

static MODEL: std::sync::LazyLock<Model> =
    std::sync::LazyLock::new(|| Model::from_bytes(EMBEDDED_WEIGHTS).unwrap());

fn player() -> Player {
    let mut player = Player::new(64 << 20);
    player.load(EMBEDDED_WEIGHTS).unwrap();
    player
}

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The board with checkers on these places. One whose point the first side holds is left off.
fn board(first: &[u8], second: &[u8]) -> Board {
    let mut counts = [[0; 26]; 2];
    first
        .iter()
        .for_each(|&place| counts[0][usize::from(place)] += 1);
    for &place in second {
        if place == 25 || !first.contains(&(25 - place)) {
            counts[1][usize::from(place)] += 1;
        }
    }
    Board::new(counts).unwrap()
}

fn layout(roller: &[u8], waiter: &[u8]) -> Layout {
    Layout::new(&board(roller, waiter), Side::First)
}

/// A money game with the first side about to roll.
fn money(roller: &[u8], waiter: &[u8]) -> Position {
    Position::from_id(&format!(
        "{}:MAEAAAAAAAAE",
        board(roller, waiter).position_id(Side::First)
    ))
    .unwrap()
}

fn start(name: &str) -> Position {
    Position::new(&name.parse::<Setup>().unwrap())
}

/// Unfinished boards of every kind: spread out, stacked, on the bar and bearing off.
fn boards() -> impl Strategy<Value = Board> {
    let side = || {
        let rearmost = prop_oneof![1..=25u8, 5..=8u8, Just(25)];
        (rearmost, prop_oneof![1..=15usize, Just(15)])
            .prop_flat_map(|(rearmost, count)| prop::collection::vec(1..=rearmost, count))
    };
    let boards = (side(), side()).prop_map(|(first, second)| board(&first, &second));
    boards.prop_filter("the game is over", |board| {
        board.win(Side::Second).is_none()
    })
}
