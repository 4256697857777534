//! The referee of every game: who may do what and when, the clocks, the dice, and what each seat sees.
//!
//! The rules alone accept the other side's resignation, a roll of one's own choosing and an award of
//! any size. A [`Referee`] does not. It has no I/O and no clock: its host tells it the time, as the
//! [`Duration`](std::time::Duration) since any moment, and stops that time while play is paused.
//!
//! ```
//! use std::time::Duration;
//! use tabuleiro_referee::{Due, Referee, Refusal};
//! use tabuleiro_rules::{Game, Record, Seat, Setup};
//!
//! let [black, white, ..] = Seat::ALL;
//! let mut referee = Referee::new(Record::new(Game::new(Setup::default())));
//! let (f5, now) = ("f5".parse()?, Duration::ZERO);
//! assert_eq!(referee.submit(white, f5, now), Err(Refusal::OutOfTurn));
//! referee.submit(black, f5, now)?;
//! assert_eq!(referee.due(), Due::Choice(white));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod control;
mod dice;
mod due;
mod kind;
mod referee;
mod standing;
mod timesheet;
mod view;

pub use control::{Method, Stake, TimeControl};
pub use dice::{DIE_FACES, DiceNote, Source};
pub use due::{Due, Offer, seat_on_turn};
pub use kind::Kind;
pub use referee::{Papers, Referee, Refusal};
pub use standing::Standing;
pub use timesheet::{Reading, Timesheet};
pub use view::{Commitment, View};
