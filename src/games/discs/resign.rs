//! Giving up a game, from its menu.

use bevy::prelude::*;
use tabuleiro_rules::disc::Action;
use tabuleiro_rules::{Rules, Side};

use crate::base::{Words, t};
use crate::play::{Orders, Purpose, Session, SideNames};
use crate::shell::menus::PAUSE;
use crate::ui::{AddSection, Focus, Page, Ui, entry, icon, widgets};

const RESIGN: Page = Page::new("resign").with_width(360.0);

pub(super) fn plugin(app: &mut App) {
    let may_resign = |session: Res<Session>| {
        session.can_go_on() && !session.is_afar() && resigner(&session).is_some()
    };
    app.sections_if(in_state(Purpose::Play).and_then(may_resign))
        .add(PAUSE, 20, entry(RESIGN, icon::FLAG));
    app.add_section(RESIGN, 0, confirm_resignation);
}

/// The side that would resign: the people's, or between people the one to move.
fn resigner(session: &Session) -> Option<Side> {
    let position = session
        .position()
        .as_disc()
        .filter(|position| position.outcome().is_none())?;
    session.own_side().or(session
        .people()
        .next()
        .map(|_| position.seat_to_move().side()))
}

fn confirm_resignation(
    InMut(ui): InMut<Ui>,
    (session, names, words): (Res<Session>, Res<SideNames>, Res<Words>),
    mut focus: ResMut<Focus>,
    mut orders: ResMut<Orders>,
) {
    if !session.catch_up(&mut orders) {
        return;
    }
    let Some(side) = resigner(&session) else {
        return focus.close();
    };
    widgets::paragraph(
        ui,
        &t!(
            words,
            "resign-question",
            side = names.of(side),
            other = names.of(side.other())
        ),
    );
    if let Some(sure) = widgets::confirm(ui, t!(words, RESIGN.title), t!(words, "keep-playing")) {
        if sure {
            orders.play(&session, Action::Resign(side));
        }
        focus.close_all();
    }
}
