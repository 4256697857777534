//! Reading game files, whichever program or person wrote them.
//!
//! The format is recognised from the content. Each has a file here with one `read` function, and
//! a line in this module's list of readers.

mod encoding;
mod json;
mod lines;

pub use encoding::decode;

use crate::{MoveError, Record, RecordError, Setup, SetupError};

/// One game of a file, or why it could not be read.
pub type Entry = Result<Record, ReadError>;

/// Why one game of a file could not be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}{problem}", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct ReadError {
    /// The line on which the game starts, from 1, where that is known.
    pub line: Option<usize>,
    /// What is wrong.
    pub problem: Problem,
}

/// What is wrong with a game in a file.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The file is blank, or holds only comments.
    #[error("the file holds no game")]
    NoGame,
    /// No reader recognises the file.
    #[error("the file is in no format that Tabuleiro reads")]
    UnknownFormat,
    /// The game is damaged, illegal, or from a newer version.
    #[error(transparent)]
    Record(#[from] RecordError),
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

impl Problem {
    fn at(self, line: impl Into<Option<usize>>) -> ReadError {
        ReadError {
            line: line.into(),
            problem: self,
        }
    }
}

/// A file, as every reader is given it.
struct Source<'a> {
    /// The content as text, with `\n` for every line end.
    text: &'a str,
    /// The game of a line that names none.
    default: &'a Setup,
}

/// The readers, the most particular first. Each gives `None` for a file that is not its own.
const READERS: &[fn(&Source) -> Option<Vec<Entry>>] = &[json::read, lines::read];

/// Reads every game of a file. There is always at least one entry, if only an error.
///
/// ```
/// let games = tabuleiro_rules::formats::read(b"F5D6C3\r\nf5 f5\r\n");
/// assert_eq!(games[0].as_ref().unwrap().game.to_text(), "f5 d6 c3");
/// assert_eq!(
///     games[1].as_ref().unwrap_err().to_string(),
///     "line 2: move 2 (f5) is illegal: that square is occupied",
/// );
/// ```
pub fn read(bytes: &[u8]) -> Vec<Entry> {
    read_as(bytes, &Setup::default())
}

/// As [`read`], with another game than Reversi for moves that come without a game's name.
pub fn read_as(bytes: &[u8], default: &Setup) -> Vec<Entry> {
    let source = Source {
        text: &decode(bytes),
        default,
    };
    match READERS.iter().find_map(|read| read(&source)) {
        None => vec![Err(Problem::UnknownFormat.at(None))],
        Some(entries) if entries.is_empty() => vec![Err(Problem::NoGame.at(None))],
        Some(entries) => entries,
    }
}
