//! Lets time pass for the referee's clocks, but only while a side is free to think.

use std::time::Duration;

use bevy::prelude::*;

use super::connection::Connection;
use super::{Order, Orders, Pace, Plays, Purpose, Session, SideNames, ThinkingTime};
use crate::base::{Notice, Phase, Play, Sound, phrase};
use crate::scene::Stage;
use crate::ui::{Focus, Veil};

/// The most that one frame can cost, so that a hidden tab or a sleeping laptop pauses.
const LONGEST_FRAME: Duration = Duration::from_secs(1);
/// How much thought may go unsaved.
const UNSAVED: Duration = Duration::from_secs(5);
/// For how many last seconds a person's clock ticks.
const COUNTDOWN: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    let clocks = (announce_loss, run, count_down).run_if(in_state(Purpose::Play));
    app.add_systems(Update, clocks.after(Phase::Animate));
}

/// One turn, as the clocks see it.
#[derive(Default)]
struct Turn {
    revision: u64,
    /// Whether the table has come to rest since it began.
    ready: bool,
    running: bool,
    /// The time that the referee was last told.
    told: Duration,
}

fn run(
    (time, session): (Res<Time<Real>>, Res<Session>),
    (pace, stage, focus, veil): (Pace, Stage, Res<Focus>, Res<Veil>),
    (mut now, mut turn): (ResMut<ThinkingTime>, Local<Turn>),
    (mut orders, mut sounds): (ResMut<Orders>, MessageWriter<Play>),
) {
    if turn.revision != session.revision() {
        let (revision, told) = (session.revision(), now.0);
        *turn = Turn {
            revision,
            told,
            ..default()
        };
    }
    // Once it has started, handling the pieces does not stop it.
    turn.ready |= stage.is_settled() && veil.is_lifted;
    let free = turn.ready && pace.is_live() && !focus.has_page();
    let thinker = session.due().thinker().filter(|_| free);
    let was_running = std::mem::replace(&mut turn.running, thinker.is_some());
    let seconds_at = |now| Some(session.reading(now)?.left(thinker?).div_ceil(1000));
    let is_due = match seconds_at(now.0).filter(|_| was_running) {
        None => turn.told != now.0,
        // A move that has been given is in time.
        Some(_) if !orders.is_empty() => false,
        Some(before) => {
            now.0 += time.delta().min(LONGEST_FRAME);
            let left = seconds_at(now.0).unwrap_or(before);
            if left < before && (1..=COUNTDOWN).contains(&left) && session.person_to_act().is_some()
            {
                sounds.write(Sound::Tick.into());
            }
            left == 0 || now.0 - turn.told >= UNSAVED
        }
    };
    if is_due {
        turn.told = now.0;
        orders.give(Order::Tick);
    }
}

/// The last seconds of a clock that a server keeps.
fn count_down(
    (session, connection): (Res<Session>, Res<Connection>),
    mut before: Local<Option<u32>>,
    mut sounds: MessageWriter<Play>,
) {
    let left = || {
        Some(
            connection
                .clocks(&session)?
                .0
                .left(session.person_to_act()?.side())
                .div_ceil(1000),
        )
    };
    if std::mem::replace(&mut *before, left()) > *before
        && before.is_some_and(|it| (1..=COUNTDOWN).contains(&it))
    {
        sounds.write(Sound::Tick.into());
    }
}

fn announce_loss(
    mut plays: Plays,
    (session, names): (Res<Session>, Res<SideNames>),
    mut notices: MessageWriter<Notice>,
) {
    if let (true, Some(side)) = (plays.any(), session.ran_out(session.game().ply())) {
        notices.write(Notice::info(phrase!(
            "result-out-of-time",
            side = names.of(side)
        )));
    }
}
