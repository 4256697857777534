//! Backgammon, played through the real app.

mod dice;
mod ids;
mod matches;
mod moving;
pub mod player;
mod stakes;

pub use player::xgid;
