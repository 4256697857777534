//! The coach: it grades each decision of any game, says why from facts on the board, and sets puzzles.
//!
//! Everything here is plain data with no words in it, so that a caller can show it in any language.
//!
//! ```
//! use tabuleiro_engine::review::Review;
//! use tabuleiro_engine::{Engine, Level, Search, Stop};
//! use tabuleiro_rules::Game;
//!
//! let mut game = Game::new("black-hole".parse()?);
//! game.play_text("f5 d6 c3")?;
//! let (mut engine, search) = (Engine::new(16 << 20), Search::new(Level::Medium, 0));
//! let mut decisions = Vec::new();
//! for ply in 0..game.line().len() {
//!     decisions.extend(engine.review_decision(&game, ply, &search, &Stop::default())?);
//! }
//! assert_eq!(Review::new(game.setup(), decisions).sides[0].decisions, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod balance;
mod checker_facts;
mod checker_view;
mod contrast;
mod cube_facts;
mod decision;
mod disc_facts;
mod disc_view;
mod fact;
mod grade;
mod king_facts;
mod luck;
mod opening_rolls;
mod puzzle;
mod summary;
mod survey;
#[cfg(test)]
mod tests;

pub use decision::{Decision, Kind};
pub use fact::{Fact, Measure, Motif, Place};
pub use grade::{Grade, Unit};
pub use puzzle::Puzzle;
pub use summary::{Review, Tally};
#[doc(hidden)]
pub use survey::Survey;

use tabuleiro_rules::{Action, Position, Rules, Setup};

use crate::{Level, Search};

/// How the coach searches a game: with Master's judgement and a quarter of its budget, so that a
/// review takes seconds. It uses one thread, and so repeats exactly.
pub fn search(_setup: &Setup) -> Search {
    let mut search = Search::new(Level::Master, 0);
    search.effort = 0.25;
    search
}

/// The position that an action leads to, if it is legal.
fn after(position: &Position, action: &Action) -> Option<Position> {
    let mut next = position.clone();
    next.apply(action).ok().map(|_| next)
}
