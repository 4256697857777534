//! The table for Reversi and its family.
//!
//! Nothing here names a variant: the table shows whatever the position holds, and offers whatever
//! its rules allow.

mod automatic;
mod board;
mod cards;
mod carvings;
mod chooser;
pub(crate) mod cursor;
mod diagram;
pub(crate) mod die;
mod faces;
mod family;
pub(crate) mod finale;
pub(crate) mod geometry;
mod grid;
pub(crate) mod held;
mod hud;
mod looks;
pub(crate) mod markers;
pub(crate) mod marks;
pub(crate) mod names;
pub(crate) mod opening;
mod options;

pub(crate) mod pieces;
pub(crate) mod piles;

mod resign;
pub(crate) mod shown;
mod tags;
pub(crate) mod tally;
pub(crate) mod trays;

use bevy::prelude::*;
use tabuleiro_rules::disc::Position;

use crate::base::Phase;
use crate::play::{Purpose, Session};

pub(crate) use cursor::Picked;
pub(crate) use diagram::Squares;
pub(crate) use faces::paint_piece;
pub(crate) use opening::opening_phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<looks::Looks>();
    app.configure_sets(
        Update,
        (Scene::Board, Scene::Trays, Scene::Pieces, Scene::Markers)
            .chain()
            .in_set(Phase::React),
    );
    app.add_plugins((
        options::plugin,
        automatic::plugin,
        grid::plugin,
        tags::plugin,
    ));
    app.add_plugins((
        board::plugin,
        cards::plugin,
        chooser::plugin,
        cursor::plugin,
        die::plugin,
        finale::plugin,
        held::plugin,
        hud::plugin,
        markers::plugin,
        opening::plugin,
        pieces::plugin,
        resign::plugin,
        tally::plugin,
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

/// The run condition for a disc game that is on the table to be played, and not edited.
fn is_played(session: Res<Session>, purpose: Res<State<Purpose>>) -> bool {
    in_play(&session, **purpose).is_some()
}

fn in_play(session: &Session, purpose: Purpose) -> Option<&Position> {
    (session.position().as_disc()).filter(|_| purpose != Purpose::Editor)
}
