//! Training learns, begins from sound positions, and survives an interruption.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use tabuleiro_rules::backgammon::Board;

use crate::backgammon::net::inputs::INPUTS;
use crate::backgammon::net::matrix::Matrix;
use crate::backgammon::net::{Memory, Network, ONE, Scratch, kind, zeros};
use crate::backgammon::train::learner::{Learner, Pace};
use crate::backgammon::train::pass::GROUP;
use crate::backgammon::train::starts;
use crate::backgammon::{FileError, Trainer};

fn pace(stride: f32) -> Pace {
    Pace {
        stride,
        damping: 1.0,
        polishes: true,
    }
}

#[test]
fn the_learner_fits_a_function_that_no_single_layer_can() {
    let describe = |&example: &i16, inputs: &mut [i16; INPUTS]| {
        inputs[..3].copy_from_slice(&[1, example & 1, example >> 1 & 1].map(|bit| bit * ONE));
    };
    let exclusive_or = |example: i16| f32::from((example ^ example >> 1) & 1);
    let mut layers = zeros(&[16, 16, 16]);
    let weights = layers.iter_mut().flat_map(|layer| &mut layer.values);
    (weights.zip(0u16..)).for_each(|(weight, i)| *weight = f32::from(i).powi(2).sin() / 2.0);
    let (mut learner, batch) = (Learner::new(layers), Vec::from_iter(0..GROUP as i16));
    let judge = |group: &[i16], outputs: &mut Matrix| {
        for (i, &example) in group.iter().enumerate() {
            outputs.row_mut(i)[0] -= exclusive_or(example);
            outputs.row_mut(i)[1..].fill(0.0);
        }
    };
    for left in (1..=300u16).rev() {
        learner.learn(&batch, describe, judge, pace(f32::from(left) / 10_000.0));
    }
    let (network, mut memory) = (Network::new(&learner.weights), Memory::EMPTY);
    for example in 0..4 {
        let mut inputs = [0; INPUTS];
        describe(&example, &mut inputs);
        let output = network.run(&inputs, &mut memory, &mut Scratch::new())[0];
        assert!(
            (output - exclusive_or(example)).abs() < 0.01,
            "{example}: {output}"
        );
    }
}

#[test]
fn a_swollen_first_layer_shrinks_and_no_output_changes() {
    let mut layers = zeros(&[16, 16, 16, 16]);
    for (layer, size) in layers.iter_mut().zip([3.0, 0.2, 0.2]) {
        let weights = layer.values.iter_mut().zip(0u16..);
        weights.for_each(|(weight, i)| *weight = size * f32::from(i).powi(2).sin());
    }
    let describe = |_: &(), inputs: &mut [i16; INPUTS]| inputs[..3].fill(ONE);
    let outputs = |layers: &[Matrix]| {
        let (mut inputs, mut memory) = ([0; INPUTS], Memory::EMPTY);
        describe(&(), &mut inputs);
        Network::new(layers).run(&inputs, &mut memory, &mut Scratch::new())
    };
    let (before, mut learner) = (outputs(&layers), Learner::new(layers));
    learner.learn(&[(); GROUP], describe, |_, _| {}, pace(0.0));
    assert!(learner.weights[0].largest() < 0.8);
    for (before, after) in before.into_iter().zip(outputs(&learner.weights)) {
        assert!((before - after).abs() < 0.01, "{before} {after}");
    }
}

#[test]
fn rare_starts_are_boards_of_both_kinds_of_contact() {
    let (mut rng, mut kinds) = (ChaCha8Rng::seed_from_u64(1), [0; 3]);
    for _ in 0..1000 {
        let layout = starts::rare(&mut rng, true);
        let counts = [layout.roller, layout.waiter]
            .map(|side| std::array::from_fn(|place| side.count(place as u32) as u8));
        assert!(Board::new(counts).is_ok(), "{counts:?}");
        kinds[kind(layout)] += 1;
    }
    assert!(
        kinds[0] > 200 && kinds[1] > 200 && kinds[2] < 20,
        "{kinds:?}"
    );
}

#[test]
fn an_interruption_changes_nothing() {
    let mut trainer = Trainer::new(1);
    trainer.round(100);
    let (checkpoint, before) = (trainer.checkpoint(), trainer.weights());
    let mut resumed = Trainer::resume(&checkpoint).unwrap();
    for trainer in [&mut trainer, &mut resumed] {
        trainer.round(100);
    }
    assert!(resumed.weights() == trainer.weights() && trainer.weights() != before);
    assert_eq!(resumed.games(), 16);

    assert_eq!(Trainer::resume(&before).err(), Some(FileError::OtherKind));
    let mut altered = checkpoint.clone();
    altered[1000] ^= 1;
    for damaged in [&checkpoint[..20], &altered] {
        assert_eq!(Trainer::resume(damaged).err(), Some(FileError::Damaged));
    }
}
