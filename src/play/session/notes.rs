//! What features keep with a game, each under its own name.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// What a feature keeps with a game.
pub(crate) trait Note: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Its name in the save file.
    const NAME: &'static str;
}

/// Each is parsed once, when it is first asked for. One that cannot be read, or that nobody asks
/// for, is written back as it came.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Notes(BTreeMap<String, Written>);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
struct Written {
    json: Value,
    #[serde(skip)]
    parsed: OnceLock<Option<Arc<dyn Any + Send + Sync>>>,
}

impl Notes {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn get<T: Note>(&self) -> Option<&T> {
        let Written { json, parsed } = self.0.get(T::NAME)?;
        let parsed = parsed.get_or_init(|| Some(Arc::new(T::deserialize(json).ok()?)));
        parsed.as_ref()?.downcast_ref()
    }

    /// Takes a note out, unless it cannot be read.
    pub(super) fn take<T: Note + Clone>(&mut self) -> Option<T> {
        let note = self.get::<T>()?.clone();
        self.0.remove(T::NAME).map(|_| note)
    }

    /// Writes a note. If the one that it replaces cannot be read, that stays as `NAME-unread`.
    pub(crate) fn set<T: Note>(&mut self, note: T) {
        let was_readable = self.get::<T>().is_some();
        let json = serde_json::json!(note);
        let parsed = OnceLock::from(Some(Arc::new(note) as _));
        let old = self.0.insert(T::NAME.to_owned(), Written { json, parsed });
        if let Some(old) = old.filter(|_| !was_readable) {
            self.0.insert(format!("{}-unread", T::NAME), old);
        }
    }

    /// What [`Notes::set`] would change, as notes to [`Notes::merge`].
    pub(super) fn change_for<T: Note>(&self, note: T) -> Notes {
        let old = self.0.get_key_value(T::NAME);
        let mut change = Notes(
            old.map(|(name, it)| (name.clone(), it.clone()))
                .into_iter()
                .collect(),
        );
        change.set(note);
        change
    }

    pub(super) fn merge(&mut self, other: Notes) {
        self.0.extend(other.0);
    }

    /// The names of those that were asked for and could not be read.
    pub(super) fn unreadable(&self) -> impl Iterator<Item = &str> {
        let all = self.0.iter();
        let failed = all.filter(|(_, note)| matches!(note.parsed.get(), Some(None)));
        failed.map(|(name, _)| name.trim_end_matches("-unread"))
    }
}
