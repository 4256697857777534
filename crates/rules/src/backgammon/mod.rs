//! Backgammon: single games, money sessions and matches, with the cube and dice that can be checked.
//!
//! A [`Position`] is a whole match. Points are numbered for the side that owns the checker, from
//! its 24-point down to its 1-point, with [`BAR`] above them and [`OFF`] below.
//!
//! ```
//! use tabuleiro_rules::Rules;
//! use tabuleiro_rules::backgammon::Position;
//!
//! let mut position = Position::new(&"backgammon+match-7".parse()?);
//! position.apply(&"dice:31".parse()?)?;
//!
//! let mut draft = position.draft().ok_or("no dice to play")?;
//! draft.step(8, 5)?;
//! draft.step(6, 5)?;
//! position.apply(&draft.action().ok_or("a die is left")?)?;
//! assert_eq!(position.position_id(), "sGfwATDgc/ABMA");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod apply;
mod board;
mod cube;
mod dice;
mod draft;
mod event;
mod fair_dice;
mod gnu_id;
mod illegal;
mod notation;
mod play;
mod position;
mod setup;
mod snapshot;
mod statistics;
#[cfg(test)]
mod tests;
mod xgid;

pub use action::{Action, ParseActionError};
pub use board::{BAR, Board, CHECKERS, OFF, Win};
pub use cube::Cube;
pub use dice::Dice;
pub use draft::{Draft, DraftDie, Target};
pub use event::{Event, GameEnd, GameResult};
pub use fair_dice::{FairDice, ParseFairDiceError, VerifyError};
pub use illegal::Illegal;
pub use play::{Move, Play, Step};
pub use position::{Phase, Position};
pub use setup::{Format, Setup, SetupError};
pub use snapshot::IdError;
pub use statistics::RollStatistics;
