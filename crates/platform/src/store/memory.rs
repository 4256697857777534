//! A store that keeps nothing between runs.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Backend, StoreError};

#[derive(Debug, Default)]
pub(super) struct Memory(Mutex<BTreeMap<String, String>>);

impl Memory {
    fn entries(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Backend for Memory {
    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        Ok(self.entries().get(key).cloned())
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.entries().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), StoreError> {
        self.entries().remove(key);
        Ok(())
    }

    fn names(&self, prefix: &str) -> Result<Vec<String>, StoreError> {
        let entries = self.entries();
        let names = entries.keys().filter_map(|key| key.strip_prefix(prefix));
        Ok(names.map(str::to_owned).collect())
    }

    fn location(&self) -> String {
        "memory".to_owned()
    }
}
