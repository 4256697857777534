//! The engine for classic Reversi.

mod endgame;
mod eval;
mod kernel;
mod plan;
mod player;
mod search;
mod squares;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod train;

pub use player::{Player, Solution};

/// The trained evaluation, for [`Player::load`].
#[cfg(any(test, feature = "embedded-weights"))]
pub static EMBEDDED_WEIGHTS: &[u8] = include_bytes!("../../../../assets/weights/reversi.bin");
