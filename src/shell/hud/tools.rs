//! The buttons that every game has.

use bevy::prelude::*;
use tabuleiro_protocol::Offer;

use super::TOOLS;
use crate::base::{Command, Intent, Settings, Words, t};
use crate::play::Connection;
use crate::play::{HalfMove, Hint, Purpose, Session};

use crate::ui::widgets::Button;
use crate::ui::{AddSection, Layout, Ui, icon, is_compact};

pub(super) fn plugin(app: &mut App) {
    app.sections_if(in_state(Purpose::Play))
        .add(TOOLS, 0, history)
        .add(TOOLS, 60, hint);
    app.sections_if(not(is_compact.or_else(in_state(Purpose::Analysis))))
        .add(TOOLS, 90, view);
    app.add_section(TOOLS, 100, menu_tool);
}

/// An icon over a message.
pub(crate) fn tool(words: &Words, label: &str, icon: char) -> Button {
    Button::new(t!(words, label)).tool(icon)
}

fn history(
    InMut(ui): InMut<Ui>,
    (session, half_move, connection): (Res<Session>, Res<HalfMove>, Res<Connection>),
    (words, layout): (Res<Words>, Res<Layout>),
    mut intents: MessageWriter<Intent>,
) {
    let can_undo = session.undo_target().is_some()
        || half_move.has_step
        || connection.may_offer(&session, Offer::TakeBack);
    if session.is_afar() && (session.is_finished() || session.people().count() == 0) {
        return;
    }
    if tool(&words, "undo", icon::UNDO_2)
        .enabled(can_undo)
        .repeating()
        .show(ui)
    {
        intents.write(Intent::Command(Command::Undo));
    }
    let can_redo = session.redo_target().is_some();
    let redo = tool(&words, "redo", icon::REDO_2)
        .enabled(can_redo)
        .repeating();
    if (can_redo || !layout.is_compact() && !session.is_afar()) && redo.show(ui) {
        intents.write(Intent::Command(Command::Redo));
    }
}

fn hint(
    InMut(ui): InMut<Ui>,
    (session, hint, words): (Res<Session>, Res<Hint>, Res<Words>),
    mut intents: MessageWriter<Intent>,
) {
    let button = tool(&words, "hint", icon::LIGHTBULB).enabled(hint.can_be_asked(&session));
    if session.can_go_on() && session.allows_help() && button.show(ui) {
        intents.write(Intent::Command(Command::Hint));
    }
}

fn view(
    InMut(ui): InMut<Ui>,
    (settings, words): (Res<Settings>, Res<Words>),
    mut intents: MessageWriter<Intent>,
) {
    let (label, icon) = match settings.top_view {
        true => ("tool-angled-view", icon::BOX),
        false => ("tool-top-view", icon::GRID_3X3),
    };
    if tool(&words, label, icon).show(ui) {
        intents.write(Intent::Command(Command::TopView));
    }
}

pub(crate) fn menu_tool(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut intents: MessageWriter<Intent>,
) {
    if tool(&words, "menu", icon::MENU).show(ui) {
        intents.write(Intent::Command(Command::Menu));
    }
}
