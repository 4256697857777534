//! Why a map is refused, in the player's language.

use tabuleiro_rules::disc::{LimitError, MapError, MarkCounts};

use crate::text::{Phrase, phrase};

pub fn why_no_map(error: MapError) -> Phrase {
    let misplaced = |id: &str, row: usize, column: usize, found: char| {
        phrase!(id, row = row, column = column, mark = found.to_string())
    };
    match error {
        MapError::RowCount(found) => phrase!("map-row-count", found = found),
        MapError::RowLength { row, found } => phrase!("map-row-length", row = row, found = found),
        MapError::UnknownMark { row, col, found } => misplaced("map-unknown-mark", row, col, found),
        MapError::NotInRing { row, col, found } => misplaced("map-not-in-ring", row, col, found),
        MapError::NotOnBoard { row, col, found } => misplaced("map-not-on-board", row, col, found),
        MapError::NoFirstMove => phrase!("map-no-first-move"),
        other => phrase!("verbatim", text = other.to_string()),
    }
}

pub fn why_beyond_limits(error: LimitError) -> Phrase {
    let id = match error {
        LimitError::TooManyWalls(_) => "map-too-many-walls",
        LimitError::TooManyBonuses(_) => "map-too-many-bonuses",
        LimitError::TooManyJokers(_) => "map-too-many-jokers",
        _ => "map-keep-the-centre",
    };
    phrase!(id, limit = MarkCounts::LIMIT)
}
