//! What a table's log holds.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::Side;

use crate::{Code, Digest, Release, Terms};

/// One row of a log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// In milliseconds on the server's clock, which stands still while the server is down.
    pub at: u64,
    /// What happened.
    pub event: Event,
}

/// Something that happened at a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// The first entry, and no other.
    Opened {
        /// What is played.
        terms: Box<Terms>,
        /// In milliseconds since 1970.
        date: u64,
        /// The server's commitment to its links.
        commitment: Digest,
    },
    /// Somebody took this chair. The log never says who, so that an account can be deleted.
    Sat(usize),
    /// A player did something.
    Did {
        /// Who.
        chair: usize,
        /// What.
        deed: Deed,
        /// The milliseconds of the turn that are not charged.
        lag: u32,
    },
    /// The dice fell.
    Rolled {
        /// The server's link.
        release: Release,
        /// The roll's token.
        roll: String,
    },
    /// The referee passed for a seat that had no move.
    Passed,
    /// A deadline went by.
    Expired,
    /// The players have gone on to another table.
    Rematched(Code),
}

/// What a player can do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    /// Commits to this chair's links.
    Commit {
        /// What the links follow from, beside the player's secret.
        nonce: Digest,
        /// The hash of the first of them.
        commitment: Digest,
    },
    /// Rolls, by releasing the next link.
    Roll(Release),
    /// Plays the action with this token.
    Play(String),
    /// Hands over a map for Mapello.
    SetUp(String),
    /// Picks a colour on it.
    Choose(Side),
    /// Makes an offer, or agrees to it.
    Offer(Offer),
    /// Turns the offer down, or withdraws it.
    Decline,
    /// Says something.
    Say(Remark),
    /// Calls off a game in which a side has yet to move.
    Abort,
    /// Gives up the game, or the whole match.
    Forfeit,
    /// Claims the win from a mover who has left.
    Claim,
}

impl Deed {
    /// Whether it is meant for one position alone.
    pub fn is_turn(&self) -> bool {
        matches!(
            self,
            Deed::Roll(_) | Deed::Play(_) | Deed::SetUp(_) | Deed::Choose(_)
        )
    }
}

/// What happens only if every player agrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    /// The game is drawn.
    Draw,
    /// The last move of the one who asked is taken back.
    TakeBack,
    /// They play again.
    Rematch,
}

/// All that can be said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is its own words")]
pub enum Remark {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    BackSoon,
    Thanks,
    GoodGame,
    Goodbye,
}

impl Remark {
    /// Each, with its name.
    pub const ALL: [(Remark, &str); 8] = [
        (Remark::Hello, "hello"),
        (Remark::GoodLuck, "good-luck"),
        (Remark::NiceMove, "nice-move"),
        (Remark::Oops, "oops"),
        (Remark::BackSoon, "back-soon"),
        (Remark::Thanks, "thanks"),
        (Remark::GoodGame, "good-game"),
        (Remark::Goodbye, "goodbye"),
    ];
}
