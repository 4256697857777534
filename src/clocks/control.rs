//! How much time each side gets.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    SuddenDeath,
    /// Every turn adds its seconds.
    Increment,
    /// Every turn's first seconds are free.
    Delay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub method: Method,
    /// For a game, or for each point of a match.
    pub minutes: u8,
    pub seconds: u8,
}

impl Method {
    pub(super) const ALL: [Method; 3] = [Method::SuddenDeath, Method::Increment, Method::Delay];

    pub(super) fn name(self) -> &'static str {
        ["sudden-death", "increment", "delay"][self as usize]
    }

    /// A quick one, the usual one and a slow one.
    pub(super) fn presets(self) -> [TimeControl; 3] {
        let presets = match self {
            Method::SuddenDeath => [(3, 0), (10, 0), (20, 0)],
            Method::Increment => [(3, 2), (5, 5), (15, 10)],
            Method::Delay => [(1, 8), (2, 12), (5, 15)],
        };
        presets.map(|(minutes, seconds)| TimeControl {
            method: self,
            minutes,
            seconds,
        })
    }
}

impl TimeControl {
    /// Each side's minutes at the start.
    pub(super) fn minutes_for(self, setup: &Setup) -> u32 {
        let points = setup.as_backgammon().and_then(|it| it.match_length());
        u32::from(self.minutes.max(1)) * u32::from(points.unwrap_or(1))
    }

    /// A turn's milliseconds by one method, which are none by another.
    pub(super) fn by(self, method: Method) -> u32 {
        u32::from(self.method == method) * 1000 * u32::from(self.seconds)
    }
}
