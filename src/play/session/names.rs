//! What the sides and their players are called.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_rules::{Day, Record, Rules, Seat, Side};

use super::{Note, Player, Session};
use crate::base::{NAME, Phrase, Words, phrase};

/// What the sides are called in the game on the table, which sets this.
#[derive(Resource)]
pub(crate) struct SideNames(pub [Phrase; 2]);

impl SideNames {
    pub(crate) fn of(&self, side: Side) -> Phrase {
        self.0[side.index()].clone()
    }
}

/// The profile that plays a game against the computer.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Signature {
    pub profile: String,
    /// Kept here too, so that a game can be listed and exported by itself.
    pub name: String,
    /// Whether the game was begun on this table, before anyone had moved.
    pub from_start: bool,
}

impl Note for Signature {
    const NAME: &'static str = "player";
}

/// The name of the player who faces the computer, unless that is a guest.
pub(crate) fn name_in(session: &Session) -> Option<String> {
    Some(session.notes.get::<Signature>()?.name.clone()).filter(|name| !name.is_empty())
}

/// Who played a side. `guest` stands for one who faced the computer without a profile.
pub(crate) fn side_player(session: &Session, side: Side, guest: &Phrase) -> Phrase {
    if let Some(name) = &session.record().details.players[side.index()] {
        return phrase!("verbatim", text = name.chars().take(80).collect::<String>());
    }
    let seats = Seat::ALL.into_iter().take(session.position().seats());
    let mut players = seats
        .filter(|seat| seat.side() == side)
        .map(|seat| session.player(seat));
    match session.player(side.seat()) {
        Player::Remote if session.own_side() != Some(side) => phrase!("profile-guest"),
        Player::Computer(opponent) if players.all(|player| player != Player::Person) => {
            phrase!("library-computer", level = opponent.name())
        }
        _ if session.own_side().is_some() || session.my_side() == Some(side) => {
            name_in(session).map_or_else(|| guest.clone(), |name| phrase!("verbatim", text = name))
        }
        _ => phrase!("player-number", number = side.index() + 1),
    }
}

/// What the status says while a seat that is not played at this device has its turn.
pub(crate) fn others_turn(session: &Session) -> Phrase {
    match session
        .due()
        .seat()
        .filter(|&it| session.player(it) == Player::Remote)
    {
        Some(seat) if session.position().seats() > 2 => phrase!(
            "status-their-move",
            name = phrase!("player-number", number = seat.index() + 1)
        ),
        Some(seat) => phrase!(
            "status-their-move",
            name = side_player(session, seat.side(), &phrase!("profile-guest"))
        ),
        None if session.is_afar() => phrase!("online-moment"),
        None => phrase!("status-thinking"),
    }
}

/// The record of a game that was played here, as others may see it: with who played and when, and without the seed that
/// would foretell the dice of a game that can still go on.
pub(crate) fn named_record(session: &Session, words: &Words) -> Record {
    let mut record = session.public_record();
    let guest = phrase!("library-player");
    let details = &mut record.details;
    for (name, side) in details.players.iter_mut().zip(Side::BOTH) {
        name.get_or_insert_with(|| words.say(&side_player(session, side, &guest)));
    }
    details.site.get_or_insert_with(|| NAME.to_owned());
    details
        .date
        .get_or_insert_with(|| Day::at(session.started).to_string());
    record
}
