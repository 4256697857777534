//! What can be asked of the game on the table, and what it answers.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tabuleiro_referee::{Kind, Source, seat_on_turn};
use tabuleiro_rules::{Action, Event, Game, Illegal, Record, Seat};

use super::notes::Notes;
use super::{Note, Player, Purpose, Session};

/// A change to the session.
pub(crate) enum Order {
    /// Plays at the cursor, unless the session has moved on from this revision.
    Play(Move, u64),
    /// Tells the referee the time, which may end the game.
    Tick,
    /// Goes back to a person's last decision.
    Undo,
    /// Goes forward to a person's next decision.
    Redo,
    /// Steps to a ply of the current line, to look at it.
    Browse(usize),
    /// Makes a line that was played before the current one again, and steps to a ply of it.
    Follow { line: Vec<Action>, ply: usize },
    /// Makes this the whole game, as a server has it.
    Line(Vec<Action>),
    /// Lets play go on from the cursor.
    Resume,
    /// Puts another game on the table, and shows it.
    Start(Box<Session>, Purpose),
    /// Changes anything but the moves, unless the game with this id has left the table.
    Change(u64, Change),
}

impl Order {
    /// Leaves a game at a ply for another line, and shows the first move of that.
    pub(crate) fn branch(game: &Game, ply: usize, rest: impl IntoIterator<Item = Action>) -> Order {
        let line = game
            .line()
            .iter()
            .take(ply)
            .map(|it| *it.action())
            .chain(rest)
            .collect();
        Order::Follow { line, ply: ply + 1 }
    }
}

/// Who plays what.
pub(crate) enum Move {
    Seat(Seat, Action),
    /// The roll or the pass that the referee has to make.
    Referee,
    /// A step of a record or of a lesson, which only the rules may refuse.
    Script(Action),
}

pub(crate) enum Change {
    CountHint,
    Players(Vec<Player>),
    Notes(Notes),
    RollBy(Source),
    AddPhrase(String),
    /// Takes over a record's names and the proof of its dice.
    Sign(Box<Record>),
    /// Goes on in a file of its own.
    Fork,
    /// Stays on the table only as a backdrop.
    Abandon,
}

/// The orders that wait for the next `Phase::Apply`.
#[derive(Resource, Default)]
pub(crate) struct Orders(pub(super) Vec<Order>);

impl Orders {
    pub(crate) fn give(&mut self, order: Order) {
        self.0.push(order);
    }

    /// Submits an action for the seat whose it is, in the position that the session shows now.
    pub(crate) fn play(&mut self, session: &Session, action: impl Into<Action>) {
        let action = action.into();
        let seat = match Kind::of(&action) {
            Kind::Resignation(side) => side.seat(),
            _ => seat_on_turn(session.position()),
        };
        self.make(session, Move::Seat(seat, action));
    }

    pub(crate) fn make(&mut self, session: &Session, what: Move) {
        self.give(Order::Play(what, session.revision));
    }

    /// Puts a game on the table, to be played.
    pub(crate) fn start(&mut self, session: Session) {
        self.show(session, Purpose::Play);
    }

    /// Puts a game on the table for any purpose, and gives its id.
    pub(crate) fn show(&mut self, session: Session, purpose: Purpose) -> u64 {
        let id = session.id;
        self.give(Order::Start(Box::new(session), purpose));
        id
    }

    pub(crate) fn change(&mut self, session: &Session, change: Change) {
        self.give(Order::Change(session.id, change));
    }

    /// Keeps a note with a game.
    pub(crate) fn note(&mut self, session: &Session, note: impl Note) {
        self.change(session, Change::Notes(session.notes.change_for(note)));
    }

    /// The same, unless the game has just that note already.
    pub(crate) fn keep<T: Note + PartialEq>(&mut self, session: &Session, note: T) {
        if session.notes.get() != Some(&note) {
            self.note(session, note);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// What came of an order.
#[derive(Message, Clone, Debug)]
pub(crate) enum Happened {
    /// An action was played, with these results.
    Played(Vec<Event>),

    /// The cursor moved without a new action.
    Jumped,
    /// Another game is on the table.
    Started,
    /// Something other than the position changed.
    Amended,
}

/// A seat at this device has played an action, which led to this ply.
#[derive(Message)]
pub(crate) struct Submitted(pub Action, pub usize);

/// An action, or a step of one, broke a rule. Nothing changed.
#[derive(Message, Clone, Debug)]
pub(crate) struct Refused {
    pub tried: Option<Action>,
    pub illegal: Illegal,
}

/// Tells a system when another game has come on the table.
#[derive(SystemParam)]
pub(crate) struct Starts<'w, 's> {
    happened: MessageReader<'w, 's, Happened>,
}

impl Starts<'_, '_> {
    /// Whether one has since the last call.
    pub(crate) fn any(&mut self) -> bool {
        any_of(&mut self.happened, |what| matches!(what, Happened::Started))
    }
}

/// The same, as a run condition.
pub(crate) fn starts(mut starts: Starts) -> bool {
    starts.any()
}

/// Tells a system when an action has been played.
#[derive(SystemParam)]
pub(crate) struct Plays<'w, 's> {
    happened: MessageReader<'w, 's, Happened>,
}

impl Plays<'_, '_> {
    /// Whether one has since the last call.
    pub(crate) fn any(&mut self) -> bool {
        any_of(&mut self.happened, |what| {
            matches!(what, Happened::Played(_))
        })
    }
}

/// Reads every message, so that none counts twice.
fn any_of(happened: &mut MessageReader<Happened>, is_it: fn(&Happened) -> bool) -> bool {
    happened.read().filter(|what| is_it(what)).count() > 0
}
