//! The row of buttons that every game has.

use bevy::prelude::*;

use super::TOOLS;
use super::moves::MOVES;
use crate::base::{Command, Intent, Settings, Words, t};
use crate::play::{HalfMove, Hint, Purpose, Session};
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Form, Layout, Ui, icon};

pub(super) fn plugin(app: &mut App) {
    app.add_section(TOOLS, 0, tools);
}

fn tools(
    InMut(ui): InMut<Ui>,
    (session, hint, settings): (Res<Session>, Res<Hint>, Res<Settings>),
    (words, layout, half_move): (Res<Words>, Res<Layout>, Res<HalfMove>),
    purpose: Res<State<Purpose>>,
    mut focus: ResMut<Focus>,
    mut intents: MessageWriter<Intent>,
) {
    let (view, view_icon) = if settings.top_view {
        ("tool-angled-view", icon::BOX)
    } else {
        ("tool-top-view", icon::GRID_3X3)
    };
    let mut tools = vec![
        (
            "undo",
            icon::UNDO_2,
            session.undo_target().is_some() || half_move.has_step,
            Some(Command::Undo),
        ),
        (
            "redo",
            icon::REDO_2,
            session.redo_target().is_some(),
            Some(Command::Redo),
        ),
        (
            "hint",
            icon::LIGHTBULB,
            hint.can_be_asked(&session),
            Some(Command::Hint),
        ),
        (view, view_icon, true, Some(Command::TopView)),
        ("menu", icon::MENU, true, Some(Command::Menu)),
    ];
    if layout.form() != Form::Wide {
        tools.insert(3, (MOVES.title, icon::LIST, true, None));
    }
    if !purpose.is_free_play() {
        tools.drain(..tools.len() - 2);
    }
    let buttons = tools.into_iter().map(|(label, icon, enabled, command)| {
        (
            command,
            Button::new(t!(words, label)).tool(icon).enabled(enabled),
        )
    });
    match tool_row(ui, buttons) {
        Some(Some(command)) => _ = intents.write(Intent::Command(command)),
        Some(None) => focus.open(MOVES),
        None => {}
    }
}

/// Draws buttons close together in a row, and gives what goes with the one that was pressed.
pub(crate) fn tool_row<T>(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = (T, Button)>,
) -> Option<T> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.columns(buttons.len(), |columns| {
            let cells = columns.iter_mut().zip(buttons);
            cells.fold(None, |pressed, (ui, (meaning, button))| {
                pressed.or(button.show(ui).then_some(meaning))
            })
        })
    };
    ui.scope(row).inner
}
