//! Reading and writing the data folder without holding up a frame.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task};
use tabuleiro_platform::{Store, StoreError};

use super::{Reader, Stored, Unreadable};
use crate::base::{Notice, Phrase, Tasks, phrase};

/// How long after a failed write it is tried again.
const RETRY: Duration = Duration::from_secs(4);

/// A file was not written, because another window or tab has changed it since this one read it.
#[derive(Message, Debug)]
pub(crate) struct Clashed {
    pub key: String,
}

/// The data folder, or the browser's storage.
#[derive(Resource)]
pub(crate) struct Vault {
    store: Store,
    /// A digest of each file as this program last read or wrote it.
    known: Arc<Mutex<HashMap<String, u64>>>,
    /// Files that could be neither read nor set aside, and so must not be replaced.
    protected: HashSet<String>,
    waiting: Vec<Change>,
    /// What could not be written. It goes with every later batch.
    unsaved: Vec<Change>,
    writing: Option<(Vec<Change>, Task<Vec<Failure>>)>,
    warnings: Vec<Phrase>,
    /// Whether the player has been told that the last write failed.
    failing: bool,
}

/// A file's new content, or `None` to remove it.
#[derive(Clone)]
struct Change {
    key: String,
    text: Option<String>,
}

enum Failure {
    Clash(String),
    Store(Change, StoreError),
}

impl Vault {
    pub(crate) fn new(store: Store) -> Vault {
        Vault {
            store,
            known: default(),
            protected: default(),
            waiting: default(),
            unsaved: default(),
            writing: None,
            warnings: default(),
            failing: false,
        }
    }

    /// Reads a file, if there is one. One that cannot be used is set aside, with a message.
    pub(crate) fn load<T: Stored>(&mut self, key: &str) -> Option<T> {
        let in_flight = self.writing.iter().flat_map(|(changes, _)| changes);
        if let Some(change) = in_flight
            .chain(&self.unsaved)
            .chain(&self.waiting)
            .rfind(|change| change.key == key)
        {
            return T::from_json(change.text.as_ref()?).ok();
        }
        let problem = match self.store.read_bytes(key) {
            Ok(None) => return None,
            Ok(Some(bytes)) => match T::from_bytes(&bytes) {
                Ok(value) => {
                    self.known
                        .lock()
                        .unwrap_or_else(PoisonError::into_inner)
                        .insert(key.to_owned(), digest(&bytes));
                    return Some(value);
                }
                Err(problem) => problem,
            },

            Err(error) => {
                self.protected.insert(key.to_owned());
                self.fail(&error);
                return None;
            }
        };
        let kept_as = self.store.set_aside(key).unwrap_or_else(|_| {
            self.protected.insert(key.to_owned());
            key.to_owned()
        });
        let folder = self.store.location();
        self.warnings.push(match problem {
            Unreadable::Damaged(reason) => phrase!(
                "storage-damaged",
                file = kept_as,
                folder = folder,
                reason = reason
            ),
            Unreadable::Newer => phrase!("storage-newer", file = kept_as, folder = folder),
        });
        None
    }

    pub(crate) fn reader(&self) -> Reader {
        Reader(self.store.clone())
    }

    /// Writes a file soon, atomically, and after those that were saved before it.
    pub(crate) fn save<T: Stored>(&mut self, key: &str, value: &T) {
        self.change(key, Some(value.to_json()));
    }

    /// Removes a file that this program has read or written.
    pub(crate) fn remove(&mut self, key: &str) {
        self.change(key, None);
    }

    fn change(&mut self, key: &str, text: Option<String>) {
        match self.waiting.iter_mut().find(|change| change.key == key) {
            Some(change) => change.text = text,
            None if self.protected.contains(key) => {}
            None => self.waiting.push(Change {
                key: key.to_owned(),
                text,
            }),
        }
    }

    /// Whether anything is yet to be written.
    pub(crate) fn is_busy(&self) -> bool {
        self.writing.is_some() || !self.waiting.is_empty()
    }

    /// The files whose last write has failed.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn unsaved(&self) -> impl Iterator<Item = &str> {
        let written = self.unsaved.iter().filter(|change| change.text.is_some());
        written.map(|change| change.key.as_str())
    }

    /// All that is to be written, each file once.
    fn take_batch(&mut self) -> Vec<Change> {
        let mut batch = std::mem::take(&mut self.unsaved);
        batch.retain(|old| self.waiting.iter().all(|new| new.key != old.key));
        batch.append(&mut self.waiting);
        batch
    }

    fn fail(&mut self, error: &StoreError) {
        if !std::mem::replace(&mut self.failing, true) {
            let id = match error {
                StoreError::Full => "storage-full",
                StoreError::Blocked => "storage-blocked",
                StoreError::NotAFolder => "storage-not-a-folder",
                _ => "storage-failed",
            };
            self.warnings.push(phrase!(
                id,
                folder = self.store.location(),
                reason = error.to_string()
            ));
        }
    }
}

/// Quitting waits for the last writes.
#[cfg(not(target_arch = "wasm32"))]
impl Drop for Vault {
    fn drop(&mut self) {
        if let Some((_, task)) = self.writing.take() {
            for failure in bevy::tasks::block_on(task) {
                if let Failure::Store(change, _) = failure {
                    self.unsaved.push(change);
                }
            }
        }
        let batch = self.take_batch();
        write(&self.store, &self.known, &batch);
    }
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

fn write(store: &Store, known: &Mutex<HashMap<String, u64>>, changes: &[Change]) -> Vec<Failure> {
    let known = || known.lock().unwrap_or_else(PoisonError::into_inner);
    let write_one = |change: &Change| {
        let Change { key, text } = change;
        let failed = |error| Failure::Store(change.clone(), error);
        let found = store.read_bytes(key).map_err(failed)?;
        if found.is_some_and(|found| known().get(key) != Some(&digest(&found))) {
            return Err(Failure::Clash(key.clone()));
        }
        let Some(text) = text else {
            known().remove(key);
            return store.remove(key).map_err(failed);
        };
        store.write(key, text).map_err(failed)?;
        known().insert(key.clone(), digest(text.as_bytes()));
        Ok(())
    };
    changes
        .iter()
        .filter_map(|change| write_one(change).err())
        .collect()
}

pub(super) fn write_in_background(
    (mut vault, tasks, time): (ResMut<Vault>, Res<Tasks>, Res<Time<Real>>),
    mut tried: Local<Duration>,
    mut notices: MessageWriter<Notice>,
    mut clashes: MessageWriter<Clashed>,
) {
    if let Some(failures) = vault
        .writing
        .as_mut()
        .and_then(|(_, task)| tasks.poll(task))
    {
        vault.writing = None;
        if failures.is_empty() && vault.protected.is_empty() && std::mem::take(&mut vault.failing) {
            notices.write(Notice::info(phrase!("storage-recovered")));
        }
        for failure in failures {
            match failure {
                Failure::Store(change, error) => {
                    vault.unsaved.push(change);
                    vault.fail(&error);
                }
                Failure::Clash(key) => {
                    vault.waiting.retain(|change| change.key != key);
                    clashes.write(Clashed { key });
                }
            }
        }
    }
    let is_retry_due = !vault.unsaved.is_empty() && time.elapsed() > *tried + RETRY;
    if vault.writing.is_none() && (is_retry_due || !vault.waiting.is_empty()) {
        *tried = time.elapsed();
        let changes = vault.take_batch();
        let (store, known, batch) = (vault.store.clone(), vault.known.clone(), changes.clone());
        vault.writing = Some((
            changes,
            IoTaskPool::get().spawn(async move { write(&store, &known, &batch) }),
        ));
    }
    notices.write_batch(vault.warnings.drain(..).map(Notice::warning));
}
