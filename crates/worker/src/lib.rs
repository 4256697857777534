//! Tabuleiro's slow jobs, run on a thread or in a web worker.
//!
//! Each method of a [`Worker`] queues a job and returns a [`Pending`] answer. Jobs and answers
//! travel as JSON on both platforms, so the desktop's tests cover what a browser sends.
//!
//! ```
//! use tabuleiro_engine::{Level, Search};
//! use tabuleiro_rules::Game;
//! use tabuleiro_worker::Worker;
//!
//! let mut game = Game::new("reversi".parse()?);
//! let pending = Worker::new().choose(&game, Search::new(Level::Easy, 7));
//! game.play(pollster::block_on(pending)?)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod error;
mod files;
mod pending;
#[doc(hidden)]
pub mod serve;
mod wire;
mod worker;

#[cfg(target_arch = "wasm32")]
use browser as host;
#[cfg(not(target_arch = "wasm32"))]
use desktop as host;

pub use error::JobError;
pub use files::{Cabinet, Contents, Entries, Fault, Outline};
pub use pending::Pending;
pub use worker::{Worker, cores};
