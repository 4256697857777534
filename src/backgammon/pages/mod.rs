//! Backgammon's pages, and its entries in the menus.

mod fairness;
mod ids;
mod resign;
mod set_up;
mod statistics;

use bevy::prelude::*;

use super::position;
use crate::menus::{PAUSE, entry_when};
use crate::session::Session;
use crate::ui::{AddSection, Page, icon};

/// Where the rolls come from, and how they have fallen.
pub const DICE: Page = Page::new("backgammon-dice").with_width(480.0);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        fairness::plugin,
        ids::plugin,
        resign::plugin,
        set_up::plugin,
        statistics::plugin,
    ));
    app.add_section(PAUSE, 22, entry_when(DICE, icon::DICES, is_in_play));
}

/// Whether a game of backgammon is being played or studied.
fn is_in_play(session: &Session) -> bool {
    position(session).is_some() && session.purpose.is_free_play()
}
