//! Why a file, or one game of it, could not be read.

use std::fmt;

use crate::{MoveError, RecordError, SetupError};

/// Why a file, or one game of it, could not be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// The game, from 1, unless the whole file is at fault. A game within a backgammon match has
    /// the number that the file gives it.
    pub game: Option<usize>,
    /// The line of a text file on which the game starts, from 1; in a match or in broken JSON, the
    /// line at fault.
    pub line: Option<usize>,
    /// What is wrong.
    pub problem: Problem,
}

impl ReadError {
    /// The number of the move at fault, if one is. In a match file it is the number of its row.
    pub fn move_number(&self) -> Option<usize> {
        match self.problem {
            Problem::Record(RecordError::Move(
                MoveError::Illegal { number, .. } | MoveError::Unreadable { number, .. },
            ))
            | Problem::OutOfTurn(number)
            | Problem::MarkedIllegal(number) => Some(number),
            _ => None,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.game, self.line) {
            (Some(game), Some(line)) => write!(f, "game {game}, line {line}: ")?,
            (Some(game), None) => write!(f, "game {game}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        self.problem.fmt(f)
    }
}

/// What is wrong with a file, or with a game in it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The file is blank, or holds only comments.
    #[error("the file holds no game")]
    NoGame,
    /// No reader recognises the file.
    #[error("the file is in no format that Tabuleiro reads")]
    UnknownFormat,
    /// The file is larger than [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES).
    #[error("the file is larger than 64 MB")]
    TooLarge,
    /// One game's text is larger than [`MAX_GAME_BYTES`](super::MAX_GAME_BYTES).
    #[error("the game takes more than 2 MB")]
    GameTooLong,
    /// Reading stopped after this many games.
    #[error("the file holds too many games: only the first {0} were read")]
    TooManyGames(usize),
    /// The file ends, or the next game begins, in the middle of this one's record.
    #[error("the game's record is cut short")]
    CutShort,
    /// The text is not well-formed JSON, for this reason.
    #[error("the JSON is broken: {0}")]
    BrokenJson(String),
    /// The game is played on a board with this many squares to a side.
    #[error("Reversi is played on 8×8 here, and this board is {0}×{0}")]
    BoardSize(u32),
    /// The file names a game, or a variation of one, that is not played here.
    #[error("Tabuleiro does not play {0:?}")]
    OtherGame(String),
    /// The move with this number is written for the player who is not to move.
    #[error("move {0} is played out of turn")]
    OutOfTurn(usize),
    /// The file itself says that the move with this number broke the rules.
    #[error("move {0} is recorded as an illegal play")]
    MarkedIllegal(usize),
    /// A backgammon game is said to be worth other points than its play gives.
    #[error("the file gives the winner {stated} points, but the play gives {played}")]
    WrongPoints {
        /// What the file says.
        stated: u32,
        /// What the rules say.
        played: u32,
    },
    /// The match score above a game is not the sum of the games before it.
    #[error("the file gives the score as {}-{}, but the earlier games give {}-{}", .stated[0], .stated[1], .played[0], .played[1])]
    WrongScore {
        /// What the file says.
        stated: [u32; 2],
        /// What the earlier games add up to.
        played: [u32; 2],
    },
    /// The game is damaged, illegal, or from a newer version.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// The file is in this program's own format, which it can export as a match file instead.
    #[error(
        "this is {0}'s own format, which Tabuleiro cannot read: export the match from it as text (.mat or .txt)"
    )]
    ClosedFormat(&'static str),
    /// Pieces or the cube are set by hand anywhere but at the start of the first game.
    #[error("a position is set up after play has begun, which Tabuleiro cannot follow")]
    LateSetUp,
}

impl From<MoveError> for Problem {
    fn from(error: MoveError) -> Self {
        Problem::Record(error.into())
    }
}

impl From<SetupError> for Problem {
    fn from(error: SetupError) -> Self {
        Problem::Record(error.into())
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        ReadError {
            game: None,
            line: None,
            problem,
        }
    }
}
