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
    /// More of the opponent's 36 rolls hit a blot. Blots that both plays leave do not count.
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
    /// A count is worse than after the best move.
    Count {
        /// What is counted.
        of: Measure,
        /// After the move.
        played: u32,
        /// After the best move.
        best: u32,
        /// How many more moves of each expected line it is taken after.
        later: u8,
    },
    /// Something happens on a square that does not after the best move.
    OnSquare {
        /// What does.
        what: Motif,
        /// Where.
        #[serde(with = "token")]
        square: Square,
        /// How many moves later in the expected line, if not at once.
        later: u8,
    },
    /// The best play has an anchor in the enemy's home board or on its bar point, and this has not.
    Anchor {
        /// The point.
        point: u8,
        /// The play gave it up.
        held: bool,
    },
    /// The best play leaves as many blots, but fewer shots, since the opponent needs one number for two of them.
    Duplication {
        /// That number.
        number: u8,
        /// The shots after the play.
        played: u32,
        /// The shots after the best play.
        best: u32,
    },
    /// The play keeps contact though it leads the race, or breaks it though it trails.
    Contact {
        /// The best play is the one that breaks contact.
        runs: bool,
        /// The mover's pips.
        own: u32,
        /// The opponent's.
        other: u32,
    },
    /// The play trades wins for gammons, or gammons for wins, at a bad rate. Both are what it gains on the best, in thousandths.
    Gammons {
        /// The games won.
        wins: i32,
        /// The gammons won, less those lost.
        gammons: i32,
    },
    /// The chances of the side that is doubled, or would be, against those that it needs to take at this score, with the gammons that there are.
    TakePoint {
        /// Its wins, in percent.
        wins: u32,
        /// Its take point, in percent.
        needs: u32,
    },
    /// How often the next two rolls would lose the market: a double would then be dropped.
    Threats {
        /// In percent.
        share: u32,
    },
    /// The side on roll wins so many gammons that it should play on.
    TooGood {
        /// In percent of all games.
        gammons: u32,
    },
    /// The opponent needs no more than the present stake, so a double costs nothing.
    FreeDouble,
}

impl Fact {
    /// The name of its kind, such as `gives-corner` or `frontier`.
    pub fn kind(&self) -> String {
        let name = match self {
            Fact::Count { of, .. } => format!("{of:?}"),
            Fact::OnSquare { what, .. } => format!("{what:?}"),
            other => format!("{other:?}"),
        };
        let words = name
            .chars()
            .take_while(char::is_ascii_alphabetic)
            .flat_map(|it| {
                it.is_uppercase()
                    .then_some('-')
                    .into_iter()
                    .chain([it.to_ascii_lowercase()])
            });
        words.skip(1).collect()
    }
}

/// What a [`Fact::Count`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Measure {
    /// The mover's discs that touch an empty square.
    Frontier,
    /// The longest unbroken stretch of those.
    Wall,
    /// The opponent's discs that touch an empty square.
    TheirFrontier,
    /// The discs on the frontier that the move flips. A quiet move flips none.
    LoudFlips,
    /// The opponent's moves, but for those diagonally next to an empty corner.
    TheirMoves,
    /// The mover's moves.
    OwnMoves,
    /// The small regions with an odd number of empty squares that the opponent can play in.
    OddRegions,
    /// The mover's discs that score and can never be flipped.
    Stable,
    /// The same for the opponent.
    TheirStable,
    /// The mover's discs that score, in a game in which not all do.
    Scoring,
    /// The pieces in hand that are worth keeping: immutables, or discs of the colour that counts.
    Reserve,
    /// The points in a row that enemy checkers have yet to pass.
    Prime,
    /// The points from 4 to 11 with a spare checker.
    Builders,
    /// The checkers on the points from 3 to 11.
    Zone,
    /// The checkers in the enemy's home board or on the bar.
    BackCheckers,
    /// The checkers on the 23- and 24-points or on the bar.
    DeepCheckers,
    /// The checkers on the 1- and 2-points, and spares on the 3-point.
    Buried,
    /// The checkers beyond the third on a point.
    Stacked,
    /// The opponent's rolls, of 36, that make a new anchor.
    AnchoringRolls,
    /// Those that make a new point from its 3-point to its bar point.
    PointingRolls,
    /// Those that it cannot play at all.
    BlockedRolls,
    /// The mover's next rolls that must break a point or bury a checker.
    BreakingRolls,
    /// The pips that the opponent loses by the hits.
    PipsHit,
    /// The moves from one quarter of the board into the next that it takes to bring all home.
    Crossovers,
    /// The empty points from 3 to 6.
    Gaps,
}

/// What a [`Fact::OnSquare`] tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Motif {
    /// The opponent takes this corner.
    CornerFalls,
    /// After the best move, the mover takes this corner.
    CornerComes,
    /// The opponent's best reply is here, where it could not play before, and cannot after the best move.
    GivesAccess,
    /// The opponent's best reply is on the square of the best move.
    LeavesSquare,
    /// The mover cannot play here next, as it does after the best move.
    LosesAccess,
    /// The best move is on an edge here, and gives the opponent no new move.
    EdgeTempo,
    /// The opponent's best reply is here, between two of the mover's discs on an edge.
    Wedge,
    /// The move leaves five discs on an edge next to this empty corner, with a gap at the far end, and the line wins them.
    UnbalancedEdge,
    /// The move is on an edge, next to this empty corner.
    BesideCornerOnEdge,
    /// The move is here, in a region that the opponent cannot enter, and so could have waited.
    SpendsSpareMove,
}

/// Where on the board a fact can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Place {
    /// In a disc game.
    Square(#[serde(with = "token")] Square),
    /// In backgammon, in the mover's numbering. The bar is 25.
    Point(u8),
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
