//! How much time each side gets, and what running out of it costs.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::backgammon::{self, Format};
use tabuleiro_rules::{Action, Position, Setup, Side, disc};

/// What a turn does to a clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// Nothing: the time is fixed.
    SuddenDeath,
    /// Every turn adds its seconds.
    Increment,
    /// Every turn's first seconds are free.
    Delay,
}

/// The terms of a game's clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    /// What the seconds are for.
    pub method: Method,
    /// For a game, or for each point of a match.
    pub minutes: u8,
    /// For each turn.
    pub seconds: u8,
}

/// What one setting of the clocks is for, and so what is lost on time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// The only game.
    Game,
    /// A whole match, to so many points.
    Match(u8),
    /// One game of a money session, at the value of its cube.
    Money,
}

impl Method {
    /// Every method.
    pub const ALL: [Method; 3] = [Method::SuddenDeath, Method::Increment, Method::Delay];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        ["sudden-death", "increment", "delay"][self as usize]
    }

    /// A quick one, the usual one and a slow one.
    pub fn presets(self) -> [TimeControl; 3] {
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
    pub fn minutes_for(self, setup: &Setup) -> u32 {
        let points = match Stake::of(setup) {
            Stake::Match(points) => points,
            Stake::Game | Stake::Money => 1,
        };
        u32::from(self.minutes.max(1)) * u32::from(points)
    }

    /// A turn's milliseconds by one method, which are none by another.
    pub(crate) fn by(self, method: Method) -> u32 {
        u32::from(self.method == method) * 1000 * u32::from(self.seconds)
    }
}

impl Stake {
    /// The stake of a kind of game.
    pub fn of(setup: &Setup) -> Stake {
        match setup.as_backgammon().map(|it| it.format()) {
            Some(Format::Match(points)) => Stake::Match(points),
            Some(Format::Money) => Stake::Money,
            _ => Stake::Game,
        }
    }
}

/// What the rules have for a side's losing on time.
pub(crate) fn forfeit(position: &Position, side: Side) -> Action {
    match position {
        Position::Disc(_) => disc::Action::Resign(side).into(),
        Position::Backgammon(position) => {
            let side = side.other();
            let points = position.away(side).unwrap_or(position.cube().value);
            let points = u16::try_from(points).unwrap_or(u16::MAX);
            backgammon::Action::Award { side, points }.into()
        }
    }
}
