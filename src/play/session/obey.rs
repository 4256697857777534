//! The one system that changes the game on the table.

use std::time::Duration;

use bevy::prelude::*;
use rand::RngExt;
use tabuleiro_referee::Refusal;
use tabuleiro_rules::Step;

use super::Submitted;
use super::{
    Change, Happened, Move, Order, Orders, Purpose, Refused, Session, ThinkingTime, fresh_id,
};
use crate::base::{Chance, Phase, Screen};
use crate::ui::Focus;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Orders>();
    app.add_message::<Happened>()
        .add_message::<Refused>()
        .add_message::<Submitted>();
    // Bevy would wait for the next frame, and leave this one with a session of another purpose.
    let enter_states = |world: &mut World| world.run_schedule(StateTransition);
    let apply = (apply_orders, enter_states).chain();
    let apply = apply.run_if(|orders: Res<Orders>| !orders.is_empty());
    app.add_systems(Update, apply.in_set(Phase::Apply));
}

fn apply_orders(
    (mut orders, mut session, mut chance): (ResMut<Orders>, ResMut<Session>, ResMut<Chance>),
    (now, present): (Res<ThinkingTime>, Res<State<Purpose>>),
    (mut next, mut screen): (ResMut<NextState<Purpose>>, ResMut<NextState<Screen>>),
    (mut happened, mut refusals): (MessageWriter<Happened>, MessageWriter<Refused>),
    (mut focus, mut submitted): (ResMut<Focus>, MessageWriter<Submitted>),
) {
    let mut purpose = **present;
    for mut order in orders.0.drain(..) {
        match &mut order {
            Order::Start(new, wanted) => {
                purpose = *wanted;
                next.set(purpose);
                screen.set(Screen::Table);
                focus.close_all();
                // A game that is only shown has no seed of its own.
                if purpose != Purpose::Play {
                    new.referee.set_seed(chance.random());
                }
            }
            Order::Change(id, Change::Abandon) if *id == session.id => {
                purpose = Purpose::Backdrop;
                next.set(purpose);
            }
            _ => {}
        }
        let revision = session.revision;
        let own = match order {
            Order::Play(Move::Seat(_, action), _) => Some(action),
            _ => None,
        };
        match session.obey(order, purpose, now.0) {
            Ok(Some(result)) => {
                session.revision = revision + u64::from(!matches!(result, Happened::Amended));
                happened.write(result);
                submitted.write_batch(own.map(|it| Submitted(it, session.game().ply())));
            }
            Ok(None) => {}
            Err(refused) => _ = refusals.write(refused),
        }
        if purpose.is_free_play() && session.needs_secret() && !session.is_afar() {
            session.referee.give_secret(chance.random());
        }
    }
}

impl Session {
    /// What came of an order, unless it was too late or had nothing to do.
    fn obey(
        &mut self,
        order: Order,
        purpose: Purpose,
        now: Duration,
    ) -> Result<Option<Happened>, Refused> {
        Ok(match order {
            Order::Play(what, revision) if revision == self.revision => {
                return self.play(what, purpose, now);
            }
            Order::Tick => Some(
                self.referee
                    .tick(now)
                    .map_or(Happened::Amended, Happened::Played),
            ),
            Order::Undo => self.undo_target().map(|ply| {
                self.undos = self.undos.saturating_add(1);
                self.jump(ply, false, now)
            }),
            Order::Redo => self.redo_target().map(|ply| self.jump(ply, false, now)),
            Order::Browse(ply) => Some(self.jump(ply, ply < self.game().line().len(), now)),
            Order::Follow { line, ply } => {
                let present = self.game().line().iter().map(Step::action);
                let shared = present.zip(&line).take_while(|(a, b)| a == b).count();
                self.referee.look_at(shared, now);
                let _ = (line[shared..].iter())
                    .try_for_each(|&it| self.referee.enter(it, now).map(drop));
                return self.obey(Order::Browse(ply), purpose, now);
            }
            Order::Line(line) => {
                let present = self.game().line().iter().map(Step::action);
                let shared = present.zip(&line).take_while(|(a, b)| a == b).count();
                self.referee.take_back(shared, now);
                _ = (line[shared..].iter())
                    .try_for_each(|&it| self.referee.enter(it, now).map(drop));
                Some(self.jump(line.len(), false, now))
            }
            Order::Resume => {
                self.count_retraction();
                Some(self.jump(self.game().ply(), false, now))
            }
            Order::Start(session, _) => {
                *self = *session;
                self.referee.resume(now);
                self.jump(self.game().ply(), self.browsing, now);
                Some(Happened::Started)
            }
            Order::Change(id, change) if id == self.id => {
                self.change(change);
                Some(Happened::Amended)
            }
            Order::Play(..) | Order::Change(..) => None,
        })
    }

    fn play(
        &mut self,
        what: Move,
        purpose: Purpose,
        now: Duration,
    ) -> Result<Option<Happened>, Refused> {
        let (tried, answer) = match what {
            Move::Seat(..) if !self.takes_moves() => return Ok(None),

            Move::Seat(seat, it) => (Some(it), self.referee.submit(seat, it, now).map(Some)),
            Move::Script(it) => (
                Some(it),
                self.referee.enter(it, now).map(Some).map_err(Refusal::from),
            ),
            Move::Referee => (None, Ok(self.referee.proceed(now))),
        };
        match answer {
            Ok(Some(events)) => {
                self.count_retraction();
                // Following a recorded line must not wake the dice.
                self.browsing = purpose == Purpose::Analysis && self.redo_target().is_some();
                Ok(Some(Happened::Played(events)))
            }
            Err(Refusal::Illegal(illegal)) => Err(Refused { tried, illegal }),
            // The table offers nothing else that a seat may not do, and a late move meets a tick.
            Ok(None) | Err(_) => Ok(None),
        }
    }

    fn change(&mut self, change: Change) {
        match change {
            Change::CountHint => self.hints = self.hints.saturating_add(1),
            Change::Players(players) => self.players = players,
            Change::Notes(notes) => self.notes.merge(notes),
            Change::RollBy(source) => self.referee.roll_by(source),
            Change::AddPhrase(phrase) => self.referee.add_phrase(phrase),
            Change::Sign(record) => self.referee.sign(&record),
            Change::Fork => self.id = fresh_id(),
            Change::Abandon => {}
        }
    }

    fn jump(&mut self, ply: usize, browsing: bool, now: Duration) -> Happened {
        self.browsing = browsing;
        match browsing {
            true => self.referee.look_at(ply, now),
            false => self.referee.play_from(ply, now),
        }
        Happened::Jumped
    }

    /// Playing on from an earlier move is an undo by another road.
    fn count_retraction(&mut self) {
        let retracted = std::mem::take(&mut self.browsing);
        self.undos = self.undos.saturating_add(retracted.into());
    }
}
