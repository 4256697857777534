//! Runs the lessons of the curriculum on the real board.

pub(crate) mod class;

mod marks;
mod menu;
mod panel;
mod teacher;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((teacher::plugin, marks::plugin, menu::plugin, panel::plugin));
}
