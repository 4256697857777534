//! The session follows the server's line at the table's own pace. A move made here shows at once.

use bevy::prelude::*;
use tabuleiro_client::{Client, Follower};
use tabuleiro_protocol::{Stage, Table};
use tabuleiro_referee::Kind;
use tabuleiro_rules::{Action, Game, Record, Side, Step};

use super::link::Connection;
use crate::base::Phase;
use crate::play::session::{Afar, Change, Move, Order, Orders, Pace, Purpose, Session, Submitted};

/// With more actions than this to show, it skips to the last.
const FURTHEST_BEHIND: usize = 8;

pub(super) fn plugin(app: &mut App) {
    // Last among those who give orders, so that a move of this frame is not taken for a stray one.
    let follow = (follow.run_if(in_state(Purpose::Play)), note).chain();
    app.add_systems(Update, follow.after(Phase::Decide).before(Phase::Apply));
    app.add_systems(Update, submit.in_set(Phase::Follow));
}

fn submit(
    mut submitted: MessageReader<Submitted>,
    session: Res<Session>,
    mut connection: ResMut<Connection>,
) {
    for &Submitted(action, ply) in submitted.read() {
        // Behind the server's line it may be the very action that comes next there.
        if connection
            .follower(&session)
            .is_some_and(|it| it.line().len() + 1 == ply)
            && let Some(follower) = connection.client.as_mut().and_then(Client::follower_mut)
        {
            follower.play(action);
        }
    }
}

fn shown(session: &Session) -> impl Iterator<Item = &Action> {
    session.game().line().iter().map(Step::action)
}

/// The table's follower, once the session has been set up for its game.
fn followed<'a>(
    connection: &'a Connection,
    session: &Session,
) -> Option<(&'a Follower, &'a Table)> {
    let follower = connection.follower(session)?;
    Some((
        follower,
        follower
            .table()
            .filter(|it| it.game().setup() == session.game().setup())?,
    ))
}

fn follow(
    (session, connection, pace): (Res<Session>, Res<Connection>, Pace),
    mut orders: ResMut<Orders>,
) {
    let Some((follower, _)) =
        followed(&connection, &session).filter(|it| orders.is_empty() && it.0.foul().is_none())
    else {
        return;
    };
    let (line, length) = (follower.line(), session.game().line().len());
    if !shown(&session).eq(line.iter().take(length)) || line.len() > length + FURTHEST_BEHIND {
        return orders.give(Order::Line(line));
    }
    let Some(&next) = line.get(length) else {
        return;
    };
    let pause = match Kind::of(&next) {
        Kind::Pass => 0.8,
        Kind::NextGame => 1.5,
        _ => 0.0,
    };
    if session.catch_up(&mut orders) && pace.allows(&orders, pause) {
        orders.make(&session, Move::Script(next));
    }
}

/// Keeps with the session what its moves do not say.
fn note((session, connection): (Res<Session>, Res<Connection>), mut orders: ResMut<Orders>) {
    let Some(afar) = session.afar() else { return };
    let Some((follower, table)) = followed(&connection, &session) else {
        return orders.keep(
            &session,
            Afar {
                is_on: false,
                ..afar.clone()
            },
        );
    };
    let is_behind = session.game().line().len() < table.game().ply();
    let is_ready = !(0..table.terms().chairs()).any(|it| table.owes_commitment(it));
    let is_on =
        follower.foul().is_none() && (table.stage() == Stage::Playing && is_ready || is_behind);
    orders.keep(
        &session,
        Afar {
            is_on,
            ending: table.ending(),
            memory: follower.memory().clone(),
            ..afar.clone()
        },
    );
    let names = Side::BOTH.map(|side| {
        let sitters = follower
            .company()
            .iter()
            .enumerate()
            .filter(|it| table.seat_of(it.0).side() == side);
        let names: Vec<_> = sitters
            .filter_map(|it| Some(it.1.as_ref()?.person.name.as_str()))
            .filter(|it| !it.is_empty())
            .collect();
        (!names.is_empty()).then(|| names.join(" + "))
    });
    let chains = table.dice().map(|it| serde_json::json!(it));
    if (&names, &chains) != (&session.record().details.players, &session.record().chains) {
        let mut record = Record::new(Game::new(default()));
        (record.details.players, record.chains) = (names, chains);
        orders.change(&session, Change::Sign(record.into()));
    }
}
