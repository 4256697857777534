//! What the players of a stored game are called.

use tabuleiro_rules::{Day, Record, Rules, Seat, Side};

use crate::launch::NAME;
use crate::profiles::name_in;
use crate::session::{Player, Purpose, Session};
use crate::text::{Phrase, Words, phrase};

/// Who played a side. `guest` stands for one who faced the computer without a profile.
pub fn side_player(session: &Session, side: Side, guest: &Phrase) -> Phrase {
    let seats = Seat::ALL.into_iter().take(session.position().seats());
    let mut players = seats
        .filter(|seat| seat.side() == side)
        .map(|seat| session.player(seat));
    match session.player(side.seat()) {
        Player::Computer(opponent) if players.all(|player| player != Player::Person) => {
            phrase!("library-computer", level = opponent.name())
        }
        _ if session.own_side().is_some() => {
            name_in(session).map_or_else(|| guest.clone(), |name| phrase!("verbatim", text = name))
        }
        _ => phrase!("player-number", number = side.index() + 1),
    }
}

/// A session's record as others may see it: with who played and when, and without the seed that
/// would foretell the dice of a game that can still go on.
pub fn named_record(session: &Session, words: &Words) -> Record {
    let mut record = session.record.clone();
    if session.purpose != Purpose::Play {
        return record;
    }
    if session.position().outcome().is_none() {
        record.dice = record.dice.map(|dice| dice.public());
    }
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
