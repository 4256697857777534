//! What is done with the games. A feature may use another, as long as that makes no circle.

pub(crate) mod coach;
pub(crate) mod curriculum;
pub(crate) mod dialogs;
pub(crate) mod files;
pub(crate) mod game_list;
pub(crate) mod lessons;
mod library;
pub(crate) mod links;
mod maps;
pub(crate) mod online;
mod openings;
mod picker;
mod picture;
mod play_on;
mod position_editor;
pub(crate) mod profiles;
mod progress;
mod questions;
mod rule_pages;
mod share;
mod themes;
pub(crate) mod viewer;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((themes::plugin, picker::plugin, rule_pages::plugin));
    app.add_plugins((maps::plugin, position_editor::plugin, lessons::plugin));
    app.add_plugins((
        profiles::plugin,
        viewer::plugin,
        play_on::plugin,
        library::plugin,
    ));
    app.add_plugins((dialogs::plugin, files::plugin, links::plugin, share::plugin));
    app.add_plugins((
        coach::plugin,
        openings::plugin,
        progress::plugin,
        picture::plugin,
        online::plugin,
        questions::plugin,
    ));
}
