//! What is played at a table, and how.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tabuleiro_referee::{Kind, Referee, Stake, TimeControl};
use tabuleiro_rules::disc::{Series, Variant};
use tabuleiro_rules::{Game, Rules, Setup};

use crate::{Why, limits};

/// All that the host chooses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// The game, with its options and any map.
    pub setup: Setup,
    /// The time for it.
    #[serde(default)]
    pub clock: Clock,
    /// Whether it changes the players' ratings.
    #[serde(default)]
    pub rated: bool,
    /// Whether its free chairs are posted for anyone to take.
    #[serde(default)]
    pub lobby: bool,
    /// The moves of a dealt opening, in Reversi.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dealt: Vec<String>,
    /// In a series of Mapello, the score before this game, by chair.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
}

/// How long the players have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clock {
    /// As long as they like.
    #[default]
    None,
    /// A clock for each side.
    Live(TimeControl),
    /// So many days for each move.
    Days(u8),
}

impl From<Setup> for Terms {
    fn from(setup: Setup) -> Terms {
        Terms {
            setup,
            clock: Clock::None,
            rated: false,
            lobby: false,
            dealt: Vec::new(),
            series: None,
        }
    }
}

impl Terms {
    /// The game's name without options, which is that of its ranking.
    pub fn game(&self) -> String {
        let name = self.setup.name();
        name.split('+').next().unwrap_or_default().to_owned()
    }

    /// How many chairs the table has.
    pub fn chairs(&self) -> usize {
        self.setup.start().seats()
    }

    /// Whether it can be rated: it has a clock, the host has not picked its start, and neither
    /// player can stop while ahead.
    pub fn can_be_rated(&self) -> bool {
        let is_usual = match &self.setup {
            Setup::Disc(setup) => {
                setup.custom_start().is_none()
                    && setup.custom_map().is_none_or(|it| it.name().is_some())
            }
            Setup::Backgammon(setup) => setup.start_id().is_none(),
        };
        is_usual
            && self.clock != Clock::None
            && self.dealt.is_empty()
            && Stake::of(&self.setup) != Stake::Money
    }

    /// Whether dice fall in it.
    pub fn has_dice(&self) -> bool {
        self.setup
            .as_disc()
            .is_none_or(|it| it.variant() == Variant::Acoso)
    }

    /// The referee as play begins.
    pub(crate) fn referee(&self) -> Result<Referee, Why> {
        let is = |variant| {
            self.setup
                .as_disc()
                .is_some_and(|it| it.variant() == variant)
        };
        let faults = [
            self.rated && !self.can_be_rated(),
            self.series.is_some() && !is(Variant::Mapello),
            self.dealt.len()
                > if is(Variant::Reversi) {
                    limits::DEALT
                } else {
                    0
                },
            matches!(self.clock, Clock::Days(days) if !(1..=limits::DAYS).contains(&days)),
        ];
        let mut referee = Referee::new(Game::new(self.setup.clone()).into());
        for token in &self.dealt {
            let action = referee.game().position().parse_action(token).ok();
            let action = action.filter(|it| Kind::of(it) == Kind::Move);
            action
                .and_then(|it| referee.enter(it, Duration::ZERO).ok())
                .ok_or(Why::Terms)?;
        }
        if faults.contains(&true) || referee.is_finished() {
            return Err(Why::Terms);
        }
        if let Clock::Live(control) = self.clock {
            referee.set_clocks(Some(control));
        }
        Ok(referee)
    }
}
