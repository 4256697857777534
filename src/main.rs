//! Tabuleiro: a 3D board-game table. `docs/architecture.md` is the map of this code.

// Or else Windows opens a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod base;
mod features;
mod games;
mod launch;
mod play;
mod scene;
mod shell;
#[cfg(test)]
#[path = "../tests/app/mod.rs"]
mod tests;
mod ui;

use bevy::prelude::*;

fn main() -> AppExit {
    launch::run()
}
