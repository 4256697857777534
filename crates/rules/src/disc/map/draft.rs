//! A map under the editor's hands.

use super::text::symbol;
use super::{Map, MapError, Mark};

const SIZE: usize = Map::SIZE as usize;

/// Which other places an edit also changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No others.
    #[default]
    None,
    /// The reflection from left to right.
    Mirror,
    /// The place half a turn away.
    Rotate180,
    /// The places each quarter turn away.
    Rotate90,
    /// The reflections from left to right, from top to bottom, and both.
    MirrorBoth,
}

impl Symmetry {
    /// Every symmetry, in the order of a menu.
    pub const ALL: [Symmetry; 5] = [
        Symmetry::None,
        Symmetry::Mirror,
        Symmetry::Rotate180,
        Symmetry::Rotate90,
        Symmetry::MirrorBoth,
    ];

    /// A place and its images, as columns and rows; none for a place beyond the ring.
    pub fn images(self, col: u8, row: u8) -> Vec<(u8, u8)> {
        let opposite = |line| (Map::SIZE - 1).checked_sub(line);
        let (Some(far_col), Some(far_row)) = (opposite(col), opposite(row)) else {
            return Vec::new();
        };
        match self {
            Symmetry::None => vec![(col, row)],
            Symmetry::Mirror => vec![(col, row), (far_col, row)],
            Symmetry::Rotate180 => vec![(col, row), (far_col, far_row)],
            Symmetry::Rotate90 => vec![
                (col, row),
                (far_row, col),
                (far_col, far_row),
                (row, far_col),
            ],
            Symmetry::MirrorBoth => vec![
                (col, row),
                (far_col, row),
                (far_col, far_row),
                (col, far_row),
            ],
        }
    }
}

/// A map being edited. It is always well formed, but may have no first move.
///
/// It prints and parses as a [`Map`] does. The default has the four centre discs of Reversi.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MapDraft {
    rows: [[Mark; SIZE]; SIZE],
}

impl MapDraft {
    /// A draft with nothing on it.
    pub const fn blank() -> MapDraft {
        MapDraft {
            rows: [[Mark::Empty; SIZE]; SIZE],
        }
    }

    /// The mark in a place; [`Mark::Empty`] beyond the ring.
    pub fn mark(&self, col: u8, row: u8) -> Mark {
        let mark = self
            .rows
            .get(usize::from(row))
            .and_then(|marks| marks.get(usize::from(col)));
        mark.copied().unwrap_or(Mark::Empty)
    }

    /// Puts a mark in a place and in its images.
    ///
    /// # Errors
    ///
    /// The place is beyond the ring, or in the ring, which holds only jokers. Nothing then changes.
    pub fn set(
        &mut self,
        col: u8,
        row: u8,
        mark: Mark,
        symmetry: Symmetry,
    ) -> Result<(), MapError> {
        if col >= Map::SIZE || row >= Map::SIZE {
            return Err(MapError::Outside);
        }
        if Map::is_ring(col, row) && !matches!(mark, Mark::Empty | Mark::Wild) {
            let [col, row] = [col, row].map(|line| usize::from(line) + 1);
            return Err(MapError::NotInRing {
                row,
                col,
                found: symbol(mark, false),
            });
        }
        for (col, row) in symmetry.images(col, row) {
            self.rows[usize::from(row)][usize::from(col)] = mark;
        }
        Ok(())
    }

    /// The finished map.
    ///
    /// # Errors
    ///
    /// Black has no first move.
    pub fn build(&self) -> Result<Map, MapError> {
        Map::new(self.clone())
    }
}

impl Default for MapDraft {
    fn default() -> Self {
        let mut draft = MapDraft::blank();
        draft.rows[4][4..6].copy_from_slice(&[Mark::White, Mark::Black]);
        draft.rows[5][4..6].copy_from_slice(&[Mark::Black, Mark::White]);
        draft
    }
}

impl From<Map> for MapDraft {
    fn from(map: Map) -> Self {
        map.0
    }
}
