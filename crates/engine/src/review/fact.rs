//! What the coach can say about a move, each checked on the board.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::disc::Square;

/// One way in which the move that was played differs from the best, for the worse.
///
/// Points are in the mover's numbering. `Display` is left to the caller, who has the language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "fact", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fact {
    /// With perfect play the game now ends with another result: these are the mover's final margins.
    ChangesResult {
        /// After the move.
        played: i32,
        /// After the best move.
        best: i32,
    },
    /// The best move wins on the spot.
    MissesWin,
    /// The move loses on the spot.
    LosesAtOnce,
    /// The opponent can now take a corner, which the best move denies them.
    GivesCorner {
        /// A square on which a disc can never be flipped.
        #[serde(with = "token")]
        square: Square,
    },
    /// The best move takes a corner, and this takes none.
    MissesCorner {
        /// The corner.
        #[serde(with = "token")]
        square: Square,
    },
    /// The move is next to an empty corner and off the edge, and the best move is not.
    BesideEmptyCorner {
        /// The corner.
        #[serde(with = "token")]
        square: Square,
    },
    /// The opponent can now take a bonus, which the best move denies them.
    GivesBonus {
        /// The bonus.
        #[serde(with = "token")]
        square: Square,
    },
    /// The best move takes a bonus, and this takes none.
    MissesBonus {
        /// The bonus.
        #[serde(with = "token")]
        square: Square,
    },
    /// The best move leaves the opponent no move, and this does not.
    MissesForcedPass,
    /// The mover is left with fewer squares to play on than the opponent, and by more than after
    /// the best move. Each pair is the mover's count, then the opponent's.
    Mobility {
        /// After the move.
        played: [u32; 2],
        /// After the best move.
        best: [u32; 2],
    },
    /// More of the die's six faces let the next player win on the spot.
    CaptureRisk {
        /// After the move.
        played: u32,
        /// After the best move.
        best: u32,
    },
    /// The mover's king has fewer squares around it that are not hostile.
    OwnKingRoom {
        /// After the move.
        played: u32,
        /// After the best move.
        best: u32,
    },
    /// The enemy king keeps more squares around it that are not hostile.
    EnemyKingRoom {
        /// After the move.
        played: u32,
        /// After the best move.
        best: u32,
    },
    /// More of the opponent's 36 rolls hit a blot.
    Shots {
        /// After the play.
        played: u32,
        /// After the best play.
        best: u32,
    },
    /// The best play hits a blot, and this hits none.
    MissesHit {
        /// Where the blot stands.
        point: u8,
    },
    /// The best play makes a point that blocks or anchors, and this makes none.
    MissesPoint {
        /// The point.
        point: u8,
    },
    /// The play gives up a point that blocks or anchors, which the best play keeps.
    GivesUpPoint {
        /// The point.
        point: u8,
    },
    /// The play bears off fewer checkers.
    BearsOffFewer {
        /// By the play.
        played: u8,
        /// By the best play.
        best: u8,
    },
    /// The cube was misjudged in a pure race, with these pip counts.
    Race {
        /// The deciding side's.
        own: u32,
        /// The opponent's.
        other: u32,
    },
}

/// A square is stored as its name.
mod token {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};
    use tabuleiro_rules::disc::Square;

    pub(super) fn serialize<S: Serializer>(
        square: &Square,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(square)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Square, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(D::Error::custom)
    }
}
