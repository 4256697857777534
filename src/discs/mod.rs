//! The table for Reversi and its family.

mod board;
mod cursor;
mod geometry;
mod hud;
mod looks;
mod markers;
mod pieces;
mod referee;
mod trays;

use bevy::prelude::*;

#[cfg(test)]
pub use {
    cursor::Cursor,
    geometry::Geometry,
    markers::{Mark, Marker},
    pieces::OnBoard,
};

use crate::schedule::Phase;
use crate::session::Session;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<looks::Looks>();
    app.configure_sets(
        Update,
        (Scene::Board, Scene::Pieces, Scene::Markers)
            .chain()
            .in_set(Phase::React),
    );
    app.add_plugins((
        board::plugin,
        cursor::plugin,
        hud::plugin,
        markers::plugin,
        pieces::plugin,
        referee::plugin,
        trays::plugin,
    ));
}

/// The order in which the scene follows the session.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Scene {
    Board,
    Pieces,
    Markers,
}

/// Marks what goes when the board does: for another size of board, or for another family of games.
#[derive(Component, Default)]
struct Furniture;

fn is_on_table(session: Res<Session>) -> bool {
    session.position().as_disc().is_some()
}
