//! Opening the files that commands are given.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use tabuleiro_rules::Record;
use tabuleiro_rules::formats::{self, GameFile};

use crate::game::GameArgs;
use crate::{Output, Result};

const MAX_BYTES: u64 = formats::MAX_FILE_BYTES as u64;

#[derive(Debug, thiserror::Error)]
pub(crate) enum FileError {
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{} is larger than {} MB, the most that Tabuleiro reads", .0.display(), MAX_BYTES >> 20)]
    TooLarge(PathBuf),
    #[error("cannot create {}: {}", .0.display(), .1)]
    Uncreatable(PathBuf, io::Error),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
}

/// The content of a file, or of standard input for `-`.
pub(crate) fn read(path: &Path) -> std::result::Result<Vec<u8>, FileError> {
    let unreadable = |error| FileError::Unreadable(path.to_owned(), error);
    let too_large = || FileError::TooLarge(path.to_owned());
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).map_err(unreadable)?;
        if file.metadata().map_err(unreadable)?.len() > MAX_BYTES {
            return Err(too_large());
        }
        Box::new(file)
    };
    // A pipe does not tell its length beforehand.
    let mut bytes = Vec::new();
    let length = source.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    if length.map_err(unreadable)? as u64 > MAX_BYTES {
        return Err(too_large());
    }
    Ok(bytes)
}

/// A new file. One that exists already is an error, so that nothing is overwritten.
pub(crate) fn create(path: &Path) -> std::result::Result<File, FileError> {
    File::create_new(path).map_err(|error| FileError::Uncreatable(path.to_owned(), error))
}

/// Writes beside a file and then renames, so that an interruption leaves the old one whole.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> std::result::Result<(), FileError> {
    let unfinished = path.with_added_extension("part");
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(&unfinished, bytes))
        .and_then(|()| fs::rename(&unfinished, path))
        .map_err(|error| FileError::Unwritable(path.to_owned(), error))
}

/// The arguments of a command that reads a file of games.
#[derive(Args)]
pub(crate) struct FileArgs {
    /// A file of games in any supported format, a game's link, or - for standard input.
    file: PathBuf,
    /// The game of moves that come without a game's name.
    #[command(flatten)]
    game: GameArgs,
}

impl FileArgs {
    /// Visits each game in turn. One that cannot be read is reported, and the next is visited.
    pub(crate) fn for_each(
        &self,
        out: &mut Output,
        mut visit: impl FnMut(Record, &mut Output) -> Result,
    ) -> Result {
        let setup = self.game.setup()?;
        let bytes = match self.file.to_str() {
            Some(link) if link.contains("game=") && !self.file.exists() => link.into(),
            _ => read(&self.file)?,
        };
        let mut games = GameFile::open_as(&bytes, &setup)?;
        if games.is_wthor() {
            // A base is whole without its names, so a missing list is an empty one.
            let [players, events] =
                ["WTHOR.JOU", "WTHOR.TRN"].map(|name| self.beside(name).unwrap_or_default());
            games = games.with_wthor_names(&players, &events);
        }
        for entry in games.entries() {
            match entry {
                Ok(record) => visit(record, out)?,
                Err(error) => out.fault(error)?,
            }
        }
        Ok(())
    }

    /// A file in the same folder, in whatever case its name is written.
    fn beside(&self, name: &str) -> Option<Vec<u8>> {
        let file = std::path::absolute(&self.file).ok()?;
        let mut neighbours = file.parent()?.read_dir().ok()?.flatten();
        let found = neighbours.find(|entry| entry.file_name().eq_ignore_ascii_case(name))?;
        read(&found.path()).ok()
    }
}
