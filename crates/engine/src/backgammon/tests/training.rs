//! Training learns, and survives an interruption.

use crate::backgammon::net::Network;
use crate::backgammon::net::kernel::{MOST_TERMS, Terms};
use crate::backgammon::train::learner::{GROUP, Learner, Pace};
use crate::backgammon::{FileError, Trainer};

#[test]
fn the_learner_fits_a_function_that_no_single_layer_can() {
    let describe = |example: usize, terms: &mut Terms| {
        terms.set_nonzero(&[1.0, (example & 1) as f32, (example >> 1 & 1) as f32]);
    };
    let exclusive_or = |example: usize| ((example ^ example >> 1) & 1) as f32;
    let mut network = Network::zeros(&[8, 16, 8]);
    let weights = network
        .layers
        .iter_mut()
        .flat_map(|layer| layer.values_mut());
    weights
        .zip(0u16..)
        .for_each(|(weight, i)| *weight = f32::from(i).powi(2).sin() / 2.0);
    let mut learner = Learner::new(&network);
    for left in (1..=300u16).rev() {
        learner.study(&network, describe, |outputs| {
            for example in 0..GROUP {
                outputs.row_mut(example)[0] -= exclusive_or(example);
                outputs.row_mut(example)[1..].fill(0.0);
            }
        });
        learner.step(
            &mut network,
            Pace {
                stride: f32::from(left) / 10_000.0,
                damping: 1.0,
            },
        );
    }
    for example in 0..4 {
        let mut terms = Terms::new();
        describe(example, &mut terms);
        let output = network.run(&mut terms, &mut [0.0; MOST_TERMS])[0];
        assert!(
            (output - exclusive_or(example)).abs() < 0.01,
            "{example}: {output}"
        );
    }
}

#[test]
fn a_checkpoint_resumes_where_it_was_made() {
    let mut trainer = Trainer::new(1);
    let untrained = trainer.weights();
    (0..3).for_each(|_| trainer.round(100));
    assert_ne!(trainer.weights(), untrained);

    let checkpoint = trainer.checkpoint();
    let mut resumed = Trainer::resume(&checkpoint).unwrap();
    assert_eq!(resumed.games(), trainer.games());
    resumed.round(100);
    assert!(resumed.games() > trainer.games() && resumed.inconsistency() > 0.0);
    assert_eq!(
        Trainer::resume(&untrained).err(),
        Some(FileError::OtherKind)
    );
    assert_eq!(
        Trainer::resume(&checkpoint[..20]).err(),
        Some(FileError::Damaged)
    );
}
