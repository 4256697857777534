//! What an ID says about a position, and whether that is possible.

use super::{Board, Cube, Phase, Position, Setup, Win};
use crate::Side;

/// Why an ID or a board is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IdError {
    /// The text has the shape of no ID.
    #[error("expected a GNU Backgammon ID such as 4HPwATDgc/ABMA:cIkFAAAAAAAA, or an XGID")]
    Unrecognised,
    /// One part of the ID cannot be read.
    #[error("the ID's {0} cannot be read")]
    Field(&'static str),
    /// A side has more than fifteen checkers.
    #[error("a side has {count} checkers, and may have 15")]
    TooManyCheckers {
        /// How many it has.
        count: u32,
    },
    /// Both sides stand on one point.
    #[error("both sides have checkers on the first side's {point}-point")]
    SharedPoint {
        /// The point, in the first side's numbering.
        point: u8,
    },
    /// Neither side could ever move.
    #[error("both sides are on the bar against a closed board")]
    BothClosedOut,
    /// There is nothing left to play.
    #[error("that game is already over")]
    GameOver,
    /// The match is longer than any that can be played here.
    #[error("the match is to {0} points, and may be to 25")]
    MatchTooLong(u32),
    /// A side has the points that win the match.
    #[error("a side has already won the match")]
    MatchOver,
    /// The cube is above its limit.
    #[error("the cube cannot pass 4096")]
    CubeTooHigh,
    /// The Crawford flag does not fit the score or the cube.
    #[error("a Crawford game needs a side one point from the match, and an unturned cube")]
    Crawford,
    /// A double is pending that the side could not have offered.
    #[error("a player cannot double after rolling, or with the opponent's cube")]
    Double,
}

/// The fields that GNU Backgammon IDs and XGIDs share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Snapshot {
    pub board: Board,
    pub cube: Cube,
    pub turn: Side,
    pub phase: Phase,
    pub offer: Option<(Side, Win)>,
    pub score: [u32; 2],
    pub length: Option<u8>,
    pub crawford: bool,
    pub jacoby: bool,
    pub beavers: bool,
    pub largest_cube: Option<u32>,
}

impl Snapshot {
    pub(crate) const START: Snapshot = Snapshot {
        board: Board::START,
        cube: Cube::CENTRED,
        turn: Side::First,
        phase: Phase::Opening,
        offer: None,
        score: [0; 2],
        length: None,
        crawford: false,
        jacoby: false,
        beavers: false,
        largest_cube: None,
    };

    /// The highest score that a Match ID holds.
    pub(crate) const MAX_SCORE: u32 = (1 << 15) - 1;

    pub(crate) fn parse(text: &str) -> Result<Snapshot, IdError> {
        let text = text.trim_start_matches('\u{feff}').trim();
        let snapshot = match text.strip_prefix("XGID=") {
            Some(xgid) => Snapshot::from_xgid(xgid)?,
            None if text.find(':') == Some(26) && text.matches(':').count() > 3 => {
                Snapshot::from_xgid(text)?
            }
            None => Snapshot::from_gnu_id(text)?,
        };
        snapshot.check()?;
        Ok(snapshot)
    }

    pub(crate) fn uses_cube(&self) -> bool {
        self.cube != Cube::CENTRED || self.phase == Phase::Doubled
    }

    /// The cube's value, once a pending double is taken.
    pub(super) fn stake(&self) -> u32 {
        self.cube.value << u32::from(self.phase == Phase::Doubled)
    }

    /// Whether the board and the cube are as they are before an opening roll.
    pub(crate) fn is_untouched(&self) -> bool {
        self.board == Board::START && self.cube.owner.is_none()
    }

    pub(crate) fn check(&self) -> Result<(), IdError> {
        let length = self.length.map(u32::from);
        let doubled = self.phase == Phase::Doubled;
        let at_match_point = length.is_some_and(|length| self.score.contains(&(length - 1)));
        if Side::BOTH.iter().any(|&s| self.board.win(s).is_some()) {
            Err(IdError::GameOver)
        } else if Side::BOTH.iter().all(|&s| self.board.is_closed_out(s)) {
            Err(IdError::BothClosedOut)
        } else if length.is_some_and(|length| self.score.iter().any(|&s| s >= length)) {
            Err(IdError::MatchOver)
        } else if self.crawford && (!at_match_point || self.uses_cube()) {
            Err(IdError::Crawford)
        } else if doubled && self.cube.owner == Some(self.turn.other()) {
            Err(IdError::Double)
        } else if doubled && self.cube.value == Cube::MAX {
            Err(IdError::CubeTooHigh)
        } else {
            Ok(())
        }
    }
}

/// IDs hold the cube as a power of two.
pub(super) fn cube_value(exponent: u32) -> Result<u32, IdError> {
    let value = 2u32.checked_pow(exponent);
    let value = value.filter(|&value| value <= Cube::MAX);
    value.ok_or(IdError::CubeTooHigh)
}

/// IDs hold money play as a match to 0 points.
pub(super) fn match_length(points: u32) -> Result<Option<u8>, IdError> {
    match u8::try_from(points) {
        Ok(0) => Ok(None),
        Ok(length) if length <= Setup::LONGEST_MATCH => Ok(Some(length)),
        _ => Err(IdError::MatchTooLong(points)),
    }
}

impl Position {
    /// The Position ID of the board, for the side whose turn it is.
    pub fn position_id(&self) -> String {
        self.board.position_id(self.turn)
    }

    /// The Match ID: cube, dice, turn and score.
    pub fn match_id(&self) -> String {
        self.snapshot().match_id()
    }

    /// The GNU Backgammon ID, `PositionID:MatchID`. The first side is its player 0.
    pub fn gnu_id(&self) -> String {
        self.snapshot().gnu_id()
    }

    /// The XGID, with its `XGID=` prefix. The first side is its top player. It has no field for
    /// a pending resignation or a finished game.
    pub fn xgid(&self) -> String {
        self.snapshot().xgid()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            board: self.board,
            cube: self.cube,
            turn: self.turn,
            phase: self.phase,
            offer: self.offer,
            score: self.score.map(|points| points.min(Snapshot::MAX_SCORE)),
            length: self.setup.match_length(),
            crawford: self.crawford,
            jacoby: self.setup.jacoby(),
            beavers: self.setup.beavers(),
            largest_cube: Some(self.setup.largest_cube()),
        }
    }
}
