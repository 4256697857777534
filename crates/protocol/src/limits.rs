//! The limits and the times that both ends know. Times are in milliseconds.

/// The longest message to a server, in bytes.
pub const REQUEST_BYTES: usize = 4096;
/// The longest message from one, which is a whole log.
pub const REPLY_BYTES: usize = 8 << 20;
/// The most characters in a name.
pub const NAME: usize = 20;
/// The most unfinished games that a player can sit at.
pub const OPEN_GAMES: usize = 30;
/// The most rows in a list.
pub const ROWS: usize = 100;
/// A game is called off when its log is this long, which is three times a match to 25.
pub const ENTRIES: u32 = 30_000;
/// The most remarks and offers from one chair.
pub const TALK: u16 = 100;
/// The most plies that a host can deal.
pub const DEALT: usize = 16;
/// The most days for a move.
pub const DAYS: u8 = 14;

/// A day.
pub const DAY: u64 = 86_400_000;
/// The most that a move is let off for lag.
pub const LAG: u32 = 1000;
/// What a game from the lobby allows for each step until both sides have moved.
pub const FIRST_MOVE: u64 = 30_000;
/// What it allows for setting up a map.
pub const SET_UP: u64 = 300_000;
/// How long the mover must have been gone before the win can be claimed.
pub const ABSENCE: u64 = 40_000;
/// A game in which nothing has happened for so long is called off.
pub const IDLE: u64 = 30 * DAY;
