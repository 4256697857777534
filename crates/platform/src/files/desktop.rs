//! The system's file dialogs.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rfd::AsyncFileDialog;

use super::{Cause, FileError, MAX_BYTES, Opened};
use crate::atomic;

/// The name and content of the file at `path`.
///
/// # Errors
///
/// It is too large or cannot be read.
pub fn read(path: impl AsRef<Path>) -> Opened {
    let path = path.as_ref();
    let name = name_of(path);
    match read_within_limit(path) {
        Ok(Some(bytes)) => Ok((name, bytes)),
        Ok(None) => Err(FileError {
            name,
            cause: Cause::TooLarge,
        }),
        Err(error) => Err(failure(path, &error)),
    }
}

fn read_within_limit(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES {
        return Ok(None);
    }
    // A pipe or a device does not know its length.
    let mut bytes = Vec::new();
    let length = file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok((length as u64 <= MAX_BYTES).then_some(bytes))
}

/// Asks for files: none if the player cancels.
///
/// # Errors
///
/// The system has no dialog.
pub async fn pick() -> Result<Vec<PathBuf>, FileError> {
    let files = answer(AsyncFileDialog::new().pick_files()).await?;
    Ok(files.iter().flatten().map(|it| it.path().into()).collect())
}

/// rfd answers alike when the player cancels and when it finds no dialog to show, but no player is
/// this quick.
async fn answer<T>(dialog: impl Future<Output = Option<T>>) -> Result<Option<T>, FileError> {
    let start = Instant::now();
    match dialog.await {
        None if cfg!(target_os = "linux") && start.elapsed() < Duration::from_millis(600) => {
            Err(FileError {
                name: String::new(),
                cause: Cause::NoDialog,
            })
        }
        answer => Ok(answer),
    }
}

pub(super) async fn save(name: String, bytes: Vec<u8>) -> Result<bool, FileError> {
    let Some(file) = answer(AsyncFileDialog::new().set_file_name(name).save_file()).await? else {
        return Ok(false);
    };
    atomic::write(file.path(), &bytes).map_err(|error| failure(file.path(), &error))?;
    Ok(true)
}

fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

fn failure(path: &Path, error: &io::Error) -> FileError {
    let cause = match error.kind() {
        // Windows calls opening a folder forbidden.
        _ if path.is_dir() => Cause::Folder,
        ErrorKind::NotFound | ErrorKind::NotADirectory => Cause::Missing,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Cause::Forbidden,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Cause::Full,
        _ => Cause::Other(error.to_string()),
    };
    FileError {
        name: name_of(path),
        cause,
    }
}
