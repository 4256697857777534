//! Putting a server's table on this one: at first, and again whenever its seats or its board change.

use bevy::prelude::*;
use tabuleiro_client::Follower;
use tabuleiro_protocol::{Digest, Stage, Table};
use tabuleiro_rules::Seat;

use super::dialling::Wish;
use crate::base::{Phase, Play, Screen, Sound};
use crate::features::maps::Task;
use crate::features::profiles::Profiles;
use crate::play::{Afar, Connection, Orders, Player, Purpose, Session};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, seat.in_set(Phase::Decide));
}

/// What the map's table is for, while a series is between its games.
fn task(table: &Table, chair: Option<usize>) -> Option<Task> {
    match table.stage() {
        Stage::SettingUp(setter) if chair == Some(setter) => Some(Task::SetUp),
        Stage::SettingUp(_) | Stage::Choosing(_) => Some(Task::Watch),
        _ => None,
    }
}

fn players(table: &Table, chair: Option<usize>) -> Vec<Player> {
    let player = |seat| {
        if chair == Some(table.chair_of(seat)) {
            Player::Person
        } else {
            Player::Remote
        }
    };
    Seat::ALL
        .into_iter()
        .take(table.terms().chairs())
        .map(player)
        .collect()
}

/// Every window gives a game the same file. Like any other id it is a time in microseconds.
fn id(table: &Table, chair: Option<usize>) -> u64 {
    let Digest([high, low, ..]) = Digest::of(format_args!("{}:{chair:?}", table.code()));
    table.date() % (1 << 43) * 1000 + u64::from(u16::from_be_bytes([high, low]) % 1000)
}

fn session_for(follower: &Follower, table: &Table, afar: Afar) -> (Session, Purpose) {
    let (mut session, purpose) = match task(table, follower.chair()) {
        Some(task) => (task.table(), Purpose::Editor),
        None => (
            Session::from_record(table.game().clone().into(), Vec::new()),
            Purpose::Play,
        ),
    };
    (session.id, session.players) = (
        id(table, follower.chair()),
        players(table, follower.chair()),
    );
    (session.started, session.dealt) = (table.date() / 1000, table.terms().dealt.len());
    session.notes.set(afar);
    (session, purpose)
}

fn seat(
    (session, connection, screen): (Res<Session>, Res<Connection>, Res<State<Screen>>),
    (mut wish, mut orders, mut profiles): (ResMut<Wish>, ResMut<Orders>, Profiles),
    mut sounds: MessageWriter<Play>,
    mut was_waiting: Local<bool>,
) {
    let Some(client) = connection.client.as_ref().filter(|_| orders.is_empty()) else {
        return;
    };
    let Some((follower, table)) = client.follower().and_then(|it| Some((it, it.table()?))) else {
        return;
    };
    let (chair, task) = (follower.chair(), task(table, follower.chair()));
    let has_filled =
        std::mem::replace(&mut *was_waiting, table.stage() == Stage::Waiting) && !*was_waiting;
    let fits = session.notes.get().copied() == task
        && (session.id, &session.players) == (id(table, chair), &players(table, chair))
        && (task.is_some() || session.game().setup() == table.game().setup());
    let profile = match (
        wish.visit.take_if(|it| it.table == table.code()),
        session.afar(),
    ) {
        (Some(visit), _) => visit.profile,
        (None, Some(afar))
            if afar.table == table.code() && *screen == Screen::Table && (!fits || has_filled) =>
        {
            afar.profile.clone()
        }
        _ => return,
    };
    if chair.is_some()
        && profiles
            .roster()
            .keys
            .get(&profile)
            .is_some_and(|it| !it.is_used)
    {
        profiles.edit(|roster| roster.keys.get_mut(&profile).map(|it| it.is_used = true));
    }
    if has_filled {
        sounds.write(Sound::Chime.into());
    }
    let afar = Afar {
        server: client.server().clone(),
        table: table.code(),
        profile,
        ending: table.ending(),
        memory: follower.memory().clone(),
        is_on: false,
    };
    let (session, purpose) = session_for(follower, table, afar);
    orders.show(session, purpose);
}
