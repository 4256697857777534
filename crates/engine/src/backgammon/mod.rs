//! The engine for backgammon.
//!
//! Networks give a layout's [`Chances`], look-ahead averages them over the rolls, and a model of
//! the cube turns them into equity for money or at a match score. `docs/backgammon-engine.md`
//! describes each part.

mod analysis;
mod bear_off;
mod cache;
mod chances;
mod crew;
mod cube_action;
mod cube_view;
mod decide;
mod endings;
mod evaluator;
mod last_rolls;
mod layout;
mod match_equity;
mod net;
mod player;
mod plays;
mod rollout;
mod skill;
mod stakes;
#[cfg(test)]
mod tests;
mod train;
mod tree;

pub use analysis::{Analysis, CubeAction, Prospects, Verdict};
pub use chances::Chances;
pub(crate) use cube_view::CubeView;
pub use match_equity::{match_chance, match_equity};
pub use player::Player;
pub use rollout::{Estimate, Rolled, Rollout};
#[doc(hidden)]
pub use {net::file::FileError, train::Trainer};

/// The weights that this release was trained to.
#[cfg(any(feature = "embedded-weights", test))]
pub const EMBEDDED_WEIGHTS: &[u8] = include_bytes!("../../../../assets/weights/backgammon.bin");
