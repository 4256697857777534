//! A game on the table to be looked through. It is never saved, and the unfinished game waits.

mod about;
mod bar;
mod main_line;
mod replay;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_referee::Kind;
use tabuleiro_rules::{Action, Game, Record, Side, Step};

use crate::base::{Phase, Vault, Words};
use crate::play::{Note, Order, Orders, Purpose, Session, named_record, starts};
use crate::ui::Page;

pub(crate) use main_line::MainLine;
pub(crate) use replay::Replay;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<View>().init_resource::<Origin>();
    app.add_systems(Update, view.in_set(Phase::Decide));
    app.add_systems(
        Update,
        take_up
            .run_if(starts)
            .after(Phase::Apply)
            .before(Phase::Follow),
    );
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
    /// Whether it opens with the values of its moves.
    valued: bool,
    viewpoint: Option<Side>,
}

impl View {
    /// A game from elsewhere, at its cursor.
    pub(crate) fn of(record: Record) -> View {
        View {
            record,
            list: None,
            stored: None,
            replays: false,
            valued: false,
            viewpoint: None,
        }
    }

    /// A position on the analysis board.
    pub(crate) fn valued(record: impl Into<Record>) -> View {
        View {
            valued: true,
            ..View::of(record.into())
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

    /// With a side at the bottom.
    pub(crate) fn seen_by(self, side: Side) -> View {
        View {
            viewpoint: Some(side),
            ..self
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

/// What the coach is showing, as the session notes it.
#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Showing {
    pub review: bool,
    pub values: bool,
}

impl Note for Showing {
    const NAME: &'static str = "coach";
}

/// The id of the stored game that a session shows.
#[derive(Serialize, Deserialize)]
struct StoredAs(Option<u64>);

impl Note for StoredAs {
    const NAME: &'static str = "stored-as";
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

    /// Tells it that the game on the table has now been stored.
    pub(crate) fn store(&mut self, session: &Session, stored: Session, orders: &mut Orders) {
        orders.note(session, StoredAs(Some(stored.id)));
        *self = Origin {
            id: session.id,
            list: self.list(session),
            stored: Some(stored),
        };
    }

    /// The stored game, if it is unfinished and the board shows where it stopped.
    pub(crate) fn resumable(&self, session: &Session) -> Option<&Session> {
        let stored = self.stored(session).filter(|it| it.can_be_continued())?;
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
        valued,
        viewpoint,
    }) = views.drain().last()
    else {
        return;
    };
    let mut session = Session::from_record(record, Vec::new());
    session.notes.set(main_line::Played::of(session.game()));
    session.notes.set(Showing {
        review: false,
        values: valued,
    });
    session.notes.set(StoredAs(stored.as_ref().map(|it| it.id)));
    session.viewpoint = viewpoint.or(stored.as_ref().and_then(Session::my_side));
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

/// After a restart, finds the stored game again.
fn take_up(session: Res<Session>, vault: Res<Vault>, mut origin: ResMut<Origin>) {
    if let Some(&StoredAs(Some(id))) = session.notes.get().filter(|_| origin.id != session.id) {
        let stored = vault
            .reader()
            .read(&Session::key(id))
            .map(|mut it: Session| {
                it.id = id;
                it
            });
        *origin = Origin {
            id: session.id,
            list: None,
            stored,
        };
    }
}
