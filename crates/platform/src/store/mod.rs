//! Text kept under keys, between one run and the next.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod memory;

use std::fmt::Debug;
use std::path::PathBuf;
use std::sync::Arc;

/// Where [`Store::set_aside`] puts things.
const ASIDE: &str = "set-aside";

/// Why a [`Store`] could not do what was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// The disk, or the browser's quota, is used up.
    #[error("the storage is full")]
    Full,
    /// The folder is read-only, or the browser forbids storage.
    #[error("the storage is blocked or read-only")]
    Blocked,
    /// What is stored under the key is not UTF-8.
    #[error("the stored file is not text")]
    NotText,
    /// A file stands where the folder should be.
    #[error("the storage is not a folder")]
    NotAFolder,
    /// The key is not a relative path of plain names.
    #[error("{0:?} is not a storage key")]
    BadKey(String),
    /// Anything else, in the system's words.
    #[error("{0}")]
    Other(String),
}

/// A place to keep text. [`Store`] has checked the keys that it passes on.
trait Backend: Debug + Send + Sync {
    fn read(&self, key: &str) -> Result<Option<String>, StoreError>;
    fn write(&self, key: &str, text: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str) -> Result<(), StoreError>;
    /// What follows `prefix` in the keys that begin with it. Those in sub-folders may be left out.
    fn names(&self, prefix: &str) -> Result<Vec<String>, StoreError>;
    fn location(&self) -> String;

    /// A value as it is stored. Only a file can be anything but UTF-8.
    fn read_bytes(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.read(key)?.map(String::into_bytes))
    }

    /// Moves a value to another key, unless that is taken; says whether it did.
    fn rename(&self, from: &str, to: &str) -> Result<bool, StoreError> {
        if self.read(to)?.is_some() {
            return Ok(false);
        }
        let missing = || StoreError::Other(format!("nothing is stored as {from}"));
        self.write(to, &self.read(from)?.ok_or_else(missing)?)?;
        self.remove(from).map(|()| true)
    }
}

/// Text under keys such as `settings.json` or `games/ID.json`. Clones share their content.
#[derive(Clone, Debug)]
pub struct Store(Arc<dyn Backend>);

impl Store {
    /// The files in `dir`, by default the user's data folder. A browser ignores `dir` and uses its
    /// own storage. Nothing is touched yet, so any error comes at first use.
    pub fn open(dir: Option<PathBuf>) -> Store {
        #[cfg(not(target_arch = "wasm32"))]
        let backend = folder::Folder::new(dir);
        #[cfg(target_arch = "wasm32")]
        let backend = {
            drop(dir);
            browser::Browser
        };
        Store(Arc::new(backend))
    }

    /// An empty store that lasts as long as its clones.
    pub fn in_memory() -> Store {
        Store(Arc::new(memory::Memory::default()))
    }

    /// The text under `key`, if there is any.
    ///
    /// # Errors
    ///
    /// It cannot be read, or is [not text](StoreError::NotText).
    pub fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        self.0.read(checked(key)?)
    }

    /// What is under `key`, in whatever encoding an editor has left it.
    ///
    /// # Errors
    ///
    /// It cannot be read.
    pub fn read_bytes(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.0.read_bytes(checked(key)?)
    }

    /// Replaces the text under `key`: wholly or not at all, whenever the program is killed.
    ///
    /// # Errors
    ///
    /// The storage is full, blocked or broken. The old text is then still there.
    pub fn write(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.0.write(checked(key)?, text)
    }

    /// Forgets `key`, if it is there.
    ///
    /// # Errors
    ///
    /// The storage is blocked or broken.
    pub fn remove(&self, key: &str) -> Result<(), StoreError> {
        self.0.remove(checked(key)?)
    }

    /// The whole keys, sorted, that lie directly in `folder`: `games` gives `games/ID.json`.
    /// The empty name is the top folder.
    ///
    /// # Errors
    ///
    /// The storage is blocked or broken. A folder that does not exist is empty.
    pub fn keys(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let prefix = match folder.trim_end_matches('/') {
            "" => String::new(),
            folder => format!("{}/", checked(folder)?),
        };
        let names = self.0.names(&prefix)?;
        let mut keys: Vec<_> = names
            .iter()
            .filter(|name| is_plain(name))
            .map(|name| format!("{prefix}{name}"))
            .collect();
        keys.sort_unstable();
        Ok(keys)
    }

    /// Moves what is under `key`, text or not, to a fresh key in the folder `set-aside`, and
    /// returns that key. A file that cannot be understood is kept this way, and never overwritten.
    ///
    /// # Errors
    ///
    /// Nothing is under `key`, or it cannot be moved, and so stays where it is.
    pub fn set_aside(&self, key: &str) -> Result<String, StoreError> {
        let name = checked(key)?.replace('/', "-");
        let mut number = 1_u64;
        loop {
            let fresh = format!("{ASIDE}/{number}-{name}");
            if self.0.rename(key, &fresh)? {
                return Ok(fresh);
            }
            number += 1;
        }
    }

    /// Where things are kept, to be named in a message.
    pub fn location(&self) -> String {
        self.0.location()
    }
}

/// Keys may come from imported files, so none may lead out of the folder on any system.
fn checked(key: &str) -> Result<&str, StoreError> {
    if key.split('/').all(is_plain) {
        Ok(key)
    } else {
        Err(StoreError::BadKey(key.to_owned()))
    }
}

fn is_plain(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':', '\0'])
}
