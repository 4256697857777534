//! A game on the table to be looked through. It is never saved, and the unfinished game waits.

mod about;
mod bar;
mod replay;

use bevy::prelude::*;
use tabuleiro_rules::{Action, Actor, Game, Record, Step, backgammon, disc};

use super::{LIBRARY, named_record};
use crate::schedule::Phase;
use crate::session::{Order, Orders, Purpose, Session};
use crate::text::Words;
use crate::ui::Page;
use replay::Replay;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<View>().init_resource::<Origin>();
    app.add_systems(Update, view.in_set(Phase::Decide));
    app.add_plugins((about::plugin, bar::plugin, replay::plugin));
}

/// Puts a game on the table for viewing.
#[derive(Message)]
pub struct View {
    record: Record,
    list: Option<Page>,
    stored: Option<Session>,
    /// Whether it plays by itself from its start.
    replays: bool,
}

impl View {
    /// A game from elsewhere, at its cursor.
    pub fn of(record: Record) -> View {
        View {
            record,
            list: None,
            stored: None,
            replays: false,
        }
    }

    /// A game that was played here, at its cursor.
    pub fn paused(session: Session, words: &Words) -> View {
        let view = View::of(named_record(&session, words));
        View {
            stored: Some(session),
            ..view
        }
    }

    /// With a way back to the page that lists it.
    pub fn listed_on(self, page: Page) -> View {
        View {
            list: Some(page),
            ..self
        }
    }

    /// One of the library's games, which is replayed from its start.
    pub(super) fn stored(session: Session, words: &Words) -> View {
        View {
            replays: true,
            ..View::paused(session, words).listed_on(LIBRARY)
        }
    }
}

/// Where the game that was last put up for viewing came from.
#[derive(Resource, Default)]
pub struct Origin {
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
    pub fn stored(&self, session: &Session) -> Option<&Session> {
        self.stored.as_ref().filter(|_| self.id == session.id)
    }

    /// The stored game, if it is unfinished and the board shows where it stopped.
    fn resumable(&self, session: &Session) -> Option<&Session> {
        let stored = self.stored(session).filter(|it| !it.is_finished())?;
        let (game, line) = (session.game(), stored.game().line());
        let (old, new) = game.line()[..game.ply()].split_at_checked(line.len())?;
        let is_same = old
            .iter()
            .map(Step::action)
            .eq(line.iter().map(Step::action));
        (is_same && new.iter().all(is_automatic)).then_some(stored)
    }
}

/// Whether the table takes this step by itself.
fn is_automatic(step: &Step) -> bool {
    use backgammon::Action::{NextGame, Roll};
    let forced: [Action; 4] = [
        disc::Action::Pass.into(),
        backgammon::Action::pass().into(),
        Roll.into(),
        NextGame.into(),
    ];
    step.actor() == Actor::Chance || forced.contains(step.action())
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
    let mut session = Session::from_record(record, Vec::new()).with_purpose(Purpose::Analysis);
    session.viewpoint = stored.as_ref().and_then(Session::own_side);
    let (id, ply, length) = (
        session.id,
        session.game().ply(),
        session.game().line().len(),
    );
    orders.start(session);
    if replays {
        replay.restart(id, &mut orders);
    } else if ply < length {
        // Or the dice and the passes would play on over the rest of the line.
        orders.give(Order::Browse(ply));
    }
    *origin = Origin { id, list, stored };
}

fn is_viewing(session: &Session) -> bool {
    session.purpose == Purpose::Analysis
}
