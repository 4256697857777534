//! Takes groups of examples up and down through a network, in the integers that it plays with.

use crate::backgammon::net::inputs::INPUTS;
use crate::backgammon::net::kernel::{MOST_TERMS, Terms, add_rows};
use crate::backgammon::net::matrix::{LANES, Matrix, Rounded};
use crate::backgammon::net::{Layer, ONE};

/// Examples that go through the layers together; few enough to stay in the cache.
pub(crate) const GROUP: usize = 128;
/// A group's largest error becomes this integer, which leaves room for sums of its products.
const LARGEST_ERROR: f32 = 4096.0;

/// The examples that have one input, and their values for it.
#[derive(Clone)]
struct Column {
    len: usize,
    examples: [u16; GROUP],
    values: [i16; GROUP],
}

/// One layer and a group's way through it.
pub(super) struct Stage {
    layer: Layer,
    /// The weights turned round, and what they were multiplied by. The first layer needs none.
    back: Option<(Rounded, f32)>,
    height: usize,
    inputs: Vec<i16>,
    columns: Vec<Column>,
    /// For each example, the loss's derivatives by the layer's sums.
    pub(super) errors: Matrix,
}

impl Stage {
    /// Whether more than a few examples have an input that did not fit.
    pub(super) fn clips_often(&self) -> bool {
        let examples = self.inputs.chunks(self.height);
        examples.filter(|it| it.contains(&i16::MAX)).count() > GROUP / 16
    }

    /// For each example, its inputs.
    pub(super) fn inputs(&self) -> Matrix {
        let values = self
            .inputs
            .iter()
            .map(|&input| f32::from(input) / f32::from(ONE));
        Matrix {
            values: values.collect(),
            width: self.height,
        }
    }
}

pub(super) struct Pass {
    pub(super) stages: Vec<Stage>,
    terms: Terms,
}

impl Pass {
    pub(super) fn new(weights: &[Matrix]) -> Pass {
        let stage = |(depth, weights): (usize, &Matrix)| {
            let (height, scale) = (weights.height(), 4096.0 / weights.largest());
            let column = Column {
                len: 0,
                examples: [0; GROUP],
                values: [0; GROUP],
            };
            Stage {
                layer: Layer::new(weights),
                back: (depth > 0).then(|| (Rounded::new(&weights.transposed(), scale), scale)),
                height,
                inputs: vec![0; GROUP * height],
                columns: vec![column; height],
                errors: Matrix::zeros(GROUP, weights.width),
            }
        };
        Pass {
            stages: weights.iter().enumerate().map(stage).collect(),
            terms: Terms::new(),
        }
    }

    /// Runs a group, and gives the outputs, for the caller to turn into errors.
    #[inline(always)]
    pub(super) fn up(&mut self, describe: impl Fn(usize, &mut [i16; INPUTS])) -> &mut Matrix {
        let (first, mut inputs) = (&mut self.stages[0], [0; INPUTS]);
        for (example, row) in first.inputs.chunks_mut(first.height).enumerate() {
            describe(example, &mut inputs);
            row.copy_from_slice(&inputs[..row.len()]);
        }
        let (last, mut sums) = (self.stages.len() - 1, [0; MOST_TERMS]);
        for depth in 0..=last {
            let (stage, above) = self.stages.split_at_mut(depth + 1);
            let stage = &mut stage[depth];
            let width = stage.errors.width;
            let sums = &mut sums[..width];
            stage.columns.iter_mut().for_each(|column| column.len = 0);
            for (example, inputs) in stage.inputs.chunks(stage.height).enumerate() {
                let terms = self.terms.of(inputs);
                for (&input, &value) in terms.0.iter().zip(terms.1) {
                    let column = &mut stage.columns[usize::from(input)];
                    let at = column.len % GROUP;
                    (column.examples[at], column.values[at]) = (example as u16, value);
                    column.len = at + 1;
                }
                sums.fill(0);
                add_rows(&stage.layer.weights, terms, sums);
                if let Some(next) = above.first_mut() {
                    (stage.layer).activate(sums, &mut next.inputs[example * width..]);
                } else {
                    for (output, &sum) in stage.errors.row_mut(example).iter_mut().zip(&*sums) {
                        *output = stage.layer.real(sum);
                    }
                }
            }
        }
        &mut self.stages[last].errors
    }

    /// Hands the errors down, and adds each layer's gradient to its matrix.
    #[inline(always)]
    pub(super) fn down(&mut self, gradients: &mut [Matrix]) {
        let (mut sums, mut vector) = ([0; MOST_TERMS], [0; MOST_TERMS]);
        for (depth, gradient) in gradients.iter_mut().enumerate().rev() {
            let (below, stage) = self.stages.split_at_mut(depth);
            let (stage, width) = (&stage[0], gradient.width);
            let scale = LARGEST_ERROR / stage.errors.largest();
            let errors = Rounded::new(&stage.errors, scale);
            let unit = 1.0 / (scale * f32::from(ONE));
            for (column, row) in stage.columns.iter().zip(gradient.values.chunks_mut(width)) {
                if column.len > 0 {
                    let terms = (&column.examples[..column.len], &column.values[..column.len]);
                    sums[..width].fill(0);
                    add_rows(&errors, terms, &mut sums[..width]);
                    (row.iter_mut().zip(&sums))
                        .for_each(|(value, &sum)| *value += unit * sum as f32);
                }
            }
            let (Some(below), Some((back, back_scale))) = (below.last_mut(), &stage.back) else {
                continue;
            };
            let (unit, sums) = (1.0 / (scale * back_scale), &mut sums[..stage.height]);
            let rows = errors.lanes().chunks(width / LANES);
            for (example, (row, inputs)) in rows.zip(stage.inputs.chunks(stage.height)).enumerate()
            {
                (vector.as_chunks_mut().0.iter_mut().zip(row)).for_each(|(to, from)| *to = from.0);
                sums.fill(0);
                add_rows(back, self.terms.of(&vector[..width]), sums);
                // The constant unit has nothing to learn.
                sums[0] = 0;
                let errors = below.errors.row_mut(example).iter_mut();
                for (error, (&sum, &input)) in errors.zip(sums.iter().zip(inputs)) {
                    *error = unit * (if input > 0 { sum } else { 0 }) as f32;
                }
            }
        }
    }
}
