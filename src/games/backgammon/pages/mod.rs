//! Backgammon's pages, and its entries in the menus.

mod fairness;
mod ids;
mod resign;
mod rolls;
mod set_up;
mod statistics;

use bevy::prelude::*;

use super::is_on_table;
use crate::play::allows_help;
use crate::play::in_free_play;
use crate::shell::menus::PAUSE;
use crate::ui::{AddSection, Page, entry, icon};

/// Where the rolls come from, and how they have fallen.
pub(crate) const DICE: Page = Page::new("backgammon-dice").with_width(480.0);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        fairness::plugin,
        ids::plugin,
        resign::plugin,
        rolls::plugin,
        set_up::plugin,
        statistics::plugin,
    ));
    app.sections_if(is_on_table.and_then(in_free_play))
        .add(PAUSE, 22, entry(DICE, icon::DICES));
    app.sections_if(is_on_table.and_then(in_free_play).and_then(allows_help))
        .add(PAUSE, 24, entry(ids::IDS, icon::COPY));
}
