//! The weights file: a tag, a format version, then every row of every layer as a scale (`f32`)
//! and its multiples (`i16`), little-endian.

use super::{Model, Network, SHAPES};

const TAG: &[u8; 4] = b"TBGW";
const VERSION: u32 = 1;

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
pub fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], FileError> {
    let (head, rest) = bytes.split_first_chunk().ok_or(FileError::Damaged)?;
    *bytes = rest;
    Ok(*head)
}

/// Takes a file's tag and version, and checks them.
pub fn take_header(bytes: &mut &[u8], tag: &[u8; 4], version: u32) -> Result<(), FileError> {
    *bytes = bytes.strip_prefix(tag).ok_or(FileError::OtherKind)?;
    match u32::from_le_bytes(take(bytes)?) {
        found if found == version => Ok(()),
        found => Err(FileError::Version(found)),
    }
}

impl Model {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [*TAG, VERSION.to_le_bytes()].concat();
        for layer in self.networks().iter().flat_map(|network| &network.layers) {
            for row in layer.values().chunks(layer.width()) {
                let largest = row.iter().fold(1e-9, |top: f32, w| top.max(w.abs()));
                let scale = largest / f32::from(i16::MAX);
                bytes.extend(scale.to_le_bytes());
                let multiples = row.iter().map(|weight| (weight / scale).round() as i16);
                bytes.extend(multiples.flat_map(i16::to_le_bytes));
            }
        }
        bytes
    }

    pub fn from_bytes(mut bytes: &[u8]) -> Result<Model, FileError> {
        take_header(&mut bytes, TAG, VERSION)?;
        let mut networks = SHAPES.map(Network::zeros);
        for layer in networks.iter_mut().flat_map(|network| &mut network.layers) {
            for row in 0..layer.height() {
                let scale = f32::from_le_bytes(take(&mut bytes)?);
                if !(0.0..0.01).contains(&scale) {
                    return Err(FileError::Damaged);
                }
                for weight in layer.row_mut(row) {
                    *weight = scale * f32::from(i16::from_le_bytes(take(&mut bytes)?));
                }
            }
        }
        if bytes.is_empty() {
            Ok(Model::new(networks))
        } else {
            Err(FileError::Damaged)
        }
    }
}
