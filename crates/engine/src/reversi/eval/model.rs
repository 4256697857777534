//! The trained evaluation: a weight for every pattern's contents at every stage of the game.
//!
//! Stages are not learnt apart. Each class of contents has a few coefficients, which every stage
//! blends in its own proportions, so that what one stage has seen also teaches its neighbours.

use std::sync::OnceLock;

use super::patterns::{self, Stage};
use super::{DISC, Node};
use crate::reversi::squares::empties;

/// How many coefficients a class has.
pub(crate) const TERMS: usize = 8;
/// A coefficient that is worth one disc when it is blended in fully.
pub(crate) const COEFFICIENT_PER_DISC: i32 = 32;
/// The share of a term that is blended in fully.
pub(crate) const FULL_SHARE: i32 = 60;
/// Runs of four numbers of empty squares, each split into the odd and the even.
pub(crate) const STAGES: usize = 30;
/// Tables are finer than the search's units, so that rounding does not add up over the patterns.
const FINENESS: i32 = 4;

/// The stage of a position with so many empty squares.
#[inline(always)]
pub(crate) fn stage(empties: u32) -> usize {
    let ply = empties.clamp(1, 60) as usize - 1;
    ply / 4 * 2 + ply % 2
}

/// The share of each term at a stage.
///
/// The first holds for the whole game, five peak at one time each, and two tell who will move last.
pub(crate) fn shares(stage: usize) -> [i32; TERMS] {
    let run = (stage / 2).min(12) as i32;
    let peak = |at: i32, reach: i32| FULL_SHARE * (reach - (run - at).abs()).max(0) / reach;
    let parity = if stage.is_multiple_of(2) { 1 } else { -1 };
    [
        FULL_SHARE,
        peak(0, 3),
        peak(3, 3),
        peak(6, 3),
        peak(9, 3),
        peak(12, 3),
        parity * peak(0, 6) * 2 / 3,
        parity * peak(6, 6) / 3,
    ]
}

/// The coefficients, and the tables that are made from them as a game reaches each stage.
pub(crate) struct Model {
    classes: Vec<u32>,
    coefficients: Vec<[i16; TERMS]>,
    stages: [OnceLock<Box<Stage>>; STAGES],
}

impl Model {
    /// `None` unless there is one set of coefficients for each class.
    pub(crate) fn new(coefficients: Vec<[i16; TERMS]>) -> Option<Model> {
        let (classes, count) = patterns::classes();
        (coefficients.len() == count).then(|| Model {
            classes,
            coefficients,
            stages: [const { OnceLock::new() }; STAGES],
        })
    }

    pub(crate) fn coefficients(&self) -> &[[i16; TERMS]] {
        &self.coefficients
    }

    /// The mover's expected final margin, given each side's moves.
    #[inline(always)]
    pub(crate) fn evaluate(&self, node: &Node, moves: [u64; 2]) -> i32 {
        let stage = stage(empties(node.board));
        let table = self.stages[stage].get_or_init(|| self.blend(stage));
        let mut sum = 0i32;
        node.features.for_each_entry(
            moves,
            #[inline(always)]
            |entry| sum = sum.wrapping_add(table[entry].into()),
        );
        sum / FINENESS
    }

    #[cold]
    fn blend(&self, stage: usize) -> Box<Stage> {
        const DIVISOR: i32 = COEFFICIENT_PER_DISC * FULL_SHARE;
        let shares = shares(stage);
        let mut table: Box<Stage> = vec![0; size_of::<Stage>() / size_of::<i16>()]
            .try_into()
            .expect("the vector has a stage's length");
        for (weight, &class) in table.iter_mut().zip(&self.classes) {
            let terms = self.coefficients[class as usize].iter().zip(shares);
            let sum: i32 = terms.map(|(&term, share)| i32::from(term) * share).sum();
            let scaled = i64::from(sum) * i64::from(DISC * FINENESS) + i64::from(DIVISOR / 2);
            *weight = scaled.div_euclid(DIVISOR.into()) as i16;
        }
        table
    }
}
