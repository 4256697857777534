//! The game on the table and those who play it, whatever the game is.

mod clocks;
mod computer;
mod connection;
mod half_move;
mod marks;
mod routing;
mod session;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use computer::Thinking;
pub(crate) use computer::{Brain, Hint};
pub(crate) use connection::{Connection, Heard};
pub(crate) use half_move::{HalfMove, TakeBackStep};
pub(crate) use marks::{Highlight, Marks, Sketch, Spot, Worth};
pub(crate) use session::{
    Added, Afar, Borrowed, Change, Happened, HasSequel, HeldAt, Hold, Move, Note, Opponent, Order,
    Orders, Pace, Player, Plays, Purpose, Refused, Session, Shelf, SideNames, Signature, Starts,
    ThinkingTime, Turned, allows_help, in_free_play, is_afar, name_in, named_record, others_turn,
    side_player, starts,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HalfMove>()
        .add_message::<TakeBackStep>();
    app.add_plugins((
        session::plugin,
        computer::plugin,
        connection::plugin,
        clocks::plugin,
        marks::plugin,
        routing::plugin,
    ));
}
