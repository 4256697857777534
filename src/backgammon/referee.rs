//! What happens by itself: rolls, passes, the next game, and what the options leave to the table.

use bevy::prelude::*;
use tabuleiro_rules::backgammon::{Action, Format, Phase as Moment, Position};
use tabuleiro_rules::{Actor, Rules};

use super::options::Options;
use super::{DiceNote, Entry, position, rolls};
use crate::schedule::Phase;
use crate::session::{Happened, Orders, Pace, Purpose, Session};

/// Seconds for which the table stands still before each kind of action.
const ROLL_PAUSE: f32 = 0.3;
const OPENING_PAUSE: f32 = 0.5;
const FORCED_PAUSE: f32 = 0.5;
const PASS_PAUSE: f32 = 1.0;
const RESULT_PAUSE: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, act.in_set(Phase::Decide));
}

pub fn awaits_dice(session: &Session) -> bool {
    position(session).is_some_and(|position| position.actor() == Some(Actor::Chance))
}

pub fn person_may_double(session: &Session) -> bool {
    session.person_to_act().is_some() && position(session).is_some_and(Position::may_double)
}

/// What the button that is pressed every turn would do now.
pub fn usual_action(session: &Session, entry: &Entry) -> Option<Action> {
    let position = position(session)?;
    match position.phase() {
        Moment::BeforeRoll => session.person_to_act().map(|_| position.roll_or_pass()),
        Moment::Moving(_) => entry.draft()?.action(),
        Moment::Opening | Moment::Rolling if rolls::awaits_phrase(session) => {
            rolls::next_roll(session).map(Action::Dice)
        }
        Moment::BetweenGames if session.purpose.is_free_play() => Some(Action::NextGame),
        _ => None,
    }
}

fn act(
    mut happened: MessageReader<Happened>,
    (session, entry, options, pace): (Res<Session>, Res<Entry>, Res<Options>, Pace),
    mut went_back: Local<bool>,
    mut orders: ResMut<Orders>,
) {
    for what in happened.read() {
        match what {
            Happened::Jumped => *went_back = session.redo_target().is_some(),
            Happened::Played(_) | Happened::Started => *went_back = false,
            _ => {}
        }
    }
    let Some(position) = position(&session).filter(|_| session.purpose.is_free_play()) else {
        return;
    };
    let after = |pause| pace.allows(&orders, pause);
    // A move that played itself again at once could never be undone, and a game that is being
    // studied has its own moves.
    let recorded = session.purpose == Purpose::Analysis && session.redo_target().is_some();
    let eager = !*went_back && !recorded && !entry.can_take_back();
    let action = match position.phase() {
        Moment::Opening if after(OPENING_PAUSE) => roll(&session),
        Moment::Rolling if after(0.0) => roll(&session),
        Moment::BeforeRoll if session.person_to_act().is_some() && after(ROLL_PAUSE) => {
            let unasked = options.automatic_rolls || DiceNote::is_by_hand(&session);
            (unasked && !recorded && !position.may_double()).then(|| position.roll_or_pass())
        }
        Moment::Moving(_) if after(FORCED_PAUSE) => match entry.draft() {
            Some(draft) if entry.sources().count() == 0 && draft.moves().is_empty() => {
                after(PASS_PAUSE).then(Action::pass)
            }
            Some(draft) if eager && options.forced_moves && draft.is_forced() => {
                position.forced_play()
            }
            Some(_) if eager && options.automatic_bear_off => position.automatic_bear_off(),
            _ => None,
        },
        Moment::BetweenGames if after(RESULT_PAUSE) => {
            // Only its players can tell whether a money session goes on.
            let open_ended = position.setup().format() == Format::Money;
            (!open_ended || session.people().count() == 0).then_some(Action::NextGame)
        }
        _ => None,
    };
    if let Some(action) = action {
        orders.play(&session, action);
    }
}

fn roll(session: &Session) -> Option<Action> {
    let waits = DiceNote::is_by_hand(session) || rolls::awaits_phrase(session);
    (!waits).then(|| rolls::next_roll(session).map(Action::Dice))?
}
