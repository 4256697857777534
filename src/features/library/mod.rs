//! Every game that was played here, or added.

mod adding;
mod catalogue;

mod game_page;

mod page;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        adding::plugin,
        catalogue::plugin,
        page::plugin,
        game_page::plugin,
    ));
}
