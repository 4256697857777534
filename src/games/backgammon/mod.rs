//! The backgammon table.

mod automatic;
mod commentary;
mod diagram;
pub(crate) mod entry;
mod family;
mod geometry;
mod grid;
mod hands;
pub(crate) mod options;
mod pages;
mod panel;
mod picking;
mod prospects;

pub(crate) mod scene;
mod tags;

use bevy::prelude::*;
use tabuleiro_rules::backgammon::{Event, Position};

use crate::play::{Happened, Session};

pub(crate) use diagram::Points;
pub(crate) use geometry::Case;
pub(crate) use pages::DICE;
pub(crate) use picking::Picked;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        options::plugin,
        entry::plugin,
        grid::plugin,
        hands::plugin,
        picking::plugin,
        automatic::plugin,
        tags::plugin,
        commentary::plugin,
        scene::plugin,
        panel::plugin,
        pages::plugin,
    ));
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
