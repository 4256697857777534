//! The main menu and the menu during a game. Features add their own entries to both.

mod pause;
#[cfg(not(target_arch = "wasm32"))]
mod quit;
mod title;

use bevy::prelude::*;

use super::new_game::NEW_GAME;
use super::settings::SETTINGS;
use crate::ui::{AddSection, entry, icon};

pub(crate) use pause::PAUSE;
pub(crate) use title::{STARTERS, TITLE};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pause::plugin, title::plugin));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(quit::plugin);
    app.add_section(PAUSE, 10, entry(NEW_GAME, icon::PLUS));
    app.add_section(PAUSE, 70, entry(SETTINGS, icon::SETTINGS))
        .add_section(TITLE, 70, entry(SETTINGS, icon::SETTINGS));
}
