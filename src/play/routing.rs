//! Sends each command to the panels or to the table, whichever has the focus.

use bevy::prelude::*;

use super::{HalfMove, Session};
use crate::base::{Intent, Phase, Screen};
use crate::ui::{Devices, Focus, Pressed, Source};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, route.after(Devices).in_set(Phase::Sense));
}

fn route(
    mut pressed: MessageReader<Pressed>,
    screen: Res<State<Screen>>,
    (session, half_move): (Res<Session>, Res<HalfMove>),
    mut focus: ResMut<Focus>,
    mut intents: MessageWriter<Intent>,
) {
    use crate::base::Command::*;
    for &Pressed { command, source } in pressed.read() {
        let plays = command.direction().is_some()
            || matches!(command, Confirm | Previous | Next | Alternate);
        let covered = focus.has_page() || *screen.get() != Screen::Table;
        if covered || focus.is_on_panel() && (plays || matches!(command, Back | Panel)) {
            focus.navigate(command);
        } else if command == Panel {
            focus.enter_panel();
        } else {
            let command = match source {
                Source::SpareKey => continue,
                Source::Pad(place, pads) if plays && !has_turn(&session, place, pads) => continue,
                Source::Escape if !half_move.is_begun() => Menu,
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
