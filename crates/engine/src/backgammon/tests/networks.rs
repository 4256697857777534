//! The networks' integers against real numbers, and their file.

use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tabuleiro_rules::Side;

use super::{MODEL, boards, cases, layout};
use crate::backgammon::endings::possible_endings;
use crate::backgammon::evaluator::{Evaluator, known_chances};
use crate::backgammon::layout::Layout;
use crate::backgammon::net::file::{self, FileError};
use crate::backgammon::net::inputs::{self, INPUTS};
use crate::backgammon::net::matrix::Matrix;
use crate::backgammon::net::{KINDS, Model, ONE, Parameters, SHAPES, kind, zeros};
use crate::backgammon::plays::Turn;
use crate::backgammon::{Chances, EMBEDDED_WEIGHTS, Trainer};

static PARAMETERS: std::sync::LazyLock<Parameters> = std::sync::LazyLock::new(|| {
    let mut parameters = SHAPES.map(zeros);
    file::read(EMBEDDED_WEIGHTS, &mut parameters).unwrap();
    parameters
});

/// A network's outputs, by the textbook but for the ceiling on a unit.
fn outputs(
    layers: &[Matrix],
    layout: Layout,
    describe: fn(&mut [i16; INPUTS], Layout),
) -> Vec<f32> {
    let mut inputs = [0; INPUTS];
    describe(&mut inputs, layout);
    let mut sums = inputs.map(|it| f32::from(it) / f32::from(ONE)).to_vec();
    for layer in layers {
        sums[0] = 1.0;
        let sum = |unit| {
            (0..layer.height())
                .map(|i| sums[i].clamp(0.0, 32.0) * layer.row(i)[unit])
                .sum()
        };
        sums = (0..layer.width).map(sum).collect();
    }
    sums
}

fn equity(layers: &[Matrix], layout: Layout) -> f32 {
    let logits = outputs(layers, layout, inputs::set_all);
    Chances::from_logits(std::array::from_fn(|i| logits[i]), possible_endings(layout)).equity()
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn integers_come_close_to_real_numbers(board in boards()) {
        let layout = Layout::new(&board, Side::First);
        prop_assume!(known_chances(layout).is_none());
        let found = Evaluator::new(&MODEL).chances(layout).equity();
        let expected = equity(&PARAMETERS[kind(layout)], layout);
        prop_assert!((found - expected).abs() < 0.01, "{found} {expected}");
    }

    #[test]
    fn the_sieve_follows_changes_as_its_network_would(board in boards()) {
        let layout = Layout::new(&board, Side::First);
        let (sieve, layers) = (&MODEL.sieves[kind(layout)], &PARAMETERS[KINDS + kind(layout)]);
        let (base, mut results) = (sieve.base(layout.swapped()), Vec::new());
        Turn::new(layout).results((3, 1), &mut results);
        for result in results.into_iter().take(4) {
            let offset = outputs(layers, result, inputs::set_checkers)[0] - sieve.score(&base, result);
            prop_assert!((offset - layers[1].row(0)[0]).abs() < 0.03, "{offset}");
        }
    }
}

#[test]
fn weights_survive_their_file_and_damage_is_named() {
    assert!(EMBEDDED_WEIGHTS.len() < 3_000_000);
    let again = Model::from_bytes(&file::write(PARAMETERS.each_ref().map(Vec::as_slice))).unwrap();
    let [before, after] =
        [&*MODEL, &again].map(|model| Evaluator::new(model).chances(Layout::start()).equity());
    assert!((before - after).abs() < 1e-3);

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

#[test]
fn weights_and_checkpoints_of_version_1_judge_as_they_did() {
    const SCALE: f32 = 1e-5;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut bytes = b"TBGW\x01\0\0\0".to_vec();
    let mut networks = [
        &[320, 256, 128, 64, 8][..],
        &[320, 64, 64, 8],
        &[320, 64, 8],
    ]
    .map(zeros);
    for layer in networks.iter_mut().flatten() {
        for row in layer.values.chunks_mut(layer.width) {
            bytes.extend(SCALE.to_le_bytes());
            for weight in row {
                let multiple: i16 = rng.random_range(-20_000..20_000);
                bytes.extend(multiple.to_le_bytes());
                *weight = SCALE * f32::from(multiple);
            }
        }
    }
    assert_eq!(bytes.len(), 345_352);
    let (seed, games) = (1u64.to_le_bytes(), 4000u64.to_le_bytes());
    let trainer =
        Trainer::resume(&[b"TBGT\x01\0\0\0", &seed, &games, &bytes[..]].concat()).unwrap();
    assert_eq!(trainer.games(), 4000);
    for bytes in [bytes, trainer.weights()] {
        let model = Model::from_bytes(&bytes).unwrap();
        for (layout, network) in [
            (Layout::start(), 0),
            (layout(&[24, 24, 6], &[8, 6, 6]), 0),
            (layout(&[9, 8, 6], &[8, 7, 6]), 1),
        ] {
            let found = Evaluator::new(&model).chances(layout).equity();
            assert!((found - equity(&networks[network], layout)).abs() < 0.003);
        }
    }
}
