//! Who sits in each seat.

use serde::{Deserialize, Serialize};
use tabuleiro_engine::Level;
use tabuleiro_rules::{Actor, Rules, Seat, Side};

use super::Note;
use super::Session;
use crate::base::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Player {
    Person,
    Computer(Opponent),
    /// At another device.
    Remote,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Opponent {
    pub level: Level,
    /// A finer setting for Reversi, from 0 for Easy to 100 for Master, which replaces the level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<u8>,
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Opponent {
        Opponent {
            level,
            strength: None,
        }
    }
}

impl Opponent {
    pub(crate) fn name(self) -> Phrase {
        match self.strength {
            Some(strength) => phrase!("strength-of", strength = strength),
            None => phrase!(format!("level-{}", self.level)),
        }
    }
}

/// Marks a game from elsewhere that was added to the library, with the side that the player had in it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Added(pub Option<Side>);

impl Note for Added {
    const NAME: &'static str = "added";
}

impl Session {
    /// The player's side, in a game that was played here or added.
    pub(crate) fn my_side(&self) -> Option<Side> {
        self.notes
            .get()
            .map_or(self.own_side(), |&Added(side)| side)
    }

    pub(crate) fn can_be_continued(&self) -> bool {
        !self.is_finished() && self.notes.get::<Added>().is_none()
    }

    pub(crate) fn player(&self, seat: Seat) -> Player {
        self.players
            .get(seat.index())
            .copied()
            .unwrap_or(Player::Person)
    }

    /// The seats in which people sit.
    pub(crate) fn people(&self) -> impl Iterator<Item = Seat> {
        let seats = Seat::ALL.into_iter().take(self.position().seats());
        seats.filter(|&seat| self.player(seat) == Player::Person)
    }

    /// A server's game cannot be played from an earlier move, nor before it has begun.
    pub(crate) fn takes_moves(&self) -> bool {
        self.afar()
            .is_none_or(|it| it.is_on && !self.is_browsing() && self.people().next().is_some())
    }

    /// The seat that must act, if a person sits in it.
    pub(crate) fn person_to_act(&self) -> Option<Seat> {
        match self.position().actor()? {
            _ if !self.takes_moves() => None,
            Actor::Seat(seat) if self.player(seat) == Player::Person => Some(seat),
            _ => None,
        }
    }

    /// The side of all the people at the table, when the computer plays the other.
    pub(crate) fn own_side(&self) -> Option<Side> {
        let side = self.people().next()?.side();
        self.people()
            .all(|seat| seat.side() == side)
            .then_some(side)
    }
}
