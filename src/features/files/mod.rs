//! Games that come in as files or text: by dialog, drop, clipboard and command line.

pub(crate) mod file_list;
mod haul;
pub(crate) mod open;
#[cfg(not(target_arch = "wasm32"))]
mod paths;

use bevy::prelude::*;

pub(crate) use haul::Haul;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((file_list::plugin, open::plugin));
}
