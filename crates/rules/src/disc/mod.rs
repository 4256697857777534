//! Reversi and the games that descend from it.
//!
//! A [`Setup`] names a [`Variant`] with its options and map, and a [`Position`] plays it.
//!
//! ```
//! use tabuleiro_rules::Rules;
//! use tabuleiro_rules::disc::{Position, Setup};
//!
//! let mut position = Position::new(&"desdemona".parse::<Setup>()?);
//! position.apply(&"f5".parse()?)?;
//! assert_eq!(position.score(), Some([3, 1])); // the flanked disc is grey
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod bitboard;
#[doc(hidden)]
pub mod bits;
mod board;
mod event;
mod illegal;
mod lines;
mod map;
mod obf;
mod perft;
mod piece;
mod position;
mod ruleset;
mod series;
mod setup;
mod square;
mod variant;

pub use action::{Action, ParseActionError, Placed};
pub use bitboard::Bitboard;
#[doc(hidden)]
pub use board::Board;
pub use event::{Event, Flip};
pub use illegal::Illegal;
pub use map::{LimitError, Map, MapDraft, MapError, Mark, MarkCounts, Symmetry};
pub use obf::{Obf, ObfError};
pub use perft::perft;
pub use piece::{Cell, Colour, DieFace, Piece, Stock};
pub use position::{Phase, Position};
#[doc(hidden)]
pub use ruleset::{Flanking, Goal, Ruleset};
pub use series::Series;
pub use setup::{Setup, SetupError};
pub use square::{ParseSquareError, Square};
pub use variant::{GameOption, Variant};

/// What a bonus square is worth to the side that takes it.
pub const BONUS_POINTS: u32 = 3;

/// How many turns in a row without a placement end a game of Acoso.
pub const IDLE_TURN_LIMIT: u8 = 40;
