//! The one system that changes the game on the table.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tabuleiro_rules::{Action, Event, Illegal};

use super::{Purpose, Session};
use crate::schedule::Screen;

/// A change to the session.
pub enum Order {
    /// Plays an action at the cursor, unless the session has moved on from that revision.
    Play { action: Action, revision: u64 },
    /// Goes back to a person's last decision.
    Undo,
    /// Goes forward to a person's next decision.
    Redo,
    /// Steps to a ply of the current line, to look at it.
    Browse(usize),
    /// Makes a line that was played before the current one again, and steps to a ply of it.
    Follow { line: Vec<Action>, ply: usize },
    /// Lets play go on from the cursor.
    Resume,
    /// Puts another game on the table, and shows it.
    Start(Box<Session>),
    /// Changes anything but the moves: notes, players, dice.
    Amend(Box<dyn FnOnce(&mut Session) + Send + Sync>),
}

/// The orders that wait for the next [`crate::schedule::Phase::Apply`].
#[derive(Resource, Default)]
pub struct Orders(Vec<Order>);

impl Orders {
    pub fn give(&mut self, order: Order) {
        self.0.push(order);
    }

    /// Plays an action in the position that the session shows now.
    pub fn play(&mut self, session: &Session, action: impl Into<Action>) {
        self.give(Order::Play {
            action: action.into(),
            revision: session.revision,
        });
    }

    pub fn start(&mut self, session: Session) {
        self.give(Order::Start(Box::new(session)));
    }

    pub fn amend(&mut self, change: impl FnOnce(&mut Session) + Send + Sync + 'static) {
        self.give(Order::Amend(Box::new(change)));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// What came of an order.
#[derive(Message, Clone, Debug)]
pub enum Happened {
    /// An action was played, with these results.
    Played(Vec<Event>),
    /// An action broke a rule, and nothing changed.
    Refused(Illegal),
    /// The cursor moved without a new action.
    Jumped,
    /// Another game is on the table.
    Started,
    /// Something other than the position changed.
    Amended,
}

/// Tells a system when another game has come on the table.
#[derive(SystemParam)]
pub struct Starts<'w, 's> {
    happened: MessageReader<'w, 's, Happened>,
}

impl Starts<'_, '_> {
    /// Whether one has since the last call.
    pub fn any(&mut self) -> bool {
        any_of(&mut self.happened, |what| matches!(what, Happened::Started))
    }
}

/// Tells a system when an action has been played.
#[derive(SystemParam)]
pub struct Plays<'w, 's> {
    happened: MessageReader<'w, 's, Happened>,
}

impl Plays<'_, '_> {
    /// Whether one has since the last call.
    pub fn any(&mut self) -> bool {
        any_of(&mut self.happened, |what| {
            matches!(what, Happened::Played(_))
        })
    }
}

/// Reads every message, so that none counts twice.
fn any_of(happened: &mut MessageReader<Happened>, is_it: fn(&Happened) -> bool) -> bool {
    happened.read().filter(|what| is_it(what)).count() > 0
}

pub(super) fn apply_orders(
    mut orders: ResMut<Orders>,
    mut session: ResMut<Session>,
    mut happened: MessageWriter<Happened>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for order in orders.0.drain(..) {
        let revision = session.revision;
        let Some(result) = session.obey(order) else {
            continue;
        };
        let moved = !matches!(result, Happened::Refused(_) | Happened::Amended);
        session.revision = revision + u64::from(moved);
        if matches!(result, Happened::Started) && session.purpose != Purpose::Backdrop {
            screen.set(Screen::Table);
        }
        happened.write(result);
    }
}

impl Session {
    fn obey(&mut self, order: Order) -> Option<Happened> {
        Some(match order {
            Order::Play { revision, .. } if revision != self.revision => return None,
            Order::Play { action, .. } => self.play(action),
            Order::Undo => {
                let ply = self.undo_target()?;
                self.undos = self.undos.saturating_add(1);
                self.jump(ply, false)
            }
            Order::Redo => self.jump(self.redo_target()?, false),
            Order::Browse(ply) => self.jump(ply, ply < self.game().line().len()),
            Order::Follow { line, ply } => {
                let game = &mut self.record.game;
                game.go_to(0);
                let _ = line.into_iter().try_for_each(|it| game.play(it).map(drop));
                return self.obey(Order::Browse(ply));
            }
            Order::Resume => {
                self.count_retraction();
                self.jump(self.game().ply(), false)
            }
            Order::Start(session) => {
                *self = *session;
                Happened::Started
            }
            Order::Amend(change) => {
                change(self);
                Happened::Amended
            }
        })
    }

    fn play(&mut self, action: Action) -> Happened {
        match self.record.game.play(action) {
            Ok(events) => {
                self.count_retraction();
                // Following a recorded line must not wake the dice.
                self.browsing = self.purpose == Purpose::Analysis
                    && self.game().ply() < self.game().line().len();
                Happened::Played(events)
            }
            Err(illegal) => {
                self.refused = Some(action);
                Happened::Refused(illegal)
            }
        }
    }

    fn jump(&mut self, ply: usize, browsing: bool) -> Happened {
        self.record.game.go_to(ply);
        self.browsing = browsing;
        Happened::Jumped
    }

    /// Playing on from an earlier move is an undo by another road.
    fn count_retraction(&mut self) {
        self.undos = self
            .undos
            .saturating_add(std::mem::take(&mut self.browsing).into());
    }
}
