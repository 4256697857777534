//! The engine for classic Reversi.
//!
//! A [`Player`] turns a level into a plan, and the plan into ever deeper searches (`search`).
//! These end in an evaluation (`eval`) or, near the end of the game, in an exact solver
//! (`endgame`). All three move discs through a `kernel` that suits the processor.

mod analysis;
mod endgame;
mod eval;
mod job;
mod kernel;
mod openings;
mod plan;
mod player;
mod search;
mod squares;
mod symmetry;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod train;

pub use analysis::{Analysis, Report, Solution};
pub use openings::{balanced_opening, name_of_position, opening_name};
pub use player::Player;

/// The trained evaluation, for [`Player::load`].
#[cfg(any(test, feature = "embedded-weights"))]
pub static EMBEDDED_WEIGHTS: &[u8] = include_bytes!("../../../../assets/weights/reversi.bin");

/// The opening book, for [`Player::load_book`].
#[cfg(any(test, feature = "embedded-weights"))]
pub static EMBEDDED_BOOK: &[u8] = include_bytes!("../../../../assets/openings/book.txt");
