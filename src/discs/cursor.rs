//! Aiming at a square, and playing on it.

use bevy::prelude::*;
use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::{Action, Placed, Position, Square};

use super::geometry::Geometry;
use crate::input::{Command, Intent};
use crate::schedule::Phase;
use crate::session::{Happened, Orders, Session};
use crate::table::{Framing, Rig};
use crate::text::phrase;
use crate::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>();
    app.add_systems(
        Update,
        aim.run_if(resource_exists::<Geometry>)
            .in_set(Phase::Decide),
    );
    app.add_systems(Update, start_on_a_legal_square.in_set(super::Scene::Board));
}

/// The squares that the player is aiming at.
#[derive(Resource, Default)]
pub struct Cursor {
    /// The one that the keys and the gamepad move.
    pub square: Option<Square>,
    /// The one under the mouse.
    pub hovered: Option<Square>,
}

/// What playing on a square would be.
pub fn action_on(square: Square) -> Action {
    Action::Place {
        square,
        placed: Placed::Disc,
    }
}

/// The squares that can be played, in reading order.
pub fn legal_squares(position: &Position) -> Vec<Square> {
    let mut squares: Vec<_> = position
        .legal_actions()
        .into_iter()
        .filter_map(Action::target)
        .collect();
    squares.sort();
    squares.dedup();
    squares
}

fn aim(
    mut intents: MessageReader<Intent>,
    (session, geometry, rig, framing): (Res<Session>, Res<Geometry>, Res<Rig>, Res<Framing>),
    mut cursor: ResMut<Cursor>,
    mut orders: ResMut<Orders>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(position) = session.position().as_disc() else {
        return;
    };
    let mut play = |square: Option<Square>| match square {
        Some(_) if session.person_to_act().is_none() && position.outcome().is_none() => {
            notices.write(Notice::info(phrase!("not-your-turn")));
        }
        Some(square) => orders.play(&session, action_on(square)),
        None => {}
    };
    for intent in intents.read() {
        match *intent {
            Intent::Hover(point) => {
                cursor.hovered = point.and_then(|point| geometry.square_at(point))
            }
            Intent::Drag { .. } => cursor.hovered = None,
            // The first click of the two has played the square already.
            Intent::Click { double: true, .. } => {}
            Intent::Click { at, .. } => {
                cursor.square = geometry.square_at(at).or(cursor.square);
                play(geometry.square_at(at));
            }
            Intent::Command(Command::Confirm) => play(cursor.square),
            Intent::Command(Command::Next) => cursor
                .jump(legal_squares(position).into_iter(), |square, from| {
                    square > from
                }),
            Intent::Command(Command::Previous) => cursor
                .jump(legal_squares(position).into_iter().rev(), |square, from| {
                    square < from
                }),
            Intent::Command(command) => {
                if let (Some(way), Some(from)) = (command.direction(), cursor.square) {
                    let to = IVec2::new(from.col().into(), from.row().into())
                        + rig.along_table(&framing, way);
                    cursor.square = geometry.square(to).or(cursor.square);
                }
            }
            _ => {}
        }
    }
}

impl Cursor {
    /// Goes to the first of the squares that lies beyond this one, or else round to the first.
    fn jump(
        &mut self,
        mut squares: impl Iterator<Item = Square> + Clone,
        beyond: impl Fn(Square, Square) -> bool,
    ) {
        let next = squares
            .clone()
            .find(|&square| self.square.is_some_and(|from| beyond(square, from)));
        self.square = next.or(squares.next()).or(self.square);
    }
}

fn start_on_a_legal_square(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    mut cursor: ResMut<Cursor>,
) {
    let started = happened
        .read()
        .filter(|what| matches!(what, Happened::Started))
        .count()
        > 0;
    if let Some(position) = session.position().as_disc().filter(|_| started) {
        *cursor = Cursor {
            square: legal_squares(position)
                .first()
                .copied()
                .or(Square::new(3, 3)),
            hovered: None,
        };
    }
}
