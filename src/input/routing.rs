//! Sends each command to the panels or to the table, whichever has the focus.

use bevy::prelude::*;

use super::{Intent, Pressed, Source};
use crate::backgammon::Entry;
use crate::discs::Held;
use crate::schedule::Screen;
use crate::session::Session;
use crate::ui::Focus;

pub(super) fn route(
    mut pressed: MessageReader<Pressed>,
    screen: Res<State<Screen>>,
    (session, entry, held): (Res<Session>, Res<Entry>, Res<Held>),
    mut focus: ResMut<Focus>,
    mut intents: MessageWriter<Intent>,
) {
    use super::Command::*;
    for &Pressed { command, source } in pressed.read() {
        let plays = command.direction().is_some()
            || matches!(command, Confirm | Previous | Next | Alternate);
        let covered = focus.has_page() || *screen.get() != Screen::Table;
        if covered || focus.is_on_panel() && (plays || matches!(command, Back | Panel)) {
            focus.navigate(command);
        } else if command == Panel {
            focus.enter_panel();
        } else {
            let half_made =
                entry.selected().is_some() || entry.can_take_back() || held.can_put_down();
            let command = match source {
                Source::SpareKey => continue,
                Source::Pad(place, pads) if plays && !has_turn(&session, place, pads) => continue,
                Source::Escape if !half_made => Menu,
                _ => command,
            };
            intents.write(Intent::Command(command));
        }
    }
}

/// With several gamepads, the people at the table get one each, in the order of their seats.
fn has_turn(session: &Session, place: usize, pads: usize) -> bool {
    let sharing = pads.min(session.people().count());
    let turn = session
        .people()
        .position(|seat| Some(seat) == session.person_to_act());
    turn.is_none_or(|turn| turn % sharing == place % sharing)
}
