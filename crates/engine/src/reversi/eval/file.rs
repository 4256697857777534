//! The file of weights: a signature, a format version, and the coefficients as a zlib stream.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::model::{Model, TERMS};
use super::patterns::ENTRIES;
use crate::{EngineError, Weights};

const SIGNATURE: &[u8] = b"TBRV";
const VERSION: u8 = 1;

/// The bytes of a model.
///
/// Like bytes lie together, to compress well: term by term, all the low bytes and then the high.
/// The sign is the lowest bit, so that the high byte of a small number is zero.
pub(crate) fn write(model: &Model) -> Vec<u8> {
    let mut planes = Vec::new();
    for plane in 0..2 * TERMS {
        planes.extend(model.coefficients().iter().map(|terms| {
            let term = terms[plane / 2];
            (term << 1 ^ term >> 15).to_le_bytes()[plane % 2]
        }));
    }
    [SIGNATURE, &[VERSION], &compress_to_vec_zlib(&planes, 6)].concat()
}

pub(crate) fn read(bytes: &[u8]) -> Result<Model, EngineError> {
    let damaged = |reason: &str| EngineError::BadWeights {
        weights: Weights::Reversi,
        reason: reason.to_owned(),
    };
    let stream = match bytes.strip_prefix(SIGNATURE) {
        Some([VERSION, stream @ ..]) => stream,
        Some([_, ..]) => return Err(damaged("its format is of another version")),
        _ => return Err(damaged("it is not a file of Reversi weights")),
    };
    let planes = decompress_to_vec_zlib_with_limit(stream, 2 * TERMS * ENTRIES)
        .map_err(|_| damaged("it is cut short, or fails its checksum"))?;
    let count = planes.len() / (2 * TERMS);
    let coefficient = |class: usize, term: usize| {
        let folded =
            u16::from_le_bytes([0, 1].map(|byte| planes[(2 * term + byte) * count + class]));
        (folded >> 1) as i16 ^ -((folded & 1) as i16)
    };
    let coefficients = (0..count).map(|class| std::array::from_fn(|term| coefficient(class, term)));
    Model::new(coefficients.collect()).ok_or_else(|| damaged("it is for other patterns"))
}
