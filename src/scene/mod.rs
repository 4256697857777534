//! The table and what any game can put on it, and drawing all that only when it changes.

mod dice;
mod drawing;
mod table;

use bevy::prelude::*;

pub(crate) use dice::{Thrower, Toss, die_shape, showing, spotted_die};
pub(crate) use drawing::Drawing;

#[cfg(test)]
pub(crate) use table::Suited;
pub(crate) use table::{
    Easel, Finish, Framing, Glance, Graphics, Lettering, Materials, Motion, Moving, Rig, Shape,
    Stage, Vertex, Watched, arc, rounded, shade,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((table::plugin, dice::plugin, drawing::plugin));
}
