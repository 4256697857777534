//! Sends each command to the panels or to the table, whichever has the focus.

use bevy::prelude::*;

use super::{Intent, Pressed};
use crate::schedule::Screen;
use crate::session::Session;
use crate::ui::Focus;

pub(super) fn route(
    mut pressed: MessageReader<Pressed>,
    screen: Res<State<Screen>>,
    session: Res<Session>,
    mut focus: ResMut<Focus>,
    mut intents: MessageWriter<Intent>,
) {
    use super::Command::*;
    for &Pressed { command, pad } in pressed.read() {
        let plays = command.direction().is_some()
            || matches!(command, Confirm | Previous | Next | Alternate);
        let covered = focus.has_page() || *screen.get() != Screen::Table;
        if covered || focus.is_on_panel() && (plays || matches!(command, Back | Panel)) {
            focus.navigate(command);
        } else if command == Panel {
            focus.enter_panel();
        } else if !plays || pad.is_none_or(|pad| has_turn(&session, pad)) {
            intents.write(Intent::Command(command));
        }
    }
}

/// With several gamepads, the people at the table get one each, in the order of their seats.
fn has_turn(session: &Session, (place, pads): (usize, usize)) -> bool {
    let sharing = pads.min(session.people().count());
    let turn = session
        .people()
        .position(|seat| Some(seat) == session.person_to_act());
    turn.is_none_or(|turn| turn % sharing == place % sharing)
}
