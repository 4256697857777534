//! What goes over the socket, each as one JSON text.

use serde::{Deserialize, Serialize};

use crate::{Code, Deed, Digest, Entry, Terms, Why};

/// From a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// The first message.
    Hello(Hello),
    /// Asks for a [`Reply::Pong`].
    Ping,
    /// Opens a table, sits down at it and follows it. The client names it, so a repeat is harmless.
    Open {
        /// A random code.
        table: Code,
        /// What is played.
        terms: Box<Terms>,
        /// The host's chair, or else any.
        chair: Option<usize>,
    },
    /// Follows one table, instead of any other.
    Follow {
        /// Which.
        table: Code,
        /// The number of the first entry to send, from 0.
        from: u32,
        /// Whether to take a free chair.
        sit: bool,
    },
    /// Follows no table.
    Leave,
    /// Does something at the table that is followed.
    Act {
        /// That table.
        table: Code,
        /// How many entries the player had seen.
        after: u32,
        /// What.
        deed: Deed,
        /// The milliseconds that the turn took on the player's side. The rest was lag.
        thought: Option<u32>,
    },
    /// Asks for the free chairs in the lobby.
    Lobby,
    /// Asks for the player's own games.
    Games,
    /// Asks for the ranking of a game.
    Ranking(String),
    /// Gives up the player's games, and deletes the account.
    Delete,
}

/// Who has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    /// The client's [`VERSION`](crate::VERSION).
    pub protocol: u32,
    /// From [`Secret::token`](crate::Secret::token).
    pub token: Digest,
    /// If it is empty, the account keeps the name that it has.
    #[serde(default)]
    pub name: String,
    /// Whether a program plays. An account keeps that mark.
    #[serde(default)]
    pub computer: bool,
}

/// From a server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    /// The answer to a hello, with the account if the token has one yet.
    Welcome(Option<Person>),
    /// The server's clock.
    Pong(u64),
    /// Entries that have been stored. A player's own entry is the acknowledgement.
    Log {
        /// Of which table.
        table: Code,
        /// The number of the first.
        from: u32,
        /// All from there on.
        entries: Vec<Entry>,
        /// The server's clock.
        now: u64,
    },
    /// Who is at a table. It follows the first log, and every change.
    Company {
        /// Which.
        table: Code,
        /// The reader's own chair.
        you: Option<usize>,
        /// Who has each.
        chairs: Vec<Option<Sitter>>,
    },
    /// Tables with a free chair, the newest first.
    Lobby(Vec<Listed>),
    /// The player's tables: those at which it is their turn, the other open ones, and then the latest that are over.
    Games(Vec<Listed>),
    /// The best players of a game, and the reader.
    Ranking {
        /// Which.
        game: String,
        /// Established ratings come before provisional ones.
        rows: Vec<Ranked>,
    },
    /// A request has changed nothing.
    Refused {
        /// The reason.
        why: Why,
        /// The same, in English.
        text: String,
        /// The table that the request named.
        table: Option<Code>,
        /// The request's `after`.
        after: Option<u32>,
    },
}

impl Reply {
    /// The refusal of a request, or of something that could not be read as one.
    pub fn refusal(why: Why, request: Option<&Request>) -> Reply {
        let (table, after) = match request {
            Some(&Request::Act { table, after, .. }) => (Some(table), Some(after)),
            Some(&(Request::Open { table, .. } | Request::Follow { table, .. })) => {
                (Some(table), None)
            }
            _ => (None, None),
        };
        Reply::Refused {
            why,
            text: why.to_string(),
            table,
            after,
        }
    }
}

/// A player, as others see them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Person {
    /// Empty for a guest, and once the account is deleted.
    pub name: String,
    /// Whether a program plays.
    pub computer: bool,
    /// In the game in question, once they have played it rated.
    pub rating: Option<Rating>,
}

/// A Glicko-2 rating, rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The estimate.
    pub value: i32,
    /// Whether it is still unsure.
    pub provisional: bool,
}

/// A player in a chair.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sitter {
    /// Who.
    pub person: Person,
    /// When they left, on the server's clock, unless they are there.
    pub left: Option<u64>,
    /// What this game did to their rating.
    pub change: Option<i32>,
}

/// A table in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    /// Its code.
    pub table: Code,
    /// What is played.
    pub terms: Terms,
    /// Those at it, but for the reader.
    pub others: Vec<Person>,
    /// How many chairs are free.
    pub free: usize,
    /// Whether it waits for the reader.
    pub your_turn: bool,
    /// Whether play is over.
    pub over: bool,
}

/// A row of a ranking.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranked {
    /// From 1.
    pub place: u32,
    /// Who.
    pub person: Person,
    /// Their rated games.
    pub games: u32,
    /// Whether it is the reader.
    pub you: bool,
}

/// A name without stray spaces, or characters that cannot be seen or that turn the writing round.
pub fn tidy_name(name: &str) -> String {
    let is_unseen = |it: char| {
        it.is_control()
            || matches!(it, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
    };
    let words = name.split(|it: char| it.is_whitespace() || is_unseen(it));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}
