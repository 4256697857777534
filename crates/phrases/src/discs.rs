//! Why a move or a map is refused.

use tabuleiro_rules::disc::{Colour, Illegal, LimitError, MapError, MarkCounts, Stock};

use crate::{Phrase, phrase};

/// The rule that a move breaks.
pub fn broken_disc_rule(illegal: Illegal) -> Phrase {
    match illegal {
        Illegal::GameOver => phrase!("illegal-game-over"),
        Illegal::OffBoard => phrase!("illegal-off-board"),
        Illegal::Occupied => phrase!("illegal-occupied"),
        Illegal::Wall => phrase!("illegal-wall"),
        Illegal::TouchesNoEnemy => phrase!("illegal-touches-no-enemy"),
        Illegal::LineNotClosed => phrase!("illegal-line-not-closed"),
        Illegal::NotInThisGame => phrase!("illegal-not-in-this-game"),
        Illegal::NoneInHand(Stock::Immutable) => phrase!("illegal-no-immutable"),
        Illegal::NoneInHand(Stock::Colour(colour)) => {
            phrase!("illegal-none-in-hand", colour = colour_name(colour))
        }
        Illegal::WrongFace => phrase!("illegal-wrong-face"),
        Illegal::MustPlace(colour) => phrase!("illegal-must-place", disc = disc_of(colour)),
        Illegal::MustFlip => phrase!("illegal-must-flip"),
        Illegal::MustTouchDisc => phrase!("illegal-must-touch-disc"),
        Illegal::MustPlaceKing => phrase!("illegal-must-place-king"),
        Illegal::KingBesideCentre => phrase!("illegal-king-beside-centre"),
        Illegal::MustStepKing => phrase!("illegal-must-step-king"),
        Illegal::MustSlide(colour) => phrase!("illegal-must-slide", disc = disc_of(colour)),
        Illegal::NotNeighbour => phrase!("illegal-not-neighbour"),
        Illegal::NotOrthogonal => phrase!("illegal-not-orthogonal"),
        Illegal::MayNotPass => phrase!("illegal-may-not-pass"),
        Illegal::MustPass => phrase!("illegal-must-pass"),
        Illegal::MustRoll => phrase!("illegal-must-roll"),
        Illegal::NotTimeToRoll => phrase!("illegal-not-time-to-roll"),
        _ => phrase!("illegal-move"),
    }
}

/// Why rows of marks are no map.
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

/// Why Mapello's set-up may not have a map.
pub fn why_beyond_limits(error: LimitError) -> Phrase {
    let id = match error {
        LimitError::TooManyWalls(_) => "map-too-many-walls",
        LimitError::TooManyBonuses(_) => "map-too-many-bonuses",
        LimitError::TooManyJokers(_) => "map-too-many-jokers",
        _ => "map-keep-the-centre",
    };
    phrase!(id, limit = MarkCounts::LIMIT)
}

/// A colour of the discs.
pub fn colour_name(colour: Colour) -> Phrase {
    phrase!(format!("colour-{colour}"))
}

/// Such as "a red disc".
pub fn disc_of(colour: Colour) -> Phrase {
    phrase!(format!("a-disc-{colour}"))
}
