//! Play over a network, without the network: the messages, the log of a table, and its dice.
//!
//! A table is its log. The server and every client replay the same entries through the same
//! [`Table`], so a client finds out when the server breaks a rule or bends a roll.
//! `docs/protocol.md` describes it all for other programs.

mod address;
mod code;
mod dice;
mod digest;
pub mod limits;
mod log;
mod messages;
mod secret;
mod table;
mod terms;
mod why;

pub use address::{Address, BadAddress, Invitation};
pub use code::{BadCode, Code};
pub use dice::{Chains, Dice, Release, Unfair};
pub use digest::Digest;
pub use log::{Deed, Entry, Event, Offer, Remark};
pub use messages::{Hello, Listed, Person, Ranked, Rating, Reply, Request, Sitter, tidy_name};
pub use secret::{BadSecret, Secret};
pub use table::{Ending, Fault, Stage, Table};
pub use terms::{Clock, Terms};
pub use why::Why;

/// The version of the protocol.
pub const VERSION: u32 = 1;
