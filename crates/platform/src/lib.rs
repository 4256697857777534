//! Storage, files and the web page, behind one interface for the desktop and the browser.
//!
//! The browser's side calls the modules in `web/js/`.
//!
//! ```
//! use tabuleiro_platform::Store;
//!
//! let store = Store::in_memory();
//! store.write("games/first.json", "{}")?;
//! assert_eq!(store.keys("games")?, ["games/first.json"]);
//! # Ok::<(), tabuleiro_platform::StoreError>(())
//! ```

#[cfg(not(target_arch = "wasm32"))]
mod atomic;
pub mod files;
#[cfg(target_arch = "wasm32")]
mod js;
#[cfg(target_os = "linux")]
pub mod linux;
pub mod page;
mod store;
#[cfg(target_arch = "wasm32")]
pub mod text;

pub use files::FileError;
pub use store::{Store, StoreError};

use web_time::{SystemTime, UNIX_EPOCH};

/// Seconds since 1970 began, in UTC; 0 if the clock is set before that.
pub fn unix_time() -> u64 {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .map_or(0, |time| time.as_secs())
}
