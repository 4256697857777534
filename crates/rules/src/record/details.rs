//! What a file says about a game, besides its moves.

use serde::{Deserialize, Serialize};

/// Who played, where and when. Everything is plain text as its source wrote it, and may be absent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Details {
    /// The players' names, first side first.
    pub players: [Option<String>; 2],
    /// The tournament or occasion.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// The place, site or program.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
    /// The day, usually as `2025.01.30`, or the year alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// The result that the source states, such as `47-17`, `0-1` or `+2.00`. The moves may stop
    /// short of it, as when a game was lost on time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
    /// Remarks on the game, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<String>,
}

impl Details {
    /// Whether nothing is known.
    pub fn is_empty(&self) -> bool {
        *self == Details::default()
    }
}
