//! What the HUD shows of backgammon.

mod buttons;
mod cards;
mod moves;
mod status;

use bevy::prelude::*;
use tabuleiro_rules::backgammon::{Phase as Moment, Win};

use super::{DiceNote, position, referee};
use crate::session::Session;
use crate::text::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        buttons::plugin,
        cards::plugin,
        moves::plugin,
        status::plugin,
    ));
}

/// Whether a person must answer a double or a resignation.
pub fn is_asked(session: &Session) -> bool {
    let phase = position(session).map(|position| position.phase());
    session.person_to_act().is_some()
        && matches!(phase, Some(Moment::Doubled | Moment::Resigning { .. }))
}

fn wants_real_dice(session: &Session) -> bool {
    referee::awaits_dice(session) && DiceNote::is_by_hand(session)
}

/// Whether the choice to be made is on the panel, and not on the table.
pub fn needs_buttons(session: &Session) -> bool {
    let between = position(session).map(|it| it.phase()) == Some(Moment::BetweenGames);
    between || is_asked(session) || wants_real_dice(session)
}

/// A kind of win, with what it is worth.
pub fn stake(win: Win, points: u32) -> Phrase {
    match win {
        Win::Single => phrase!("backgammon-win-single", points = points),
        Win::Gammon => phrase!("backgammon-win-gammon", points = points),
        Win::Backgammon => phrase!("backgammon-win-backgammon", points = points),
    }
}
