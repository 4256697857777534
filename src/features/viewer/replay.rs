//! Playing a game's recorded moves again, so that the table animates them.

use bevy::prelude::*;
use tabuleiro_referee::Kind;
use tabuleiro_rules::Step;

use crate::base::{Phase, Screen};
use crate::play::{Move, Order, Orders, Session};
use crate::scene::Stage;
use crate::ui::Focus;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replay>()
        .add_systems(Update, advance.in_set(Phase::Decide));
}

#[derive(Resource, Default)]
pub(crate) struct Replay(Option<Run>);

struct Run {
    /// The session's id and ply as the replay left them. Whatever else changes them ends it.
    at: (u64, usize),
    /// The ply at which a single step ends.
    until: Option<usize>,
    /// Seconds for which the table has stood still.
    waited: f32,
}

impl Replay {
    pub(crate) fn is_playing(&self) -> bool {
        self.0.as_ref().is_some_and(|run| run.until.is_none())
    }

    /// Plays on from the cursor, or from the start if nothing follows it.
    pub(crate) fn play(&mut self, session: &Session, orders: &mut Orders) {
        match session.later_move() {
            Some(_) => {
                self.0 = Some(Run {
                    at: (session.id, session.game().ply()),
                    until: None,
                    waited: f32::INFINITY,
                })
            }
            None => self.restart(session.id, orders),
        }
    }

    pub(crate) fn restart(&mut self, id: u64, orders: &mut Orders) {
        orders.give(Order::Browse(0));
        self.0 = Some(Run {
            at: (id, 0),
            until: None,
            waited: 0.0,
        });
    }

    /// Plays the next move at once, and then any roll that follows it.
    pub(crate) fn step(&mut self, session: &Session, orders: &mut Orders) {
        let ply = session.game().ply();
        if let Some(next) = session.game().line().get(ply) {
            orders.make(session, Move::Script(*next.action()));
            self.0 = Some(Run {
                at: (session.id, ply + 1),
                until: session.later_move(),
                waited: 0.0,
            });
        }
    }

    pub(crate) fn pause(&mut self) {
        self.0 = None;
    }
}

/// Seconds for which the table stands still before a step.
fn pause_before(step: &Step) -> f32 {
    match Kind::of(step.action()) {
        Kind::NextGame => 2.0,
        kind if kind.is_routine() => 0.15,
        _ => 0.45,
    }
}

fn advance(
    (time, stage): (Res<Time>, Stage),
    (screen, focus): (Res<State<Screen>>, Res<Focus>),
    session: Res<Session>,
    mut replay: ResMut<Replay>,
    mut orders: ResMut<Orders>,
) {
    let Some(run) = replay.0.as_mut().filter(|_| orders.is_empty()) else {
        return;
    };
    let ply = session.game().ply();
    let goes_on = run.at == (session.id, ply) && run.until != Some(ply);
    let Some(next) = session.game().line().get(ply).filter(|_| goes_on) else {
        return replay.pause();
    };
    if stage.is_settled() && !focus.has_page() && *screen.get() == Screen::Table {
        run.waited += time.delta_secs();
        if run.waited > pause_before(next) {
            orders.make(&session, Move::Script(*next.action()));
            (run.at.1, run.waited) = (ply + 1, 0.0);
        }
    }
}
