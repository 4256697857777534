//! The neural networks: their inputs, their arithmetic and their file.

pub mod file;
pub mod inputs;
pub mod kernel;
pub mod matrix;
pub mod patterns;
pub mod sieve;

use inputs::INPUTS;
use kernel::{MOST_TERMS, Terms, add_rows_portable};
use matrix::Matrix;

/// One vector's worth, of which the six endings use the first six.
pub const OUTPUTS: usize = 8;

/// The widths of the layers of the contact network, the race network and the sieve.
pub const SHAPES: [&[usize]; 3] = [
    &[INPUTS, 256, 128, 64, OUTPUTS],
    &[INPUTS, 64, 64, OUTPUTS],
    &[INPUTS, sieve::UNITS, OUTPUTS],
];

/// Fully connected layers with a ReLU between them.
#[derive(Debug)]
pub struct Network {
    /// Each has a row for an input and a column for an output.
    pub layers: Vec<Matrix>,
}

impl Network {
    pub fn zeros(shape: &[usize]) -> Network {
        let layers = shape.windows(2).map(|pair| Matrix::zeros(pair[0], pair[1]));
        Network {
            layers: layers.collect(),
        }
    }

    /// The outputs for the inputs in `terms`, which is used up as working space.
    #[inline(always)]
    pub fn run<'a>(&self, terms: &mut Terms, sums: &'a mut [f32; MOST_TERMS]) -> &'a [f32] {
        for (depth, layer) in self.layers.iter().enumerate() {
            if depth > 0 {
                terms.set_activations(&sums[..layer.height()]);
            }
            let sums = &mut sums[..layer.width()];
            sums.fill(0.0);
            add_rows_portable(layer, terms.as_slice(), sums);
        }
        &sums[..OUTPUTS]
    }
}

/// All that training learns.
#[derive(Debug)]
pub struct Model {
    pub contact: Network,
    pub race: Network,
    pub sieve: sieve::Sieve,
}

impl Model {
    /// From networks of the [`SHAPES`].
    pub fn new([contact, race, sieve]: [Network; 3]) -> Model {
        Model {
            contact,
            race,
            sieve: sieve::Sieve::new(sieve),
        }
    }

    pub fn networks(&self) -> [&Network; 3] {
        [&self.contact, &self.race, self.sieve.network()]
    }
}
