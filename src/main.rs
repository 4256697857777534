//! Tabuleiro: a 3D board-game table. `docs/architecture.md` is the map of this code.

// Or else Windows opens a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod backgammon;
mod clocks;
mod coach;
mod computer;
mod dice;
mod discs;
mod editor;
mod files;
mod hud;
mod idle;
mod input;
mod launch;
mod learn;
mod library;
mod links;
mod menus;
mod new_game;
mod position_editor;
mod profiles;
mod rule_pages;
mod schedule;
mod session;
mod settings;
mod sound;
mod storage;
mod table;
mod tasks;
#[cfg(test)]
#[path = "../tests/app/mod.rs"]
mod tests;
mod text;
mod ui;

use bevy::prelude::*;

fn main() -> AppExit {
    launch::run()
}

/// The whole game, on top of Bevy's own plugins and a [`storage::Vault`].
fn plugin(app: &mut App) {
    // What the features build on, each after what it needs.
    app.add_plugins((
        schedule::plugin,
        ui::plugin,
        storage::plugin,
        settings::plugin,
        text::plugin,
    ));
    app.add_plugins((
        session::plugin,
        computer::plugin,
        input::plugin,
        table::plugin,
        sound::plugin,
        idle::plugin,
    ));
    app.add_plugins((
        hud::plugin,
        menus::plugin,
        new_game::plugin,
        links::plugin,
        clocks::plugin,
    ));

    // The games.
    app.add_plugins((dice::plugin, discs::plugin, backgammon::plugin));

    // What is done with them.
    app.add_plugins((
        editor::plugin,
        position_editor::plugin,
        rule_pages::plugin,
        learn::plugin,
    ));
    app.add_plugins((profiles::plugin, library::plugin, files::plugin));
    app.add_plugins(coach::plugin);
}
