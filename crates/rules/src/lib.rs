//! The rules of Reversi, its variants and backgammon as plain data.
//!
//! Nothing here draws, reads a file or looks at a clock. A game is its set-up plus its actions,
//! and a die roll is an action like any other.
//!
//! ```
//! use tabuleiro_rules::{Game, Record, Rules};
//!
//! let mut game = Game::new("reversi".parse()?);
//! game.play_text("f5 d6 c3")?;
//! assert_eq!(game.position().score(), Some([5, 2]));
//! assert_eq!(Record::from(game).to_link(), "v=1&game=reversi&moves=f5d6c3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod backgammon;
pub mod disc;
pub mod formats;
mod game;
mod position;
mod record;
mod rules;
mod seat;
mod setup;
mod text;

pub use game::{Game, MoveError, Step};
pub use position::{Action, Event, Illegal, ParseActionError, Position};
#[doc(hidden)]
pub use record::Day;
pub use record::{Details, Record, RecordError};
pub use rules::{Ending, Outcome, Rules};
pub use seat::{Actor, Seat, Side};
pub use setup::{Setup, SetupError};
