//! What was last chosen for a new game, and the game that follows from it.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_engine::Level;
use tabuleiro_engine::reversi::balanced_opening;
use tabuleiro_referee::TimeControl;
use tabuleiro_rules::{Rules, Setup, Side};

use crate::base::{Chance, Stored};
use crate::play::{Opponent, Player, Session, Shelf};
use crate::shell::catalogue::{Entry, has_openings};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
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
    /// Whether the other players are at other devices, and the days a move that then replace the clock.
    pub online: bool,
    pub days: Option<u8>,
    /// Who began the last game against the computer that this page has started.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub you_started: Option<bool>,
    /// The options that the other games had when they were last chosen.
    others: Vec<Setup>,
}

/// Who takes the first seat against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Starter {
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
            online: false,
            days: None,
            you_started: None,
            others: Vec::new(),
        }
    }
}

impl Stored for Choices {
    const FORMAT: &'static str = "tabuleiro-new-game";
    const VERSION: u64 = 3;
}

impl Choices {
    /// Changes the game, to the options that it last had.
    pub(crate) fn pick(&mut self, entry: Entry) {
        self.others.push(self.setup.clone());
        let is_wanted = |setup: &Setup| Entry::of(setup) == entry;
        let last = self.others.iter().rfind(|it| is_wanted(it)).cloned();
        self.others.retain(|setup| !is_wanted(setup));
        self.setup = last.unwrap_or_else(|| entry.setup());
    }

    /// Who sits in each seat of a new game of this kind.
    pub(crate) fn players(&self, setup: &Setup, shelf: &Shelf) -> Vec<Player> {
        let entry = Entry::of(setup);
        let you_start = match self.starter {
            _ if !entry.has_starter => true,
            Starter::You => true,
            Starter::Computer => false,
            Starter::Alternate => !shelf
                .latest()
                .and_then(started_by_you)
                .or(self.you_started)
                .unwrap_or(false),
        };
        let opponent = Opponent {
            strength: self.opponent.strength.filter(|_| entry.is_classic),
            ..self.opponent
        };
        let player = |seat: usize| match self.against_computer && seat != usize::from(!you_start) {
            _ if self.seat_by_seat => self.seats[seat],
            true => Player::Computer(opponent),
            false => Player::Person,
        };
        (0..setup.start().seats()).map(player).collect()
    }

    pub(super) fn session(&self, setup: &Setup, shelf: &Shelf, chance: &mut Chance) -> Session {
        let session = Session::new(setup.clone(), self.players(setup, shelf), chance);
        prepared(session, self.random_opening, self.clock)
    }

    pub(super) fn rematch(&self, last: &Session, chance: &mut Chance) -> Session {
        let (setup, mut players) = (last.game().setup(), last.players.clone());
        if self.starter == Starter::Alternate && !self.seat_by_seat && Entry::of(setup).has_starter
        {
            (players.chunks_exact_mut(2)).for_each(|rivals| rivals.swap(0, 1));
        }
        let clock = last.papers().clocks.as_ref().map(|clocks| clocks.control);
        prepared(
            Session::new(setup.clone(), players, chance),
            last.has_random_opening(),
            clock,
        )
    }
}

/// Whether the player had the first seat, in a game against the computer that had a first seat to give.
pub(super) fn started_by_you(game: &Session) -> Option<bool> {
    let own = game
        .own_side()
        .filter(|_| Entry::of(game.game().setup()).has_starter)?;
    Some(own == Side::First)
}

/// Deals a random balanced opening, if one is wanted and the game has them, and sets the clocks.
fn prepared(mut session: Session, deal: bool, clock: Option<TimeControl>) -> Session {
    let referee = &mut session.referee;
    if deal && has_openings(referee.game().setup()) {
        let opening = balanced_opening(referee.papers().seed.into()).into_iter();
        let dealt = opening.map_while(|it| referee.enter(it.into(), Duration::ZERO).ok());
        session.dealt = dealt.count();
    }
    referee.set_clocks(clock);
    session
}
