//! The panels around the board during a game. Each game fills the slots here with its own sections.

mod cards;
mod moves;
mod panels;
mod prompts;
mod result;
mod tools;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, RichText, vec2};
use tabuleiro_rules::Side;

pub use cards::{Card, player_cards};
pub use moves::{Annotation, Annotations, ListedMove, MoveList};
pub use prompts::Prompter;
pub use tools::tool_row;

use crate::text::{Phrase, phrase};
use crate::ui::{Slot, Ui, announce, theme};

/// The name of the game, where there is room for it.
pub const HEADER: Slot = Slot::Named("hud-header");
/// Who plays, and the score.
pub const PLAYERS: Slot = Slot::Named("hud-players");
/// What is going on, and the buttons that answer it.
pub const STATUS: Slot = Slot::Named("hud-status");
/// The move list, and what else may be long. A small window shows it on a page.
pub const DETAILS: Slot = Slot::Named("hud-details");
/// Undo, hint and the menu.
const TOOLS: Slot = Slot::Named("hud-tools");
/// What the keys or buttons do on the table.
pub const PROMPTS: Slot = Slot::Named("hud-prompts");

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SideNames([phrase!("black"), phrase!("white")]));
    app.add_plugins((
        panels::plugin,
        moves::plugin,
        prompts::plugin,
        result::plugin,
        tools::plugin,
    ));
}

/// What the sides are called in the game on the table, which sets this.
#[derive(Resource)]
pub struct SideNames(pub [Phrase; 2]);

impl SideNames {
    pub fn of(&self, side: Side) -> Phrase {
        self.0[side.index()].clone()
    }
}

/// One line for the [`STATUS`] slot, which it also gives to screen readers.
pub fn status_line(ui: &mut Ui, text: &str) {
    let size = vec2(ui.available_width(), 26.0);
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Center), |ui| {
        ui.add_space(3.0);
        ui.set_min_height(size.y);
        ui.label(RichText::new(text).font(theme::strong(16.0)));
    });
    announce(ui, text);
}
