//! What the HUD shows of backgammon.

mod buttons;
mod cards;
mod moves;
mod status;

use bevy::prelude::*;
use tabuleiro_referee::Due;
use tabuleiro_rules::backgammon::Win;

use crate::base::{Phrase, phrase};
use crate::play::Session;

pub(crate) use buttons::label;
pub(crate) use moves::written;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        buttons::plugin,
        cards::plugin,
        moves::plugin,
        status::plugin,
    ));
}

/// Whether a person must answer a double or a resignation.
pub(crate) fn is_asked(session: &Session) -> bool {
    session.person_to_act().is_some() && matches!(session.due(), Due::Answer(..))
}

fn wants_real_dice(session: &Session) -> bool {
    session.due() == Due::Roll && session.has_real_dice()
}

/// Whether the choice to be made is on the panel, and not on the table.
pub(crate) fn needs_buttons(session: &Session) -> bool {
    session.due() == Due::NextGame || is_asked(session) || wants_real_dice(session)
}

/// A kind of win, with what it is worth.
pub(crate) fn stake(win: Win, points: u32) -> Phrase {
    match win {
        Win::Single => phrase!("backgammon-win-single", points = points),
        Win::Gammon => phrase!("backgammon-win-gammon", points = points),
        Win::Backgammon => phrase!("backgammon-win-backgammon", points = points),
    }
}
