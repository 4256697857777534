//! Backgammon, played through the real app.

mod dice;
mod ids;
mod matches;
mod moving;
pub(crate) mod player;
mod stakes;
