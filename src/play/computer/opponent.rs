//! The computer's turn.

use bevy::prelude::*;
use tabuleiro_rules::{Action, Seat};

use super::Brain;
use crate::base::{Job, Notice, Phase, Tasks};
use crate::play::{
    Opponent, Orders, Pace, Player, Purpose, Session, ThinkingTime, in_free_play, starts,
};

/// Seconds for which the table stands still before the computer moves.
const PAUSE: f32 = 0.25;
/// Seconds after which a failed search is tried again.
const RETRY: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thinking>();
    app.add_systems(
        Update,
        (collect_answer, play_answer).chain().in_set(Phase::Decide),
    );
    let fetch = fetch_weights.run_if(starts).run_if(in_free_play);
    app.add_systems(Update, (start_or_cancel, fetch).in_set(Phase::React));
}

/// The search for the computer's move, and the revision of the session that it is for.
#[derive(Resource, Default)]
pub(crate) struct Thinking(Option<(u64, Thought)>);

enum Thought {
    Running(Job<Action>),
    Ready(Action),
    Failed(Timer),
}

#[cfg(not(target_arch = "wasm32"))]
impl Thinking {
    /// Whether the computer has a move to make.
    pub(crate) fn is_busy(&self) -> bool {
        self.0.is_some()
    }
}

/// The computer that must choose now, and its seat.
fn opponent_to_act(session: &Session) -> Option<(Opponent, Seat)> {
    let seat = session.due().seat()?;
    match session.player(seat) {
        Player::Computer(opponent) => Some((opponent, seat)),
        Player::Person | Player::Remote => None,
    }
}

fn start_or_cancel(
    (session, purpose, pace): (Res<Session>, Res<State<Purpose>>, Pace),
    (brain, now): (Res<Brain>, Res<ThinkingTime>),
    mut thinking: ResMut<Thinking>,
) {
    let is_live = pace.is_live() && purpose.is_free_play();
    let Some((opponent, seat)) = opponent_to_act(&session).filter(|_| is_live) else {
        thinking.0 = None;
        return;
    };
    if thinking
        .0
        .as_ref()
        .is_none_or(|(revision, _)| *revision != session.revision())
    {
        // The old search goes first, or the new one would queue behind it.
        thinking.0 = None;
        let seen = session.view(Some(seat), now.0).game;
        let search = brain.choose(&seen, brain.search(opponent, session.seed_here()));
        thinking.0 = Some((session.revision(), Thought::Running(Job::new(search))));
    }
}

fn collect_answer(
    (time, tasks): (Res<Time>, Res<Tasks>),
    mut thinking: ResMut<Thinking>,
    mut notices: MessageWriter<Notice>,
) {
    let Some((_, thought)) = &mut thinking.0 else {
        return;
    };
    match thought {
        Thought::Running(job) => match job.poll(&tasks) {
            Some(Ok(action)) => *thought = Thought::Ready(action),
            Some(Err(error)) => {
                notices.write(Notice::from(&error));
                *thought = Thought::Failed(Timer::from_seconds(RETRY, TimerMode::Once));
            }
            None => {}
        },
        Thought::Failed(timer) => {
            if timer.tick(time.delta()).is_finished() {
                thinking.0 = None;
            }
        }
        Thought::Ready(_) => {}
    }
}

fn play_answer(
    session: Res<Session>,
    pace: Pace,
    thinking: Res<Thinking>,
    mut orders: ResMut<Orders>,
) {
    if let Some((revision, Thought::Ready(action))) = thinking.0
        && revision == session.revision()
        && pace.allows(&orders, PAUSE)
    {
        orders.play(&session, action);
    }
}

/// In a browser, downloads what the computer will need while the person thinks.
fn fetch_weights(session: Res<Session>, brain: Res<Brain>) {
    for player in &session.players {
        if let Player::Computer(opponent) = player {
            brain.prepare(session.game().setup(), opponent.level);
        }
    }
}
