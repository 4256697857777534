//! The panels around the board during a game. Each game fills the slots here with its own sections.

mod cards;
pub(crate) mod clock;
mod moves;
mod panels;
mod prompts;
mod result;
mod tools;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, RichText, vec2};

use crate::ui::{AddSection, Slot, Ui, announce, nested, theme, widgets};

pub(crate) use cards::{Card, Cards, player_cards};
pub(crate) use moves::{Annotation, Annotations, ListedMove, MoveList};
pub(crate) use prompts::Prompter;
pub(crate) use tools::tool_row;

/// The name of the game, where there is room for it.
pub(crate) const HEADER: Slot = Slot::Named("hud-header");
/// Who plays, and the score.
pub(crate) const PLAYERS: Slot = Slot::Named("hud-players");
/// What is going on, and the buttons that answer it.
pub(crate) const STATUS: Slot = Slot::Named("hud-status");
/// The part of that which says whose turn it is.
pub(crate) const HEADLINE: Slot = Slot::Named("hud-headline");
/// The part with the game's own buttons for a turn.
pub(crate) const CONTROLS: Slot = Slot::Named("hud-controls");
/// The players above the status, in a panel that may have no room for both.
pub(crate) const BRIEF: Slot = Slot::Named("hud-brief");
/// A row of what can be done once play is over.
pub(crate) const AFTERWARDS: Slot = Slot::Named("hud-afterwards");
/// The move list, and what else may be long. A small window shows it on a page.
pub(crate) const DETAILS: Slot = Slot::Named("hud-details");
/// Undo, hint and the menu.
const TOOLS: Slot = Slot::Named("hud-tools");
/// What the keys or buttons do on the table.
pub(crate) const PROMPTS: Slot = Slot::Named("hud-prompts");

pub(super) fn plugin(app: &mut App) {
    app.add_section(STATUS, -10, nested(HEADLINE))
        .add_section(STATUS, 1, nested(CONTROLS));
    app.add_plugins((
        panels::plugin,
        moves::plugin,
        prompts::plugin,
        result::plugin,
        tools::plugin,
    ));
}

/// One line for the [`STATUS`] slot, which it also gives to screen readers.
pub(crate) fn status_line(ui: &mut Ui, text: &str) {
    let size = vec2(ui.available_width(), 26.0);
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Center), |ui| {
        ui.add_space(3.0);
        ui.set_min_height(size.y);
        ui.label(RichText::new(text).font(theme::strong(16.0)));
    });
    announce(ui, text);
}

/// What is played for, or by which options, under the [`PLAYERS`].
pub(crate) fn terms_line(ui: &mut Ui, text: &str) {
    widgets::byline(ui, 14.0, text);
    announce(ui, text);
}
