//! What the HUD says of the table, the other players and the connection.

use bevy::prelude::*;
use tabuleiro_client::{Follower, News, Status};
use tabuleiro_protocol::{Clock, Deed, Sitter, Stage, Table};

use super::invitation::INVITE;
use super::wording;
use crate::base::{Notice, Phase, Phrase, Words, phrase, t};
use crate::games::backgammon::DICE;
use crate::play::{Connection, Heard, Purpose, Session, is_afar};
use crate::shell::hud;
use crate::ui::egui::Align2;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Ui, announce, nested, theme};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, complain.in_set(Phase::React));
    app.sections_if(is_afar)
        .add(hud::STATUS, -5, state)
        .add(DICE, 10, dice);
    let [headline, actions] = [hud::HEADLINE, hud::ACTIONS].map(|slot| app.claim(slot, is_idle));
    app.add_section(headline, 0, why_idle)
        .add_section(actions, 0, while_waiting);
    app.sections_if(|session: Res<Session>| session.is_over())
        .add(actions, 10, nested(hud::AFTERWARDS));
}

/// Whether the position has a turn that cannot be taken.
fn is_idle(session: Res<Session>, purpose: Res<State<Purpose>>) -> bool {
    let is_off = session.afar().is_some_and(|it| !it.is_on) && !session.is_browsing();
    *purpose == Purpose::Play && is_off && !session.referee.is_finished()
}

fn complain(mut heard: MessageReader<Heard>, mut notices: MessageWriter<Notice>) {
    notices.write_batch(heard.read().filter_map(|Heard(news)| match *news {
        News::Caught(foul) => Some(Notice::warning(wording::foul(foul))),
        News::Refused(why) if !why.is_passing() => Some(Notice::info(wording::refusal(why))),
        _ => None,
    }));
}

fn why_idle(
    InMut(ui): InMut<Ui>,
    (session, connection, words): (Res<Session>, Res<Connection>, Res<Words>),
) {
    let follower = connection.follower(&session);
    if let Some(trouble) = connection
        .client
        .as_ref()
        .and_then(|it| wording::trouble(it, follower))
    {
        return widgets::paragraph(ui, &words.say(&trouble));
    }
    let text = match follower.and_then(|it| Some((it, it.table()?))) {
        _ if session.is_over() => return,
        Some((follower, table)) if table.stage() == Stage::Waiting => {
            phrase!(
                "online-waiting",
                count = follower.company().iter().filter(|it| it.is_none()).count()
            )
        }
        Some((follower, table)) if let Some(&chair) = table.waits_for().first() => {
            phrase!("status-their-move", name = wording::name(follower, chair))
        }
        _ => phrase!("online-moment"),
    };
    hud::status_line(ui, &words.say(&text));
}

fn while_waiting(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    mut connection: ResMut<Connection>,
    mut focus: ResMut<Focus>,
) {
    if connection
        .seat(&session)
        .is_some_and(|it| it.0.stage() == Stage::Waiting)
    {
        if Button::new(t!(words, "online-abort")).show(ui) {
            connection.act(Deed::Abort);
        }
        if Button::new(t!(words, INVITE.title)).primary(true).show(ui) {
            focus.open(INVITE);
        }
    }
}

/// What the player should know at once, with the seconds that it counts down.
fn alert(follower: &Follower, table: &Table, now: u64) -> Option<(Phrase, Option<u64>)> {
    let seconds = |until: u64| until.saturating_sub(now).div_ceil(1000);
    if let Some(left) = table
        .first_move_deadline()
        .map(seconds)
        .filter(|&it| it < 100)
    {
        return Some((phrase!("online-first-move"), Some(left)));
    }
    if let Some((_, by)) = table
        .open_offer()
        .filter(|_| follower.chair().is_some_and(|it| !table.is_asked(it)))
    {
        return Some((
            phrase!(if Some(by) == follower.chair() {
                "online-offered"
            } else {
                "online-agreed"
            }),
            None,
        ));
    }
    let is_gone = |it: &(usize, &Option<_>)| {
        Some(it.0) != follower.chair() && it.1.as_ref().is_some_and(|it: &Sitter| it.left.is_some())
    };
    let name = wording::name(
        follower,
        follower.company().iter().enumerate().find(is_gone)?.0,
    );
    let claim = follower
        .chair()
        .and_then(|it| table.claim_from(it, follower.company()));
    match claim.map(seconds) {
        Some(left @ 1..) => Some((phrase!("online-left-claim", name = name), Some(left))),
        // With days for a move, to be away is the usual thing.
        _ => (!matches!(table.terms().clock, Clock::Days(_)))
            .then(|| (phrase!("online-left", name = name), None)),
    }
}

/// One line that is always there, so that the board keeps its size.
fn state(
    InMut(ui): InMut<Ui>,
    (session, connection, words): (Res<Session>, Res<Connection>, Res<Words>),
) {
    let area = widgets::strip(ui, 16.0);
    let Some((follower, table)) = connection
        .follower(&session)
        .and_then(|it| Some((it, it.table()?)))
    else {
        return;
    };
    let change = follower
        .chair()
        .and_then(|it| follower.company().get(it)?.as_ref()?.change);
    let is_connected = connection
        .client
        .as_ref()
        .is_some_and(|it| *it.status() == Status::Connected);
    let alert = match change {
        _ if !is_connected => Some((
            phrase!(if follower.is_sending() {
                "online-lost-sending"
            } else {
                "online-lost"
            }),
            None,
        )),
        Some(change) if table.open_offer().is_none() => Some((
            phrase!(
                "online-rating-change",
                change = format!("{change:+}").replace('-', "−")
            ),
            None,
        )),
        _ => alert(follower, table, connection.now()),
    };
    let (text, ink) = if let Some((alert, seconds)) = alert {
        let text = words.say(&alert);
        announce(ui, &text);
        (
            seconds.map_or(text.clone(), |it| {
                t!(words, "online-countdown", text = text, seconds = it as u32)
            }),
            theme::BRASS,
        )
    } else {
        let rolls = table
            .dice()
            .filter(|it| it.rolls() > 0 && follower.foul().is_none());
        let parts = [
            follower
                .chair()
                .is_none()
                .then(|| t!(words, "online-watching")),
            Some(wording::pace(&words, table.terms())),
            rolls.map(|it| t!(words, "online-rolls-checked", count = it.rolls())),
        ];
        (
            parts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            theme::MUTED,
        )
    };
    widgets::line(
        ui,
        area,
        Align2::CENTER_CENTER,
        &text,
        theme::body(13.0),
        ink,
    );
}

fn dice(InMut(ui): InMut<Ui>, (session, words): (Res<Session>, Res<Words>)) {
    widgets::heading(ui, &t!(words, "backgammon-fair"));
    widgets::caption(ui, &t!(words, "online-dice-about"));
    if let Some(dice) = session.afar().and_then(|it| it.memory.dice.as_ref()) {
        widgets::paragraph(ui, &t!(words, "online-rolls-checked", count = dice.rolls()));
    }
}
