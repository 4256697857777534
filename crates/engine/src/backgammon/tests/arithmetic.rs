//! The fast paths against slow and plain ones.

use proptest::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{Board, Dice};

use super::{MODEL, boards, cases, layout};
use crate::backgammon::Chances;
use crate::backgammon::evaluator::Evaluator;
use crate::backgammon::layout::Layout;
use crate::backgammon::net::ONE;
use crate::backgammon::net::kernel::{Terms, add_rows, add_rows_portable};
use crate::backgammon::net::matrix::{Matrix, Rounded};
use crate::backgammon::net::patterns::{self, Sets};
use crate::backgammon::plays::Turn;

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
    fn what_was_evaluated_before_leaves_no_trace(boards in prop::collection::vec(boards(), 4)) {
        let mut evaluator = Evaluator::new(&MODEL);
        for layout in boards.iter().map(|board| Layout::new(board, Side::First)) {
            prop_assert_eq!(evaluator.chances(layout), Evaluator::new(&MODEL).chances(layout));
        }
    }

    #[test]
    fn pips_are_counted_to_any_place(board in boards(), line in 0..=25u32) {
        let checkers = Layout::new(&board, Side::First).roller;
        prop_assert_eq!(checkers.pips_beyond(line), checkers.total(|place| place.saturating_sub(line)));
    }

    #[test]
    fn the_kernels_add_multiples_of_rows(
        vector in prop::collection::vec(prop_oneof![Just(0), any::<i16>()], 32),
        width in prop_oneof![Just(16usize), Just(128)],
    ) {
        let weight = |i: usize| (i * 7919) as i16;
        let values = (0..32 * width).map(|i| weight(i).into()).collect();
        let matrix = Rounded::new(&Matrix { values, width }, 1.0);
        let product = |row: usize, column| i32::from(vector[row]) * i32::from(weight(row * width + column));
        let sum = |column| (0..32).map(|row| product(row, column)).fold(1, i32::wrapping_add);
        let expected: Vec<i32> = (0..width).map(sum).collect();
        let (mut fast, mut portable) = (Terms::new(), Terms::new());
        let terms = fast.of(&vector);
        prop_assert_eq!(terms, portable.of_portable(&vector));
        for kernel in [add_rows, add_rows_portable] {
            let mut sums = vec![1; width];
            kernel(&matrix, terms, &mut sums);
            prop_assert_eq!(&sums, &expected);
        }
    }
}

#[test]
fn softmax_is_close_to_the_real_one_and_spares_impossible_endings() {
    let logits = [-4.0, 0.5, 2.0, 1.0, -1.0, 9.0f32];
    let chances = Chances::from_logits(logits, [true, true, true, true, true, false]);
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
        let input = patterns::contact(&Sets::new(roller), &Sets::new(waiter))[0];
        (18.0 * f32::from(input) / f32::from(ONE)).round() as u8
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
