//! What there is to show on the board: a position with its map's ring, or an editor's sketch.

use bevy::prelude::*;
use tabuleiro_rules::disc::{Cell, Map, Mark, Piece, Variant};
use tabuleiro_rules::{Game, Setup, Side};

use super::geometry::place_of;
use crate::play::{Marks, Session, Sketch};

/// Anything that can stand on a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Thing {
    Piece(Piece),
    Wall,
    Bonus,
    Joker,
}

impl Thing {
    /// Whether turning this over can make it the other.
    pub(crate) fn is_same_body(self, other: Thing) -> bool {
        let body = |thing| match thing {
            Thing::Piece(Piece::Disc(_)) => Thing::Piece(Piece::Grey),
            Thing::Piece(Piece::Coloured { colour, .. }) => Thing::Piece(Piece::Coloured {
                colour,
                face: Side::First,
            }),
            _ => thing,
        };
        body(self) == body(other)
    }
}

/// What the table is to show.
pub(crate) fn wanted(session: &Session, marks: &Marks) -> Vec<(IVec2, Thing)> {
    match &marks.sketch {
        Some(Sketch::Map(draft)) => marked(|col, row| draft.mark(col, row)).collect(),
        _ => things(session.game()),
    }
}

/// What stands on each place at a game's cursor.
pub(crate) fn things(game: &Game) -> Vec<(IVec2, Thing)> {
    let Some(position) = game.position().as_disc() else {
        return Vec::new();
    };
    let standing = |square| {
        let thing = match position.cell(square) {
            Cell::Empty => return None,
            Cell::Wall => Thing::Wall,
            Cell::Bonus => Thing::Bonus,
            Cell::Piece(piece) => Thing::Piece(piece),
        };
        Some((place_of(square), thing))
    };
    let on_squares = position.squares().filter_map(standing);
    on_squares.chain(jokers(game.setup())).collect()
}

/// Whether a game is shown inside its map's ring. Yin-Yang has no use for one without jokers.
pub(crate) fn has_ring(setup: &Setup) -> bool {
    let ringed = |variant: Variant| variant.takes_map() && variant != Variant::YinYang;
    setup.as_disc().is_some_and(|setup| ringed(setup.variant())) || jokers(setup).next().is_some()
}

fn jokers(setup: &Setup) -> impl Iterator<Item = (IVec2, Thing)> {
    let map = setup.as_disc().and_then(|setup| setup.map());
    map.into_iter()
        .flat_map(|map| marked(|col, row| map.mark(col, row)))
        .filter(|&(_, thing)| thing == Thing::Joker)
}

fn marked(mark: impl Fn(u8, u8) -> Mark) -> impl Iterator<Item = (IVec2, Thing)> {
    let places = (0..Map::SIZE).flat_map(|row| (0..Map::SIZE).map(move |col| (col, row)));
    places.filter_map(move |(col, row)| {
        let thing = match mark(col, row) {
            Mark::Empty => return None,
            Mark::Black => Thing::Piece(Piece::Disc(Side::First)),
            Mark::White => Thing::Piece(Piece::Disc(Side::Second)),
            Mark::Wall => Thing::Wall,
            Mark::Bonus => Thing::Bonus,
            Mark::Wild if Map::is_ring(col, row) => Thing::Joker,
            Mark::Wild => Thing::Piece(Piece::Wild),
        };
        Some((IVec2::new(col.into(), row.into()) - 1, thing))
    })
}
