//! Why a server says no.

use serde::{Deserialize, Serialize};

use crate::limits;

/// The reason for a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each has its sentence")]
pub enum Why {
    #[error("the server speaks version {0} of the protocol, and the client another")]
    Version(u32),
    #[error("the server does not take players from a page of this origin")]
    Origin,
    #[error("the server has too many connections, in all or from this address")]
    Crowded,
    #[error("a name has at most {} characters", limits::NAME)]
    Name,
    #[error("a message has at most {} bytes", limits::REQUEST_BYTES)]
    TooLarge,
    #[error("that is no message of the protocol, or not one to send now")]
    Malformed,
    #[error("too many messages: slow down")]
    TooFast,
    #[error("the server cannot reach its database: try again")]
    Unavailable,
    #[error(
        "a player sits at no more than {} unfinished games",
        limits::OPEN_GAMES
    )]
    TooManyGames,
    #[error("no table has this code")]
    NoSuchTable,
    #[error("another table has this code")]
    CodeTaken,
    #[error("no table can have these terms")]
    Terms,
    #[error("only the players can do that")]
    NotSeated,
    #[error("the game has moved on")]
    Stale,
    #[error("that cannot be done now")]
    NotNow,
    #[error("that breaks the rules")]
    Illegal,
    #[error("time has run out")]
    OutOfTime,
    #[error("a chair has {} remarks and offers", limits::TALK)]
    Talkative,
    #[error("the account has been deleted")]
    Deleted,
}

impl Why {
    /// Whether the same message may well succeed in a moment.
    pub fn is_passing(self) -> bool {
        matches!(self, Why::TooFast | Why::Unavailable | Why::Crowded)
    }

    /// Whether there is no use in connecting again.
    pub fn is_final(self) -> bool {
        matches!(
            self,
            Why::Version(_) | Why::Origin | Why::Name | Why::Deleted
        )
    }
}
