//! The board in words, for screen readers.

use bevy::prelude::*;
use tabuleiro_rules::disc::{Cell, Mark, Piece, Placed, Position, Square};

use super::cursor::Cursor;
use super::geometry::Geometry;
use super::held::Held;
use super::names::{piece_name, seat_name, side_name};
use crate::base::{Phase, Phrase, Words, phrase};
use crate::games::places::describe;
use crate::play::{Marks, Session, Sketch, Spot};
use crate::ui::reader::{Grid, is_read};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        fill.run_if(is_read.and_then(resource_exists::<Geometry>))
            .after(Phase::React),
    );
}

fn content(position: &Position, cell: Cell) -> Phrase {
    let of =
        |piece, side: Phrase| phrase!("reader-piece-of", piece = piece_name(piece), side = side);
    match cell {
        Cell::Empty => phrase!("reader-empty"),
        Cell::Wall => phrase!("reader-wall"),
        Cell::Bonus => phrase!("reader-bonus"),
        Cell::Piece(Piece::Grey) => phrase!("reader-grey"),
        Cell::Piece(Piece::Wild) => phrase!("reader-wild"),
        Cell::Piece(Piece::Disc(side)) => side_name(position, side),
        Cell::Piece(Piece::Immutable(side)) => of(Placed::Immutable, side_name(position, side)),
        Cell::Piece(Piece::King(seat)) => of(Placed::King, seat_name(position, seat)),
        Cell::Piece(Piece::Coloured { colour, face }) => {
            piece_name(Placed::Coloured { colour, face })
        }
    }
}

fn marked(mark: Mark, is_ring: bool) -> Phrase {
    phrase!(match mark {
        Mark::Empty => "reader-empty",
        Mark::Wall => "reader-wall",
        Mark::Bonus => "reader-bonus",
        Mark::Wild if is_ring => "reader-joker",
        Mark::Wild => "reader-wild",
        Mark::Black => "black",
        Mark::White => "white",
    })
}

fn fill(
    (session, geometry, held, cursor): (Res<Session>, Res<Geometry>, Res<Held>, Res<Cursor>),
    (marks, words): (Res<Marks>, Res<Words>),
    mut grid: ResMut<Grid>,
    mut known: Local<Option<(u64, Vec<Square>, IVec2, Marks, &'static str)>>,
) {
    let Some(position) = session.position().as_disc() else {
        return;
    };
    let mut playable = [held.targets(), held.sources()].concat();
    playable.retain(|_| {
        session.person_to_act().is_some() && !marks.hides_legal && marks.sketch.is_none()
    });
    let now = Some((
        session.revision(),
        playable.clone(),
        cursor.place,
        marks.clone(),
        words.language().code,
    ));
    if *known == now && !geometry.is_changed() {
        return;
    }
    *known = now;
    let draft = match &marks.sketch {
        Some(Sketch::Map(draft)) => Some(draft.clone()),
        _ => session
            .game()
            .setup()
            .as_disc()
            .and_then(|it| it.map())
            .map(|it| it.to_draft()),
    };
    let place = |at: IVec2| {
        let (square, [column, row]) = (geometry.square(at), (at + 1).as_u8vec2().to_array());
        let content = match (square, &draft) {
            (Some(square), _) if marks.sketch.is_none() => content(position, position.cell(square)),
            (_, draft) => marked(
                draft
                    .as_ref()
                    .map_or(Mark::Empty, |it| it.mark(column, row)),
                square.is_none(),
            ),
        };
        // The ring's columns are x, before a, and the letter after the last.
        let name = format!(
            "{}{row}",
            if column == 0 {
                'x'
            } else {
                char::from(b'a' + column - 1)
            }
        );
        let is_playable = square.is_some_and(|it| playable.contains(&it));
        let mut place = describe(
            &words,
            phrase!("verbatim", text = name.as_str()),
            content,
            is_playable,
            &marks,
            square.map(Spot::Square),
        );
        (place.name, place.at, place.has_cursor) =
            (name, geometry.centre_of(at), at == cursor.place);
        place
    };
    let span = -i32::from(geometry.ring)..i32::from(geometry.size) + i32::from(geometry.ring);
    grid.0 = span
        .clone()
        .map(|y| span.clone().map(|x| place(IVec2::new(x, y))).collect())
        .collect();
}
