//! When the referee rolls, and what the options leave to the table: passes, forced plays and the
//! next game.

use bevy::prelude::*;
use tabuleiro_referee::Due;
use tabuleiro_rules::backgammon::{Action, Format, Phase as Moment, Position};

use super::entry::Entry;
use super::options::Options;
use super::panel::label;
use super::position;
use crate::base::Phase;
use crate::play::{Happened, Move, Orders, Pace, Purpose, Session, in_free_play};

/// Seconds for which the table stands still before each kind of action.
const ROLL_PAUSE: f32 = 0.3;
const OPENING_PAUSE: f32 = 0.5;
const FORCED_PAUSE: f32 = 0.5;
const PASS_PAUSE: f32 = 1.0;
const RESULT_PAUSE: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, act.run_if(in_free_play).in_set(Phase::Decide));
}

pub(crate) fn person_may_double(session: &Session) -> bool {
    session.person_to_act().is_some() && position(session).is_some_and(Position::may_double)
}

/// What the button that is pressed every turn would do now. A phrase holds the first roll back for it.
pub(crate) fn usual_action(session: &Session, entry: &Entry, purpose: Purpose) -> Option<Usual> {
    let position = position(session)?;
    match position.phase() {
        Moment::BeforeRoll => session
            .person_to_act()
            .map(|_| Usual::Play(position.roll_or_pass())),
        Moment::Moving(_) => entry.draft()?.action().map(Usual::Play),
        Moment::Opening | Moment::Rolling if session.awaits_phrase() => Some(Usual::FirstRoll),
        Moment::BetweenGames if purpose.is_free_play() && session.takes_moves() => {
            Some(Usual::Play(Action::NextGame))
        }
        _ => None,
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Usual {
    Play(Action),
    FirstRoll,
}

impl Usual {
    pub(crate) fn order(self, session: &Session, orders: &mut Orders) {
        match self {
            Usual::Play(action) => orders.play(session, action),
            Usual::FirstRoll => orders.make(session, Move::Referee),
        }
    }

    /// The message that names it.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Usual::Play(action) => label(action),
            Usual::FirstRoll => label(Action::Roll),
        }
    }
}

fn act(
    mut happened: MessageReader<Happened>,
    (session, entry, options, pace): (Res<Session>, Res<Entry>, Res<Options>, Pace),
    (purpose, mut went_back): (Res<State<Purpose>>, Local<bool>),
    mut orders: ResMut<Orders>,
) {
    for what in happened.read() {
        match what {
            Happened::Jumped => *went_back = session.redo_target().is_some(),
            Happened::Played(_) | Happened::Started => *went_back = false,
            _ => {}
        }
    }
    let Some(position) = position(&session).filter(|_| session.takes_moves()) else {
        return;
    };
    let after = |pause| pace.allows(&orders, pause);
    let opening = position.phase() == Moment::Opening;
    let waits = session.has_real_dice() || session.awaits_phrase();
    if session.due() == Due::Roll
        && !waits
        && !session.is_afar()
        && after(f32::from(opening) * OPENING_PAUSE)
    {
        return orders.make(&session, Move::Referee);
    }
    // A move that played itself again at once could never be undone, and a game that is being
    // studied has its own moves.
    let recorded = *purpose == Purpose::Analysis && session.redo_target().is_some();
    let eager = !*went_back && !recorded && !entry.can_take_back();
    let action = match position.phase() {
        Moment::BeforeRoll if session.person_to_act().is_some() && after(ROLL_PAUSE) => {
            let unasked = options.automatic_rolls || session.has_real_dice();
            (unasked && !recorded && !position.may_double()).then(|| position.roll_or_pass())
        }
        Moment::Moving(_) if after(FORCED_PAUSE) => match entry.draft() {
            // A position that was pasted is there to be looked at.
            _ if *purpose == Purpose::Analysis && session.game().line().is_empty() => None,
            Some(_) if matches!(session.due(), Due::Blocked(_)) => {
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
