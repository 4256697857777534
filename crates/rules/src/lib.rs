//! The rules of Reversi, its variants and backgammon as plain data.
//!
//! Nothing here draws, reads a file or looks at a clock. A game is its set-up plus its actions,
//! and a die roll is an action like any other.

pub mod backgammon;
mod rules;
mod seat;

pub use rules::{Ending, Outcome, Rules};
pub use seat::{Actor, Seat, Side};
