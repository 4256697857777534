//! The screens around any game. The games and the features fill their slots and pages.

pub(crate) mod catalogue;
pub(crate) mod hud;
pub(crate) mod menus;
pub(crate) mod new_game;
pub(crate) mod settings;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        settings::plugin,
        hud::plugin,
        menus::plugin,
        new_game::plugin,
    ));
}
