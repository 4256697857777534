//! Dice for any game: what they look like, and simulated throws replayed on them.

mod shape;
mod toss;

use bevy::prelude::*;

pub(crate) use shape::{die_shape, showing, spotted_die};
pub(crate) use toss::{Thrower, Toss};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(toss::plugin);
}
