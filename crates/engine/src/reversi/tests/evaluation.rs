use tabuleiro_rules::disc::Bitboard;

use super::{random_boards, random_game, trained_player};
use crate::reversi::eval::{DISC, Node, file};
use crate::reversi::kernel::Portable;
use crate::reversi::symmetry::image;
use crate::reversi::train::Trainer;
use crate::reversi::{EMBEDDED_WEIGHTS, Player};
use crate::{EngineError, Stop};

#[test]
fn features_follow_the_moves() {
    for board in (0..30).flat_map(random_game) {
        let node = Node::new(board);
        assert_eq!(node.pass().features, Node::new(board.pass()).features);
        for square in Bitboard::indices(board.moves()) {
            let child = node.play(square, board.flips(square));
            assert_eq!(child.features, Node::new(board.play(square)).features);
        }
    }
}

#[test]
fn mirror_images_are_worth_the_same() {
    let model = file::read(EMBEDDED_WEIGHTS).unwrap();
    for (board, symmetry) in (0..8).flat_map(random_game).zip((1..8).cycle()) {
        let mirrored = image(board, symmetry);
        for model in [Some(&model), None] {
            let value = |board| Node::new(board).evaluate(Portable, model);
            assert_eq!(value(board), value(mirrored), "{board:?}");
        }
    }
}

#[test]
fn the_evaluation_predicts_the_final_margin() {
    let (model, mut player) = (file::read(EMBEDDED_WEIGHTS).unwrap(), trained_player());
    let error = |board| {
        let score = player.solve(board, 1, &Stop::default()).unwrap().score;
        (Node::new(board).evaluate(Portable, Some(&model)) - score * DISC).abs()
    };
    let mean = random_boards(12).take(200).map(error).sum::<i32>() / 200;
    assert!(mean < 9 * DISC, "it is off by {} discs", mean / DISC);
}

#[test]
fn the_weights_fit_in_two_megabytes() {
    assert!(EMBEDDED_WEIGHTS.len() <= 2_000_000);
}

#[test]
fn damaged_weights_are_refused() {
    let changed = |at: usize| {
        let mut bytes = EMBEDDED_WEIGHTS.to_vec();
        bytes[at] ^= 2;
        bytes
    };
    for (bytes, cause) in [
        (Vec::new(), "not a file"),
        (changed(0), "not a file"),
        (changed(4), "another version"),
        (changed(5000), "checksum"),
        (EMBEDDED_WEIGHTS[..9000].to_vec(), "cut short"),
    ] {
        let error = Player::new(0).load(&bytes).unwrap_err();
        assert!(matches!(error, EngineError::BadWeights { .. }));
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn training_repeats_on_any_number_of_threads_and_learns() {
    let mut trainer = Trainer::default();
    let games = trainer.play(5, 0..200, 1, 1);
    assert_eq!(games, trainer.play(5, 0..200, 1, 3));
    assert_ne!(games, trainer.play(6, 0..200, 1, 1));
    let before = trainer.error(&games);
    let weights = trainer.learn(&games, 5, 0);
    assert!(trainer.error(&games) < 0.9 * before);
    assert_eq!(
        Trainer::resume(&weights).unwrap().error(&games),
        trainer.error(&games)
    );
}
