//! The connection to a server, and keeping the game on the table the same as that server's.

mod link;
mod mirror;

use bevy::prelude::*;

pub(crate) use link::{Connection, Heard};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((link::plugin, mirror::plugin));
}
