//! Draws, take-backs and rematches, and the ways to end a game early.

use bevy::prelude::*;
use tabuleiro_client::{News, Way};
use tabuleiro_protocol::{Code, Deed, Offer, Stage};

use super::arrival::Going;
use super::dialling::Visit;
use super::wording;
use crate::base::{Command, Intent, Notice, Phase, Play, Sound, Words, phrase, t};
use crate::play::{Connection, HalfMove, Heard, Session, is_afar};
use crate::shell::hud;
use crate::shell::menus::PAUSE;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon};

const GIVE_UP: Page = Page::new("online-give-up").with_width(360.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (ask_by_undo, hear, follow_rematch).in_set(Phase::Decide),
    );
    let [headline, actions] = [hud::HEADLINE, hud::ACTIONS].map(|slot| app.claim(slot, is_asked));
    app.add_section(headline, 0, question)
        .add_section(actions, 0, answers);
    app.sections_if(is_afar)
        .add(PAUSE, 19, menu)
        .add(hud::ACTIONS, 5, claim)
        .add(hud::AFTERWARDS, 0, rematch);
    app.add_section(GIVE_UP, 0, give_up);
}

fn is_asked(session: Res<Session>, connection: Res<Connection>) -> bool {
    connection
        .seat(&session)
        .is_some_and(|(table, chair)| table.is_asked(chair) && table.ending().is_none())
}

fn name(offer: Offer) -> &'static str {
    match offer {
        Offer::Draw => "draw",
        Offer::TakeBack => "take-back",
        Offer::Rematch => "rematch",
    }
}

fn ask_by_undo(
    mut intents: MessageReader<Intent>,
    (session, half_move): (Res<Session>, Res<HalfMove>),
    mut connection: ResMut<Connection>,
) {
    let undone = intents
        .read()
        .filter(|it| it.command() == Some(Command::Undo))
        .count()
        > 0;
    // The other side's request is not granted by a key that is meant for one's own move.
    let is_open = connection
        .table(&session)
        .is_some_and(|it| it.open_offer().is_some());
    if undone && !half_move.has_step && !is_open && connection.may_offer(&session, Offer::TakeBack)
    {
        connection.act(Deed::Offer(Offer::TakeBack));
    }
}

fn hear(
    mut heard: MessageReader<Heard>,
    (session, connection): (Res<Session>, Res<Connection>),
    (mut notices, mut sounds): (MessageWriter<Notice>, MessageWriter<Play>),
) {
    for Heard(news) in heard.read() {
        let (News::Did { chair, deed, offer }, Some(follower)) =
            (news, connection.follower(&session))
        else {
            continue;
        };
        let who = wording::name(follower, *chair);
        notices.write(Notice::info(match (deed, offer) {
            _ if follower.chair().is_none_or(|it| it == *chair) => continue,
            (Deed::Offer(offer), None) => {
                sounds.write(Sound::Chime.into());
                phrase!(format!("online-asks-{}", name(*offer)), name = who)
            }
            (Deed::Offer(_), Some(_)) => phrase!("online-accepts", name = who),
            (Deed::Decline, Some((_, by))) if by != chair => phrase!("online-declines", name = who),
            _ => continue,
        }));
    }
}

fn question(
    InMut(ui): InMut<Ui>,
    (session, connection, words): (Res<Session>, Res<Connection>, Res<Words>),
) {
    if let Some(follower) = connection.follower(&session)
        && let Some((offer, by)) = follower.table().and_then(|it| it.open_offer())
    {
        hud::headline(
            ui,
            &t!(
                words,
                format!("online-asks-{}", name(offer)),
                name = wording::name(follower, by)
            ),
        );
    }
}

/// Decline stands where a turn's usual button does, so that a hasty tap gives nothing away.
fn answers(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    mut connection: ResMut<Connection>,
    mut focus: ResMut<Focus>,
) {
    let Some((offer, _)) = connection.table(&session).and_then(|it| it.open_offer()) else {
        return;
    };
    for (label, deed) in [
        ("online-accept", Deed::Offer(offer)),
        ("online-decline", Deed::Decline),
    ] {
        if Button::new(t!(words, label)).show(ui) {
            connection.act(deed);
            focus.leave_panel();
        }
    }
}

fn menu(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    mut connection: ResMut<Connection>,
    mut focus: ResMut<Focus>,
) {
    let Some((table, chair)) = connection.seat(&session) else {
        return;
    };
    let may = |offer| table.open_offer().is_none() && table.may_offer(chair, offer);
    let deeds = [
        (
            may(Offer::TakeBack),
            "online-ask-take-back",
            icon::UNDO_2,
            Deed::Offer(Offer::TakeBack),
        ),
        (
            may(Offer::Draw),
            "online-offer-draw",
            icon::HANDSHAKE,
            Deed::Offer(Offer::Draw),
        ),
        (
            table.open_offer().is_some_and(|it| it.1 == chair),
            "online-withdraw",
            icon::X,
            Deed::Decline,
        ),
        (
            table.may_abort(),
            "online-abort",
            icon::CIRCLE_X,
            Deed::Abort,
        ),
    ];
    let may_give_up = table.stage() == Stage::Playing && table.is_under_way();
    for (_, label, icon, deed) in deeds.into_iter().filter(|it| it.0) {
        if Button::new(t!(words, label)).icon(icon).show(ui) {
            connection.act(deed);
            focus.close_all();
        }
    }
    // Backgammon has its own Resign, which is an offer for one game.
    let label = if session.position().as_disc().is_some() {
        "resign"
    } else {
        GIVE_UP.title
    };
    if may_give_up && Button::new(t!(words, label)).icon(icon::FLAG).show(ui) {
        focus.open(GIVE_UP);
    }
}

fn give_up(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut connection: ResMut<Connection>,
    mut focus: ResMut<Focus>,
) {
    widgets::paragraph(ui, &t!(words, "online-give-up-question"));
    if let Some(is_sure) = widgets::confirm(ui, t!(words, GIVE_UP.title), t!(words, "keep-playing"))
    {
        if is_sure {
            connection.act(Deed::Forfeit);
        }
        focus.close_all();
    }
}

fn claim(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    mut connection: ResMut<Connection>,
) {
    let from = || {
        let (table, chair) = connection.seat(&session)?;
        table.claim_from(chair, connection.follower(&session)?.company())
    };
    if from().is_some_and(|it| connection.now() >= it)
        && Button::new(t!(words, "online-claim"))
            .primary(true)
            .show(ui)
    {
        connection.act(Deed::Claim);
    }
}

fn go_on(session: &Session, table: Code, going: &mut Going) {
    if let Some(afar) = session.afar() {
        going.visit(Visit {
            server: afar.server.clone(),
            table,
            way: Way::Return,
            profile: afar.profile.clone(),
        });
    }
}

fn rematch(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    mut connection: ResMut<Connection>,
    mut going: Going,
) {
    let Some(table) = connection.table(&session) else {
        return;
    };
    let (next, is_series) = (table.rematch(), table.terms().series.is_some());
    let is_asked = connection
        .seat(&session)
        .is_some_and(|(table, chair)| table.is_asked(chair));
    let may_ask = connection.may_offer(&session, Offer::Rematch);
    let label = match next {
        Some(_) => "online-to-rematch",
        None if is_asked => "online-accept-rematch",
        None if !may_ask && table.open_offer().is_none() => return,
        None if is_series => "series-next",
        None => "rematch",
    };
    if Button::new(t!(words, label))
        .primary(true)
        .enabled(may_ask || next.is_some())
        .show(ui)
    {
        match next {
            Some(next) => go_on(&session, next, &mut going),
            None => connection.act(Deed::Offer(Offer::Rematch)),
        }
    }
}

/// Those who are there when it is agreed go along.
fn follow_rematch(
    (session, connection): (Res<Session>, Res<Connection>),
    mut going: Going,
    mut before: Local<Option<(Code, Option<Code>)>>,
) {
    let now = connection
        .table(&session)
        .map(|it| (it.code(), it.rematch()));
    if let Some((table, Some(next))) = now
        && *before == Some((table, None))
    {
        go_on(&session, next, &mut going);
    }
    *before = now;
}
