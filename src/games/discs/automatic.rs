//! When the referee passes for a player who cannot move, and rolls the colour die.

use bevy::prelude::*;
use tabuleiro_referee::Due;
use tabuleiro_rules::Seat;
use tabuleiro_rules::disc::{Event, Phase as Task};

use super::is_played;
use super::names::seat_name;
use crate::base::{Notice, Phase, Phrase, phrase};
use crate::play::Purpose;
use crate::play::{Happened, Move, Orders, Pace, Session};

/// Seconds for which the board stands still before each.
const PASS_PAUSE: f32 = 0.3;
const ROLL_PAUSE: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, proceed.run_if(is_played).in_set(Phase::Decide));
    app.add_systems(Update, announce.in_set(Phase::React));
}

fn proceed(
    (session, purpose, pace): (Res<Session>, Res<State<Purpose>>, Pace),
    mut orders: ResMut<Orders>,
) {
    let pause = match session.due() {
        _ if session.is_afar() => return,
        Due::Pass(_) => PASS_PAUSE,
        // A lesson's rolls are in its script.
        Due::Roll if *purpose != Purpose::Lesson => ROLL_PAUSE,
        _ => return,
    };
    if pace.allows(&orders, pause) {
        orders.make(&session, Move::Referee);
    }
}

fn announce(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    mut notices: MessageWriter<Notice>,
) {
    for what in happened.read() {
        if let Happened::Played(events) = what
            && let Some(Event::Passed(seat)) = events.first().and_then(|event| event.as_disc())
        {
            notices.write_batch(why_passed(&session, *seat).map(Notice::info));
        }
    }
}

fn why_passed(session: &Session, seat: Seat) -> Option<Phrase> {
    let game = session.game();
    let before = game.position_at(game.ply().checked_sub(1)?).as_disc()?;
    let side = seat_name(before, seat);
    Some(match before.phase() {
        Task::Pass => phrase!("king-face-passes", side = side),
        _ if session.people().eq([seat]) => phrase!("you-pass"),
        _ => phrase!("side-passes", side = side),
    })
}
