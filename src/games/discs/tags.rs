//! Where the values of moves stand on the board.

use bevy::prelude::*;
use tabuleiro_rules::disc::{Action, Cell};

use super::geometry::{Geometry, place_of};
use super::held::Held;
use crate::base::Phase;
use crate::games::tags::{Tag, show_tags};
use crate::play::{Marks, Purpose, Session};

pub(super) fn plugin(app: &mut App) {
    let tags = on_squares
        .pipe(show_tags)
        .run_if(resource_exists::<Geometry>.and_then(in_state(Purpose::Analysis)));
    app.add_systems(Update, tags.after(Phase::React).before(Phase::Animate));
}

/// On each square, the best move there with the piece in hand.
fn on_squares(
    (marks, session): (Res<Marks>, Res<Session>),
    (held, geometry): (Res<Held>, Res<Geometry>),
) -> Vec<Tag> {
    let (mut tags, position) = (Vec::new(), session.position().as_disc());
    for worth in marks.values.iter() {
        let square = match worth.action.as_disc() {
            Some(&Action::Place { square, placed }) if held.piece == Some(placed) => square,
            Some(&Action::Move { from, to }) if held.from.is_none_or(|it| it == from) => to,
            _ => continue,
        };
        let is_empty = position.is_some_and(|it| it.cell(square) == Cell::Empty);
        let at = geometry.centre_of(place_of(square)) + Vec3::Y * if is_empty { 0.03 } else { 0.3 };
        Tag::add(&mut tags, worth, Transform::from_translation(at));
    }
    tags
}
