//! What was last chosen for a new game, and the game that follows from it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_engine::Level;
use tabuleiro_engine::reversi::balanced_opening;
use tabuleiro_rules::disc::Variant;
use tabuleiro_rules::{Rules, Seat, Setup};

use super::Entry;
use crate::clocks::{TimeControl, timed};
use crate::session::{Opponent, Player, Session, Shelf};
use crate::storage::Stored;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub setup: Setup,
    pub against_computer: bool,
    pub opponent: Opponent,
    pub starter: Starter,
    /// Whether `seats` says who plays, instead of the three fields above.
    pub seat_by_seat: bool,
    pub seats: [Player; 4],
    /// Whether Reversi starts from a random balanced opening.
    pub random_opening: bool,
    pub clock: Option<TimeControl>,
    /// The options that the other games had when they were last chosen.
    others: Vec<Setup>,
}

/// Who takes the first seat against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Starter {
    You,
    Computer,
    Alternate,
}

impl Default for Choices {
    fn default() -> Self {
        let computer = Player::Computer(Level::Easy.into());
        Choices {
            setup: Setup::default(),
            against_computer: true,
            opponent: Level::Easy.into(),
            starter: Starter::You,
            seat_by_seat: false,
            seats: [Player::Person, computer, Player::Person, computer],
            random_opening: false,
            clock: None,
            others: Vec::new(),
        }
    }
}

impl Stored for Choices {
    const FORMAT: &'static str = "tabuleiro-new-game";
    const VERSION: u64 = 2;
}

/// Whether a game has the strength slider and the openings of classic Reversi.
pub fn is_classic(setup: &Setup) -> bool {
    let variant = setup.as_disc().map(|setup| setup.variant());
    variant == Some(Variant::Reversi)
}

impl Choices {
    /// Changes the game, to the options that it last had.
    pub fn pick(&mut self, entry: Entry) {
        self.others.push(self.setup.clone());
        let is_wanted = |setup: &Setup| Entry::of(setup) == entry;
        let last = self.others.iter().rfind(|it| is_wanted(it)).cloned();
        self.others.retain(|setup| !is_wanted(setup));
        self.setup = last.unwrap_or_else(|| entry.setup());
    }

    /// Whether the players change seats from one game to the next. In backgammon the dice decide
    /// who starts.
    pub(super) fn alternates(&self, setup: &Setup) -> bool {
        self.starter == Starter::Alternate && !self.seat_by_seat && setup.as_disc().is_some()
    }

    /// A new game of this kind, with the chosen players.
    pub fn session(&self, setup: Setup, shelf: &Shelf) -> Session {
        let you_start = match self.starter {
            _ if setup.as_disc().is_none() => true,
            Starter::You => true,
            Starter::Computer => false,
            Starter::Alternate => shelf
                .latest()
                .is_none_or(|latest| latest.player(Seat::ALL[0]) != Player::Person),
        };
        let opponent = Opponent {
            strength: self.opponent.strength.filter(|_| is_classic(&setup)),
            ..self.opponent
        };
        let player = |seat: usize| match self.against_computer && seat != usize::from(!you_start) {
            _ if self.seat_by_seat => self.seats[seat],
            true => Player::Computer(opponent),
            false => Player::Person,
        };
        let players = (0..setup.start().seats()).map(player).collect();
        timed(
            dealt(Session::new(setup, players), self.random_opening),
            self.clock,
        )
    }
}

/// Plays a random balanced opening for both sides, if one is wanted and the game has them.
pub(super) fn dealt(mut session: Session, wanted: bool) -> Session {
    let setup = session.game().setup();
    let usual_start = setup
        .as_disc()
        .is_some_and(|it| it.custom_start().is_none());
    if wanted && is_classic(setup) && usual_start {
        let opening = balanced_opening(session.seed.into()).into_iter();
        let game = &mut session.record.game;
        session.dealt = opening.map_while(|it| game.play(it.into()).ok()).count();
    }
    session
}
