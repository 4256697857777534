//! Offering to resign a game, a gammon or a backgammon.

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{Action, Position, Win};

use crate::base::{Words, t};
use crate::games::backgammon::panel::stake;
use crate::games::backgammon::position;
use crate::play::{Orders, Purpose, Session, SideNames};
use crate::shell::menus::PAUSE;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, entry, icon};

const RESIGN: Page = Page::new("backgammon-resign").with_width(360.0);

pub(super) fn plugin(app: &mut App) {
    let may_resign = |session: Res<Session>| session.can_go_on() && resigner(&session).is_some();
    app.sections_if(in_state(Purpose::Play).and_then(may_resign))
        .add(PAUSE, 20, entry(RESIGN, icon::FLAG));
    app.add_section(RESIGN, 0, offer);
}

/// The side that would resign: the people's, or between people the one to act.
fn resigner(session: &Session) -> Option<(Side, &Position)> {
    let position = position(session)
        .filter(|it| it.may_resign() && (session.takes_moves() || session.is_browsing()))?;
    let acting = session.person_to_act().map(|seat| seat.side());
    Some((session.own_side().or(acting)?, position))
}

fn offer(
    InMut(ui): InMut<Ui>,
    (session, names, words): (Res<Session>, Res<SideNames>, Res<Words>),
    (mut focus, mut orders): (ResMut<Focus>, ResMut<Orders>),
) {
    if !session.catch_up(&mut orders) {
        return;
    }
    let Some((side, position)) = resigner(&session) else {
        return focus.close();
    };
    let (loser, winner) = (names.of(side), names.of(side.other()));
    widgets::paragraph(
        ui,
        &t!(
            words,
            "backgammon-resign-about",
            side = loser,
            other = winner
        ),
    );
    // Under the Jacoby rule the heavier kinds would be worth no more.
    for win in Win::ALL.into_iter().filter(|&win| {
        position.counted(win) == win
            && !(session.is_afar() && position.refused_resignation(side) >= Some(win))
    }) {
        let offered = stake(win, win.multiplier() * position.cube().value);
        let label = t!(words, "backgammon-resign-offer", stake = offered);
        if Button::new(label).dangerous().show(ui) {
            orders.play(&session, Action::Resign { side, win });
            focus.close_all();
        }
    }
    if Button::new(t!(words, "keep-playing"))
        .primary(true)
        .show(ui)
    {
        focus.close_all();
    }
}
