//! A game on the table to be looked through. It is never saved, and the unfinished game waits.

mod about;
mod bar;
mod main_line;
mod replay;

use bevy::prelude::*;
use tabuleiro_referee::Kind;
use tabuleiro_rules::{Action, Game, Record, Step};

use crate::base::{Phase, Words};
use crate::play::{Order, Orders, Purpose, Session, named_record};
use crate::ui::Page;

pub(crate) use main_line::MainLine;
pub(crate) use replay::Replay;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<View>().init_resource::<Origin>();
    app.add_systems(Update, view.in_set(Phase::Decide));
    app.add_plugins((
        about::plugin,
        bar::plugin,
        main_line::plugin,
        replay::plugin,
    ));
}

/// Puts a game on the table for viewing.
#[derive(Message)]
pub(crate) struct View {
    record: Record,
    list: Option<Page>,
    stored: Option<Session>,
    /// Whether it plays by itself from its start.
    replays: bool,
}

impl View {
    /// A game from elsewhere, at its cursor.
    pub(crate) fn of(record: Record) -> View {
        View {
            record,
            list: None,
            stored: None,
            replays: false,
        }
    }

    /// A game that was played here, at its cursor.
    pub(crate) fn paused(session: Session, words: &Words) -> View {
        let view = View::of(named_record(&session, words));
        View {
            stored: Some(session),
            ..view
        }
    }

    /// With a way back to the page that lists it.
    pub(crate) fn listed_on(self, page: Page) -> View {
        View {
            list: Some(page),
            ..self
        }
    }

    /// The same, replayed from its start.
    pub(crate) fn replayed(session: Session, words: &Words) -> View {
        View {
            replays: true,
            ..View::paused(session, words)
        }
    }
}

/// Where the game that was last put up for viewing came from.
#[derive(Resource, Default)]
pub(crate) struct Origin {
    /// The id of the session that shows it.
    id: u64,
    list: Option<Page>,
    stored: Option<Session>,
}

impl Origin {
    fn list(&self, session: &Session) -> Option<Page> {
        self.list.filter(|_| self.id == session.id)
    }

    /// The game that a session shows, as it is stored, if it was played here.
    pub(crate) fn stored(&self, session: &Session) -> Option<&Session> {
        self.stored.as_ref().filter(|_| self.id == session.id)
    }

    /// The stored game, if it is unfinished and the board shows where it stopped.
    pub(crate) fn resumable(&self, session: &Session) -> Option<&Session> {
        let stored = self.stored(session).filter(|it| !it.is_finished())?;
        let (game, line) = (session.game(), stored.game().line());
        let (old, new) = game.line()[..game.ply()].split_at_checked(line.len())?;
        let is_same = old
            .iter()
            .map(Step::action)
            .eq(line.iter().map(Step::action));
        (is_same && new.iter().all(|it| Kind::of(it.action()).is_routine())).then_some(stored)
    }
}

/// The moves that were tried at the cursor, other than the one that the current line goes on with.
fn side_lines(game: &Game) -> impl Iterator<Item = &Action> {
    game.continuations().skip(1)
}

fn view(
    mut views: ResMut<Messages<View>>,
    mut origin: ResMut<Origin>,
    mut replay: ResMut<Replay>,
    mut orders: ResMut<Orders>,
) {
    let Some(View {
        record,
        list,
        stored,
        replays,
    }) = views.drain().last()
    else {
        return;
    };
    let mut session = Session::from_record(record, Vec::new());
    session.notes.set(main_line::Played::of(session.game()));
    session.viewpoint = stored.as_ref().and_then(Session::own_side);
    let (ply, length) = (session.game().ply(), session.game().line().len());
    let id = orders.show(session, Purpose::Analysis);
    if replays {
        replay.restart(id, &mut orders);
    } else if ply < length {
        // Or the dice and the passes would play on over the rest of the line.
        orders.give(Order::Browse(ply));
    }
    *origin = Origin { id, list, stored };
}
