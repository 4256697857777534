//! The table for Reversi and its family.
//!
//! Nothing here names a variant: the table shows whatever the position holds, and offers whatever
//! its rules allow.

mod board;
mod cards;
mod chooser;
mod cursor;
mod die;
mod faces;
mod geometry;
mod held;
mod hud;
mod looks;
mod markers;
mod marks;
mod names;
mod opening;
mod pieces;
mod piles;
mod referee;
mod resign;
mod shown;
mod trays;

use bevy::prelude::*;

pub use cursor::Picked;
pub use faces::{paint_piece, paint_thing};
pub use geometry::{Geometry, place_of};
pub use held::Held;
pub use markers::{Highlights, around_kings};
pub use marks::Highlight;
pub use names::{action_name, piece_name, side_name};
pub use referee::reason;
pub use shown::{Sketch, Thing, has_ring, things};
#[cfg(test)]
pub use {
    cursor::Cursor,
    die::ColourDie,
    markers::Marker,
    marks::Mark,
    opening::{opening_of, opening_phrase},
    pieces::OnBoard,
    piles::Pile,
    trays::InTray,
};

use tabuleiro_rules::disc::Position;

use crate::schedule::Phase;
use crate::session::{Purpose, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<looks::Looks>()
        .init_resource::<Sketch>();
    app.configure_sets(
        Update,
        (Scene::Board, Scene::Trays, Scene::Pieces, Scene::Markers)
            .chain()
            .in_set(Phase::React),
    );
    app.add_plugins((
        board::plugin,
        cards::plugin,
        chooser::plugin,
        cursor::plugin,
        die::plugin,
        held::plugin,
        hud::plugin,
        markers::plugin,
        opening::plugin,
        pieces::plugin,
        referee::plugin,
        resign::plugin,
        trays::plugin,
    ));
}

/// The order in which the scene follows the session.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Scene {
    Board,
    Trays,
    Pieces,
    Markers,
}

/// Marks what goes when the board does: for another kind of board, or for another family of games.
#[derive(Component, Default)]
struct Furniture;

/// The position, if a disc game is on the table to be played rather than edited.
fn in_play(session: &Session) -> Option<&Position> {
    let position = session.position().as_disc();
    position.filter(|_| session.purpose != Purpose::Editor)
}
