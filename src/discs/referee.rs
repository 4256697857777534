//! Passes for a player who cannot move, and says why a move was refused.

use bevy::prelude::*;
use tabuleiro_rules::disc::{Action, Event, Illegal, Position};

use crate::hud::SideNames;
use crate::schedule::Phase;
use crate::session::{Happened, Orders, Pace, Session};
use crate::sound::{Play, Sound};
use crate::text::{Phrase, phrase};
use crate::ui::Notice;

/// Seconds for which the board stands still before a pass.
const PAUSE: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (pass.in_set(Phase::Decide), explain.in_set(Phase::React)),
    );
}

fn pass(session: Res<Session>, pace: Pace, mut orders: ResMut<Orders>) {
    if session
        .position()
        .as_disc()
        .is_some_and(Position::must_pass)
        && pace.allows(&orders, PAUSE)
    {
        orders.play(&session, Action::Pass);
    }
}

fn explain(
    mut happened: MessageReader<Happened>,
    (session, names): (Res<Session>, Res<SideNames>),
    mut notices: MessageWriter<Notice>,
    mut sounds: MessageWriter<Play>,
) {
    for what in happened.read() {
        match what {
            Happened::Refused(tabuleiro_rules::Illegal::Disc(illegal)) => {
                notices.write(Notice::info(reason(*illegal)));
                sounds.write(Sound::Refuse.into());
            }
            Happened::Played(events) => {
                if let Some(Event::Passed(seat)) = events.first().and_then(|event| event.as_disc())
                {
                    let own = session.people().eq([*seat]);
                    notices.write(Notice::info(if own {
                        phrase!("you-pass")
                    } else {
                        phrase!("side-passes", side = names.of(seat.side()))
                    }));
                }
            }
            _ => {}
        }
    }
}

/// The rule that a move breaks.
pub fn reason(illegal: Illegal) -> Phrase {
    match illegal {
        Illegal::GameOver => phrase!("illegal-game-over"),
        Illegal::Occupied => phrase!("illegal-occupied"),
        Illegal::TouchesNoEnemy => phrase!("illegal-touches-no-enemy"),
        Illegal::LineNotClosed => phrase!("illegal-line-not-closed"),
        _ => phrase!("illegal-move"),
    }
}
