//! The panels around the board during a game. Each game fills the slots here with its own sections.

pub(crate) mod banner;
mod cards;
pub(crate) mod clock;
mod list;
mod moves;
mod panels;
mod prompts;
mod result;
mod tools;

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use crate::ui::{AddSection, Slot, Ui, announce, nested, theme, widgets};

pub(crate) use banner::{Banner, Occasion};
pub(crate) use cards::{Card, Cards, person, player_cards};
pub(crate) use list::{Annotation, Annotations, ListedMove, MoveList};
pub(crate) use moves::end_stepper;
pub(crate) use prompts::Prompter;
pub(crate) use result::is_pending;
pub(crate) use tools::{menu_tool, tool};

/// The name of the game, where there is room for it.
pub(crate) const HEADER: Slot = Slot::Named("hud-header");
/// Who plays, and the score.
pub(crate) const PLAYERS: Slot = Slot::Named("hud-players");
/// What is going on.
pub(crate) const STATUS: Slot = Slot::Named("hud-status");
/// The part of that which says whose turn it is.
pub(crate) const HEADLINE: Slot = Slot::Named("hud-headline");
/// The part with the game's own choices for a turn.
pub(crate) const CONTROLS: Slot = Slot::Named("hud-controls");
/// The buttons that answer now. They are a bar under the status, or share that of the tools where room is short.
pub(crate) const ACTIONS: Slot = Slot::Named("hud-actions");
/// Those among them that lead on once play is over.
pub(crate) const AFTERWARDS: Slot = Slot::Named("hud-afterwards");
/// The move list, and what else may be long. Only a wide window shows it all the time.
pub(crate) const DETAILS: Slot = Slot::Named("hud-details");
/// The bar that steps through the move list.
pub(crate) const STEPPERS: Slot = Slot::Named("hud-steppers");
/// The bar at the foot, which ends in the menu's button.
pub(crate) const TOOLS: Slot = Slot::Named("hud-tools");
/// What the keys or buttons do on the table.
pub(crate) const PROMPTS: Slot = Slot::Named("hud-prompts");

pub(super) fn plugin(app: &mut App) {
    app.add_section(STATUS, -10, nested(HEADLINE))
        .add_section(STATUS, 1, nested(CONTROLS));
    app.add_plugins((
        banner::plugin,
        panels::plugin,
        list::plugin,
        moves::plugin,
        prompts::plugin,
        result::plugin,
        tools::plugin,
    ));
}

/// One line for the [`STATUS`] slot, which it also gives to screen readers.
pub(crate) fn status_line(ui: &mut Ui, text: &str) {
    headline(ui, text);
    announce(ui, text);
}

/// The same without the telling. It takes a second line only if it would not fit on one, since the board may move then.
pub(crate) fn headline(ui: &mut Ui, text: &str) {
    let font = theme::strong(16.0);
    let wraps = 0.8 * widgets::width_of(ui, text, font.clone()) > ui.available_width();
    let area = widgets::strip(ui, if wraps { 36.0 } else { 22.0 });
    widgets::line(ui, area, Align2::CENTER_CENTER, text, font, theme::TEXT);
}

/// What is played for, or by which options, under the [`PLAYERS`].
pub(crate) fn terms_line(ui: &mut Ui, text: &str) {
    widgets::byline(ui, 14.0, text);
    announce(ui, text);
}
