//! The weights file: a tag, a format version, then every row of every layer as a scale (`f32`)
//! and its multiples (`i16`), little-endian.

use super::matrix::{Matrix, nearest};
use super::{KINDS, Model, Parameters, SHAPES, zeros};

const TAG: &[u8; 4] = b"TBGW";
const VERSION: u32 = 2;
/// Version 1 has one network for contact, one for races and one sieve. Its inputs are the first
/// of today's.
const FIRST_SHAPES: [&[usize]; 3] = [&[320, 256, 128, 64, 8], &[320, 64, 64, 8], &[320, 64, 8]];
/// Which of those stands in for each of the [`SHAPES`].
const FIRST_SOURCES: [usize; 2 * KINDS] = [0, 0, 1, 2, 2, 2];

/// Why bytes are not backgammon weights, or not a checkpoint of their training.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// They begin as some other kind of file.
    #[error("it is some other kind of file")]
    OtherKind,
    /// A later release wrote them.
    #[error("its format, version {0}, is not one that this release reads")]
    Version(u32),
    /// They are cut short, too long, or hold a number that no training gives.
    #[error("it is cut short or damaged")]
    Damaged,
}

/// Takes the next `N` bytes.
pub(crate) fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], FileError> {
    let (head, rest) = bytes.split_first_chunk().ok_or(FileError::Damaged)?;
    *bytes = rest;
    Ok(*head)
}

/// Takes a file's tag and its version, which may be any up to `newest`.
pub(crate) fn take_header(bytes: &mut &[u8], tag: &[u8; 4], newest: u32) -> Result<u32, FileError> {
    *bytes = bytes.strip_prefix(tag).ok_or(FileError::OtherKind)?;
    match u32::from_le_bytes(take(bytes)?) {
        version if (1..=newest).contains(&version) => Ok(version),
        version => Err(FileError::Version(version)),
    }
}

pub(crate) fn write(parameters: [&[Matrix]; 2 * KINDS]) -> Vec<u8> {
    let mut bytes = [*TAG, VERSION.to_le_bytes()].concat();
    for layer in parameters.into_iter().flatten() {
        for row in layer.values.chunks(layer.width) {
            let largest = row.iter().fold(1e-9, |top: f32, w| top.max(w.abs()));
            let scale = largest / f32::from(i16::MAX);
            bytes.extend(scale.to_le_bytes());
            bytes.extend(row.iter().flat_map(|w| nearest(w / scale).to_le_bytes()));
        }
    }
    bytes
}

fn take_network(bytes: &mut &[u8], shape: &[usize]) -> Result<Vec<Matrix>, FileError> {
    let mut layers = zeros(shape);
    for layer in &mut layers {
        for row in layer.values.chunks_mut(layer.width) {
            let scale = f32::from_le_bytes(take(bytes)?);
            if !(0.0..0.01).contains(&scale) {
                return Err(FileError::Damaged);
            }
            for weight in row {
                *weight = scale * f32::from(i16::from_le_bytes(take(bytes)?));
            }
        }
    }
    Ok(layers)
}

/// Makes `parameters` compute what the file's do. Units that the file lacks keep the weights that
/// lead into them, and nothing listens to them.
pub(crate) fn read(mut bytes: &[u8], parameters: &mut Parameters) -> Result<(), FileError> {
    let (shapes, sources) = match take_header(&mut bytes, TAG, VERSION)? {
        1 => (&FIRST_SHAPES[..], FIRST_SOURCES),
        _ => (&SHAPES[..], std::array::from_fn(|i| i)),
    };
    let networks = shapes.iter().map(|shape| take_network(&mut bytes, shape));
    let networks = networks.collect::<Result<Vec<_>, _>>()?;
    if !bytes.is_empty() {
        return Err(FileError::Damaged);
    }
    for (layers, source) in parameters.iter_mut().zip(sources) {
        for (layer, stored) in layers.iter_mut().zip(&networks[source]) {
            let mut rows = stored.values.chunks(stored.width);
            for row in layer.values.chunks_mut(layer.width) {
                match rows.next() {
                    Some(weights) => row[..stored.width].copy_from_slice(weights),
                    None => row[..stored.width].fill(0.0),
                }
            }
        }
    }
    Ok(())
}

impl Model {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Model, FileError> {
        let mut parameters = SHAPES.map(zeros);
        read(bytes, &mut parameters)?;
        Ok(Model::new(parameters.each_ref().map(Vec::as_slice)))
    }
}
