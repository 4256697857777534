//! The backgammon table.

mod commentary;
mod entry;
mod geometry;
mod hands;
mod options;
mod pages;
mod panel;
mod picking;
mod reasons;
mod referee;
mod rolls;
mod scene;

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{Board, Cube, Event, Position};

pub use entry::Entry;
pub use geometry::Case;
pub use hands::RefusedStep;
pub use picking::Picked;
pub use reasons::{id_reason, reason};
pub use rolls::DiceNote;
#[cfg(test)]
pub use {
    options::Options,
    scene::{Checker, Die, DoublingCube, Mark, Marker},
};

use crate::session::{Happened, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exhibit>();
    app.add_plugins((
        options::plugin,
        entry::plugin,
        hands::plugin,
        picking::plugin,
        rolls::plugin,
        referee::plugin,
        commentary::plugin,
        scene::plugin,
        panel::plugin,
        pages::plugin,
    ));
}

/// What a lesson or an editor shows on the case. It has no effect on a game in play.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Exhibit {
    /// Checkers to show instead of the position's.
    pub board: Option<Board>,
    /// A cube to show instead of the position's.
    pub cube: Option<Cube>,
    /// The side that sits nearest.
    pub near: Option<Side>,
    /// Places to light up, each in a side's own numbering.
    pub highlights: Vec<(Side, u8)>,
}

impl Exhibit {
    fn during(&self, session: &Session) -> Option<&Exhibit> {
        (session.purpose != crate::session::Purpose::Play).then_some(self)
    }
}

fn position(session: &Session) -> Option<&Position> {
    session.position().as_backgammon()
}

fn is_on_table(session: Res<Session>) -> bool {
    position(&session).is_some()
}

/// Backgammon's own among some events.
fn events(all: &[tabuleiro_rules::Event]) -> impl Iterator<Item = Event> {
    all.iter()
        .filter_map(|event| event.as_backgammon())
        .copied()
}

/// What an order brought about, if it played an action.
fn played(happened: &Happened) -> impl Iterator<Item = Event> {
    events(match happened {
        Happened::Played(all) => all,
        _ => &[],
    })
}
