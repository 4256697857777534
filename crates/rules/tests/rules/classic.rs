//! Classic Reversi: perft, and the bitboard against the general rules.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::{Action, Bitboard, Obf, Position, Setup, perft};

use crate::played;
use crate::playout::playout;

const PERFT: [u64; 11] = [
    4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800,
];

#[test]
fn perft_from_the_start_to_depth_11() {
    let start = Position::new(&Setup::default());
    assert_eq!(
        (1..=11)
            .map(|depth| perft(&start, depth))
            .collect::<Vec<_>>(),
        PERFT
    );
}

#[test]
fn the_general_rules_count_the_same_tree() {
    let plain = "----------/-........-/-........-/-........-/-...WB...-/-...BW...-/-........-/-........-/-........-/----------";
    let setup: Setup = "mapello".parse().unwrap();
    let start = Position::new(&setup.with_map(plain.parse().unwrap()).unwrap());
    assert_eq!(start.to_bitboard(), None);
    // The first passes and the first ends come at depth 9.
    assert_eq!(perft(&start, 10), PERFT[9]);
}

fn assert_bitboard_agrees(position: &Position) {
    let board = position.to_bitboard().unwrap();
    let mut moves = 0;
    for action in position.legal_actions() {
        let mut after = position.clone();
        after.apply(&action).unwrap();
        let fast = match action.target().and_then(Bitboard::index) {
            Some(bit) => {
                moves |= 1 << bit;
                board.play(bit)
            }
            None => board.pass(),
        };
        assert_eq!(after.to_bitboard(), Some(fast), "{board:?} {action}");
    }
    assert_eq!(board.moves(), moves, "{board:?}");
    assert_eq!(
        position.outcome().is_some(),
        moves | board.pass().moves() == 0
    );
}

#[test]
fn the_bitboard_agrees_in_played_games() {
    for seed in 0..100 {
        let game = playout(&"reversi+tournament".parse().unwrap(), seed);
        for step in game.line() {
            assert_bitboard_agrees(step.after().as_disc().unwrap());
        }
        let end = game.position().as_disc().unwrap();
        let (score, mover) = (
            end.score().unwrap().map(|discs| discs as i32),
            end.seat_to_move().index(),
        );
        assert_eq!(
            end.to_bitboard().unwrap().final_margin(),
            score[mover] - score[1 - mover]
        );
    }
}

#[test]
fn the_bitboard_agrees_on_any_scatter_of_discs() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..3000 {
        let marks: String = (0..64)
            .map(|_| ['-', 'X', 'O', 'O', 'O'][rng.random_range(0..5)])
            .collect();
        let start: Obf = format!("{marks} X").parse().unwrap();
        assert_eq!(start.to_string().parse(), Ok(start));
        assert_bitboard_agrees(&Position::new(&Setup::default().with_start(start).unwrap()));
    }
}

#[test]
fn a_set_up_position_may_begin_with_a_pass() {
    let start = format!("OX{} X", "-".repeat(62)).parse().unwrap();
    let position = Position::new(&Setup::default().with_start(start).unwrap());
    assert_eq!(position.legal_actions(), [Action::Pass]);
}

#[test]
fn tournament_scoring_gives_the_winner_the_empty_squares() {
    let wipe_out = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
    assert_eq!(
        played("reversi", wipe_out).position().score(),
        Some([13, 0])
    );
    assert_eq!(
        played("reversi+tournament", wipe_out).position().score(),
        Some([64, 0])
    );
}
