//! What Mapello's setter may put on a map.

use super::{Map, MapDraft, Mark, is_centre, places};

/// How many of each special mark a map has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MarkCounts {
    /// Walls.
    pub walls: u8,
    /// Bonuses.
    pub bonuses: u8,
    /// Wilds in the ring.
    pub jokers: u8,
    /// Wilds on the board.
    pub yin_yangs: u8,
}

impl MarkCounts {
    /// The most walls, the most bonuses and the most jokers that Mapello's setter may use.
    pub const LIMIT: u8 = 8;

    /// These numbers of walls, bonuses and jokers, and no yin-yang discs.
    pub const fn new(walls: u8, bonuses: u8, jokers: u8) -> MarkCounts {
        MarkCounts {
            walls,
            bonuses,
            jokers,
            yin_yangs: 0,
        }
    }
}

/// How a map goes beyond what Mapello's setter may do. Any [`Map`] can still be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LimitError {
    /// It has this many walls.
    #[error("the setter may use 8 walls, not {0}")]
    TooManyWalls(u8),
    /// It has this many bonuses.
    #[error("the setter may use 8 bonuses, not {0}")]
    TooManyBonuses(u8),
    /// It has this many jokers.
    #[error("the setter may use 8 jokers, not {0}")]
    TooManyJokers(u8),
    /// It has yin-yang discs.
    #[error("the setter may not use yin-yang discs")]
    YinYang,
    /// Its discs are not two of each side, crossed on the centre squares.
    #[error("the game starts with the four centre discs and no others")]
    StartingDiscs,
}

impl MapDraft {
    /// How many of each special mark the draft has.
    pub fn counts(&self) -> MarkCounts {
        let mut counts = MarkCounts::default();
        for (col, row) in places() {
            match self.mark(col, row) {
                Mark::Wall => counts.walls += 1,
                Mark::Bonus => counts.bonuses += 1,
                Mark::Wild if Map::is_ring(col, row) => counts.jokers += 1,
                Mark::Wild => counts.yin_yangs += 1,
                Mark::Empty | Mark::Black | Mark::White => {}
            }
        }
        counts
    }

    /// Checks the draft against the limits of Mapello's set-up.
    ///
    /// # Errors
    ///
    /// The first limit that it breaks.
    pub fn check_limits(&self) -> Result<(), LimitError> {
        let MarkCounts {
            walls,
            bonuses,
            jokers,
            yin_yangs,
        } = self.counts();
        let broken = [
            (walls > MarkCounts::LIMIT, LimitError::TooManyWalls(walls)),
            (
                bonuses > MarkCounts::LIMIT,
                LimitError::TooManyBonuses(bonuses),
            ),
            (
                jokers > MarkCounts::LIMIT,
                LimitError::TooManyJokers(jokers),
            ),
            (yin_yangs > 0, LimitError::YinYang),
            (!self.has_standard_discs(), LimitError::StartingDiscs),
        ];
        broken
            .into_iter()
            .find(|&(broken, _)| broken)
            .map_or(Ok(()), |(_, error)| Err(error))
    }

    fn has_standard_discs(&self) -> bool {
        let is_disc = |col, row| matches!(self.mark(col, row), Mark::Black | Mark::White);
        places().all(|(col, row)| is_disc(col, row) == is_centre(col, row))
            && self.mark(4, 4) == self.mark(5, 5)
            && self.mark(4, 5) == self.mark(5, 4)
            && self.mark(4, 4) != self.mark(4, 5)
    }
}

impl Map {
    /// How many of each special mark the map has.
    pub fn counts(&self) -> MarkCounts {
        self.0.counts()
    }

    /// Checks the map against the limits of Mapello's set-up.
    ///
    /// # Errors
    ///
    /// The first limit that it breaks.
    pub fn check_limits(&self) -> Result<(), LimitError> {
        self.0.check_limits()
    }
}
