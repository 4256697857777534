//! A player's end of play over a network, for the game and the bot alike.
//!
//! Nothing here blocks: call [`Client::poll`] often. The client connects again by itself, sends a
//! deed until the log has it, and replays that log, trusting the server with nothing that it can check.

mod client;
mod follower;
mod line;
#[cfg_attr(target_arch = "wasm32", path = "socket_in_page.rs")]
mod socket;

pub use client::{Account, Client, News};
pub use follower::{Follower, Foul, Memory, Way};
pub use line::Status;
