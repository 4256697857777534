//! The pages about players.

mod formula;
mod medals;
mod naming;
mod players;
mod ranking;

use bevy::prelude::*;

pub(crate) use formula::POINTS;
pub(crate) use medals::medal_row;
pub(crate) use naming::Naming;
pub(crate) use players::PLAYERS;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        formula::plugin,
        medals::plugin,
        naming::plugin,
        players::plugin,
        ranking::plugin,
    ));
}
