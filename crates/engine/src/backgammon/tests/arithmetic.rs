//! The fast paths against slow and plain ones.

use proptest::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{Board, Dice};

use super::{boards, cases, layout};
use crate::backgammon::evaluator::Evaluator;
use crate::backgammon::layout::Layout;
use crate::backgammon::net::file::FileError;
use crate::backgammon::net::kernel::{MOST_TERMS, Term, Terms, add_rows, add_rows_portable};
use crate::backgammon::net::matrix::Matrix;
use crate::backgammon::net::patterns::{self, Sets};
use crate::backgammon::net::{Model, inputs};
use crate::backgammon::plays::Turn;
use crate::backgammon::{Chances, EMBEDDED_WEIGHTS};

static MODEL: std::sync::LazyLock<Model> =
    std::sync::LazyLock::new(|| Model::from_bytes(EMBEDDED_WEIGHTS).unwrap());

fn results(board: &Board, dice: Dice) -> Vec<Layout> {
    let mut results = Vec::new();
    Turn::new(Layout::new(board, Side::First))
        .results((dice.high().into(), dice.low().into()), &mut results);
    results
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn plays_are_those_of_the_rules(board in boards()) {
        for (dice, _) in Dice::distinct() {
            let plays = board.plays(Side::First, dice).into_iter();
            let mut expected: Vec<_> = plays.map(|(_, after)| Layout::new(&after, Side::Second)).collect();
            let mut found = results(&board, dice);
            expected.sort();
            found.sort();
            prop_assert_eq!(found, expected, "{}", dice);
        }
    }

    #[test]
    fn vector_evaluation_has_the_bits_of_the_portable_one(board in boards()) {
        let (mut evaluator, layout) = (Evaluator::new(&MODEL), Layout::new(&board, Side::First));
        let chances = evaluator.chances(layout);
        prop_assert_eq!(chances, evaluator.chances_portable(layout));
        prop_assert!(chances.0.iter().all(|p| (0.0..=1.0).contains(p)), "{:?}", chances);
        prop_assert!((chances.0.iter().sum::<f32>() - 1.0).abs() < 1e-5);
    }

    #[test]
    fn the_sieve_follows_changes_as_its_network_would(board in boards()) {
        let base = MODEL.sieve.base(Layout::new(&board, Side::Second));
        let offsets = results(&board, Dice::new(3, 1).unwrap()).into_iter().map(|result| {
            let mut terms = Terms::new();
            inputs::set_checkers(&mut terms, result);
            MODEL.sieve.network().run(&mut terms, &mut [0.0; MOST_TERMS])[0] - MODEL.sieve.score(&base, result)
        });
        let bias = MODEL.sieve.network().layers[1].row(0)[0];
        for offset in offsets {
            prop_assert!((offset - bias).abs() < 1e-3);
        }
    }
}

#[test]
fn the_kernel_adds_multiples_of_rows() {
    for width in [8, 128] {
        let mut matrix = Matrix::zeros(3, width);
        (matrix.values_mut().iter_mut().zip(0u16..))
            .for_each(|(value, i)| *value = f32::from(i) / 7.0);
        let terms = [
            Term { row: 2, value: 0.3 },
            Term {
                row: 0,
                value: -1.5,
            },
        ];
        let expected: Vec<f32> = (0..width)
            .map(|i| 1.0 + 0.3 * matrix.row(2)[i] - 1.5 * matrix.row(0)[i])
            .collect();
        for kernel in [add_rows, add_rows_portable] {
            let mut sum = vec![1.0; width];
            kernel(&matrix, &terms, &mut sum);
            assert_eq!(sum, expected);
        }
    }
}

#[test]
fn softmax_is_close_to_the_real_one_and_spares_impossible_endings() {
    let logits = [-4.0, 0.5, 2.0, 1.0, -1.0, 9.0f32];
    let chances = Chances::from_logits(&logits, [true, true, true, true, true, false]);
    let total: f32 = logits[..5].iter().map(|logit| logit.exp()).sum();
    for (chance, logit) in chances.0.iter().zip(&logits[..5]) {
        assert!((chance - logit.exp() / total).abs() < 1e-5);
    }
    assert_eq!(chances.lose_backgammon(), 0.0);
}

#[test]
fn shots_are_those_of_the_textbooks() {
    let shots = |roller: &[u8], waiter: &[u8]| {
        let Layout { roller, waiter } = layout(roller, waiter);
        (18.0 * patterns::contact(&Sets::new(roller), &Sets::new(waiter), 0)[0]).round() as u8
    };
    let by_distance: Vec<u8> = (1..=12)
        .map(|distance| shots(&[24], &[1 + distance]))
        .collect();
    assert_eq!(by_distance, [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3]);
    assert_eq!(
        shots(&[24], &[9, 5, 5]),
        4,
        "a point halfway stops 4-4 and 2-2, but 6-2 and 5-3 go round"
    );
    assert_eq!(
        shots(&[25, 25], &[6]),
        13,
        "two on the bar hit with a 6, 3-3 or 2-2"
    );
}

#[test]
fn weights_survive_their_file_and_damage_is_named() {
    assert!(EMBEDDED_WEIGHTS.len() <= 2_000_000);
    let again = Model::from_bytes(&MODEL.to_bytes()).unwrap();
    let [before, after] =
        [&*MODEL, &again].map(|model| Evaluator::new(model).chances(Layout::start()).equity());
    assert!((before - after).abs() < 1e-5);

    let error = |bytes: &[u8]| Model::from_bytes(bytes).unwrap_err();
    let with = |at: usize, patch: [u8; 4]| {
        [&EMBEDDED_WEIGHTS[..at], &patch, &EMBEDDED_WEIGHTS[at + 4..]].concat()
    };
    assert_eq!(error(b"<!DOCTYPE html>"), FileError::OtherKind);
    assert_eq!(error(&with(4, 7u32.to_le_bytes())), FileError::Version(7));
    assert_eq!(error(&with(8, f32::NAN.to_le_bytes())), FileError::Damaged);
    assert_eq!(error(&EMBEDDED_WEIGHTS[..1000]), FileError::Damaged);
    assert_eq!(
        error(&[EMBEDDED_WEIGHTS, &[0]].concat()),
        FileError::Damaged
    );
}
