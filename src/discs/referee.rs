//! Passes for a player who cannot move, and says why a move was refused.

use bevy::prelude::*;
use tabuleiro_rules::Seat;
use tabuleiro_rules::disc::{Action, Event, Illegal, Phase as Task, Position, Stock};

use super::in_play;
use super::names::{colour_name, disc_of, seat_name};
use crate::schedule::Phase;
use crate::session::{Happened, Orders, Pace, Purpose, Session};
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
    if in_play(&session).is_some_and(Position::must_pass) && pace.allows(&orders, PAUSE) {
        orders.play(&session, Action::Pass);
    }
}

fn explain(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    mut notices: MessageWriter<Notice>,
    mut sounds: MessageWriter<Play>,
) {
    for what in happened.read() {
        match what {
            Happened::Refused(tabuleiro_rules::Illegal::Disc(illegal)) => {
                // A lesson gives the reason in its own panel.
                if session.purpose != Purpose::Lesson {
                    notices.write(Notice::info(reason(*illegal)));
                }
                sounds.write(Sound::Refuse.into());
            }
            Happened::Played(events) => {
                if let Some(Event::Passed(seat)) = events.first().and_then(|event| event.as_disc())
                {
                    notices.write_batch(why_passed(&session, *seat).map(Notice::info));
                }
            }
            _ => {}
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

/// The rule that a move breaks.
pub fn reason(illegal: Illegal) -> Phrase {
    match illegal {
        Illegal::GameOver => phrase!("illegal-game-over"),
        Illegal::OffBoard => phrase!("illegal-off-board"),
        Illegal::Occupied => phrase!("illegal-occupied"),
        Illegal::Wall => phrase!("illegal-wall"),
        Illegal::TouchesNoEnemy => phrase!("illegal-touches-no-enemy"),
        Illegal::LineNotClosed => phrase!("illegal-line-not-closed"),
        Illegal::NotInThisGame => phrase!("illegal-not-in-this-game"),
        Illegal::NoneInHand(Stock::Immutable) => phrase!("illegal-no-immutable"),
        Illegal::NoneInHand(Stock::Colour(colour)) => {
            phrase!("illegal-none-in-hand", colour = colour_name(colour))
        }
        Illegal::WrongFace => phrase!("illegal-wrong-face"),
        Illegal::MustPlace(colour) => phrase!("illegal-must-place", disc = disc_of(colour)),
        Illegal::MustFlip => phrase!("illegal-must-flip"),
        Illegal::MustTouchDisc => phrase!("illegal-must-touch-disc"),
        Illegal::MustPlaceKing => phrase!("illegal-must-place-king"),
        Illegal::KingBesideCentre => phrase!("illegal-king-beside-centre"),
        Illegal::MustStepKing => phrase!("illegal-must-step-king"),
        Illegal::MustSlide(colour) => phrase!("illegal-must-slide", disc = disc_of(colour)),
        Illegal::NotNeighbour => phrase!("illegal-not-neighbour"),
        Illegal::NotOrthogonal => phrase!("illegal-not-orthogonal"),
        Illegal::MayNotPass => phrase!("illegal-may-not-pass"),
        Illegal::MustPass => phrase!("illegal-must-pass"),
        Illegal::MustRoll => phrase!("illegal-must-roll"),
        Illegal::NotTimeToRoll => phrase!("illegal-not-time-to-roll"),
        _ => phrase!("illegal-move"),
    }
}
