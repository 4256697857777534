//! A store with one file for each key.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::Duration;

use directories::ProjectDirs;

use super::{Backend, StoreError};
use crate::atomic;

/// An unfinished file of this age was left by a crash, and is not being written by another window.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);

/// Holds no path for a user without a home.
#[derive(Debug)]
pub(super) struct Folder(Option<PathBuf>);

impl Folder {
    pub(super) fn new(dir: Option<PathBuf>) -> Folder {
        let default = || ProjectDirs::from("", "", "Tabuleiro").map(|it| it.data_dir().to_owned());
        Folder(dir.or_else(default))
    }

    fn path(&self, key: &str) -> Result<PathBuf, StoreError> {
        Ok(self.0.as_ref().ok_or(StoreError::Blocked)?.join(key))
    }
}

impl Backend for Folder {
    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        self.read_bytes(key)?
            .map(|bytes| String::from_utf8(bytes).map_err(|_| StoreError::NotText))
            .transpose()
    }

    fn read_bytes(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        if_found(fs::read(self.path(key)?))
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StoreError> {
        atomic::write(&self.path(key)?, text.as_bytes()).map_err(classify)
    }

    fn remove(&self, key: &str) -> Result<(), StoreError> {
        if_found(fs::remove_file(self.path(key)?)).map(drop)
    }

    fn names(&self, prefix: &str) -> Result<Vec<String>, StoreError> {
        let mut names = Vec::new();
        for entry in if_found(fs::read_dir(self.path(prefix)?))?
            .into_iter()
            .flatten()
        {
            let entry = entry.map_err(classify)?;
            match entry.file_name().into_string() {
                Ok(name) if name.starts_with(atomic::UNFINISHED) => sweep(&entry),
                Ok(name) if entry.file_type().is_ok_and(|it| !it.is_dir()) => names.push(name),
                _ => {}
            }
        }
        Ok(names)
    }

    fn location(&self) -> String {
        self.0
            .as_ref()
            .map_or_else(|| "~".to_owned(), |dir| dir.display().to_string())
    }

    fn rename(&self, from: &str, to: &str) -> Result<bool, StoreError> {
        let (from, to) = (self.path(from)?, self.path(to)?);
        if let Some(folder) = to.parent() {
            fs::create_dir_all(folder).map_err(classify)?;
        }
        // Renaming overwrites, so the name is claimed first.
        match File::create_new(&to) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
            claim => drop(claim.map_err(classify)?),
        }
        fs::rename(from, &to).map(|()| true).map_err(|error| {
            let _ = fs::remove_file(&to);
            classify(error)
        })
    }
}

fn sweep(unfinished: &DirEntry) {
    let modified = unfinished.metadata().and_then(|it| it.modified());
    if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED)) {
        let _ = fs::remove_file(unfinished.path());
    }
}

fn if_found<T>(result: io::Result<T>) -> Result<Option<T>, StoreError> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some).map_err(classify),
    }
}

fn classify(error: io::Error) -> StoreError {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StoreError::Full,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => StoreError::Blocked,
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => StoreError::NotAFolder,
        _ => StoreError::Other(error.to_string()),
    }
}
