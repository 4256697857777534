//! Looking at stored files without changing anything.

use tabuleiro_platform::Store;

use super::Stored;

/// Reads from any thread. Unlike [`super::Vault::load`], it leaves a file that it cannot use where
/// it is, says nothing, and does not see writes that are still waiting.
#[derive(Clone)]
pub(crate) struct Reader(pub(super) Store);

impl Reader {
    /// The keys in a folder; none if it cannot be listed.
    pub(crate) fn keys(&self, folder: &str) -> Vec<String> {
        self.0.keys(folder).unwrap_or_default()
    }

    /// A file's content, unless it is missing, damaged or newer.
    pub(crate) fn read<T: Stored>(&self, key: &str) -> Option<T> {
        T::from_bytes(&self.0.read_bytes(key).ok()??).ok()
    }
}
