//! Files that the player opens and saves.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(target_arch = "wasm32")]
use browser as host;
#[cfg(target_arch = "wasm32")]
pub use browser::{pick, take_dropped};
#[cfg(not(target_arch = "wasm32"))]
use desktop as host;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{pick, read};

/// The size of the largest file that is opened.
pub const MAX_BYTES: u64 = 64 << 20;

/// A file's name and content, or why it cannot be read.
pub type Opened = Result<(String, Vec<u8>), FileError>;

/// A file could not be opened or saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    /// The file's name.
    pub name: String,
    /// Why not.
    pub cause: Cause,
}

/// Why a file could not be opened or saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It holds more than [`MAX_BYTES`].
    TooLarge,
    /// It, or its folder, is not there.
    Missing,
    /// It is a folder.
    Folder,
    /// The player may not read it, or may not write there.
    Forbidden,
    /// The disk is full.
    Full,
    /// The browser would not show its dialog, or the system has none, so there is no file.
    NoDialog,
    /// Anything else, in the system's words.
    Other(String),
}

/// Saves a file by dialog, or as a download. Gives `false` if the player cancels.
///
/// # Errors
///
/// It cannot be written. A file that it was to replace is then unchanged.
pub fn save(
    name: &str,
    bytes: Vec<u8>,
) -> impl Future<Output = Result<bool, FileError>> + Send + use<> {
    host::save(name.to_owned(), bytes)
}
