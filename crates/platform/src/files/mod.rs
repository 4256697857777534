//! Files that the player opens and saves.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(target_arch = "wasm32")]
use browser as host;
#[cfg(not(target_arch = "wasm32"))]
use desktop as host;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::read;

/// The size of the largest file that is opened.
pub const MAX_BYTES: u64 = 64 * 1024 * 1024;

/// Why a file could not be opened or saved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// It holds more than [`MAX_BYTES`].
    #[error("{name} is larger than 64 MB")]
    TooLarge {
        /// The file's name.
        name: String,
    },
    /// The system refused.
    #[error("{name}: {reason}")]
    Io {
        /// The file's name; empty if the dialog itself failed.
        name: String,
        /// The cause, in the system's words.
        reason: String,
    },
}

/// Asks for files, and gives the name and content of each: none if the player cancels.
///
/// # Errors
///
/// One of them is too large or cannot be read.
pub fn pick() -> impl Future<Output = Result<Vec<(String, Vec<u8>)>, FileError>> + Send + 'static {
    host::pick()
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

/// The files of the next drop on the web page, if there was one. On the desktop drops are window
/// events, and this gives nothing.
///
/// # Errors
///
/// One of them is too large or cannot be read.
pub fn take_dropped() -> Result<Vec<(String, Vec<u8>)>, FileError> {
    host::take_dropped()
}
