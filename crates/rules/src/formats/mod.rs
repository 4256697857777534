//! Reading and writing game files, whichever program or person wrote them.
//!
//! The format is recognised from the content. [`read`] gives every game of a small file at once,
//! [`GameFile`] gives those of any file one at a time, and [`Format`] writes a game.
//!
//! Each format has a module here. A text format is a row of the readers in `file.rs`.

mod diagram;
mod encoding;
mod error;
mod file;
mod ggf;
mod json;
mod lines;
mod mat;
mod pgn;
mod quest;
mod reversi;
mod sgf;
mod tags;
mod write;
mod wthor;

pub use encoding::decode;
pub use error::{Problem, ReadError};
pub use file::GameFile;
pub use write::{Format, Remark, WriteError};

use crate::{Record, Setup};

/// The size of the largest file that is read: 64 MB. Check it before loading a file's bytes.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// The most text that one game or match of a file may take: 2 MB.
pub const MAX_GAME_BYTES: usize = 2 << 20;

/// The most games that are taken from one file.
pub const MAX_GAMES: usize = 1_000_000;

/// How many moves [`read`] holds at once. A game keeps a position for each of its moves.
const MOVES_AT_ONCE: usize = 250_000;

/// One game of a file, or why it could not be read.
pub type Entry = Result<Record, ReadError>;

/// Reads the games of a file. There is always at least one entry, if only an error.
///
/// To bound memory it ends with [`Problem::TooManyGames`] after 250,000 moves, which is about
/// 4,000 games of Reversi. [`GameFile`] reads larger files.
///
/// ```
/// let games = tabuleiro_rules::formats::read(b"F5D6C3\r\nf5 f5\r\n");
/// assert_eq!(games[0].as_ref().unwrap().game.to_text(), "f5 d6 c3");
/// assert_eq!(
///     games[1].as_ref().unwrap_err().to_string(),
///     "game 2, line 2: move 2 (f5) is illegal: that square is occupied",
/// );
/// ```
pub fn read(bytes: &[u8]) -> Vec<Entry> {
    read_as(bytes, &Setup::default())
}

/// As [`read`], with another game than Reversi for moves that come without a game's name.
pub fn read_as(bytes: &[u8], default: &Setup) -> Vec<Entry> {
    let file = match GameFile::open_as(bytes, default) {
        Ok(file) => file,
        Err(error) => return vec![Err(error)],
    };
    let (mut entries, mut held) = (Vec::new(), 0);
    for entry in file.entries() {
        if held >= MOVES_AT_ONCE {
            entries.push(Err(Problem::TooManyGames(entries.len()).into()));
            break;
        }
        held += 2 + entry.as_ref().map_or(0, |record| record.game.tree().len());
        entries.push(entry);
    }
    entries
}
