//! Backgammon, played through the real app.

mod clicks;
mod dice;
mod ids;
mod matches;
pub(crate) mod moving;
pub(crate) mod player;
mod stakes;
