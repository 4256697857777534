//! The computer opponent and the coach for every game of Tabuleiro.
//!
//! An [`Engine`] takes a position of any game and a [`Search`], and gives an action. It reads no
//! files and owns no task: the caller decides where it runs, and cancels it with a [`Stop`].
//!
//! ```
//! use tabuleiro_engine::{Engine, Level, Search, Stop};
//! use tabuleiro_rules::{Rules, Setup};
//!
//! let position = "desdemona".parse::<Setup>()?.start();
//! let mut engine = Engine::new(16 << 20);
//! let action = engine.choose(&position, &Search::new(Level::Medium, 7), &Stop::default())?;
//! assert!(position.legal_actions().contains(&action));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod backgammon;
mod discs;
mod engine;
mod error;
mod level;
mod ranked;
pub mod reversi;
pub mod review;
mod search;
mod weights;
mod written;

#[doc(hidden)]
pub use discs::VariantTraining;
pub use engine::Engine;
pub use error::EngineError;
pub use level::{Level, ParseLevelError};
pub use ranked::Ranked;
pub use search::{Search, Stop};
pub use weights::Weights;
#[doc(hidden)]
pub use written::Written;
