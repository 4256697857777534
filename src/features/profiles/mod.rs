//! Named players, with their points, rankings and medals.
//!
//! A profile stores only what happened: finished games and solved steps. Points, streaks and medals
//! are worked out from those, so nothing can be added twice, and two copies merge by union.

mod earning;
mod entry;
pub(crate) mod medals;
mod pages;
mod pictures;
mod points;
mod profile;
pub(crate) mod roster;
pub(crate) mod transfer;

use bevy::prelude::*;

pub(crate) use earning::Award;
pub(crate) use pages::{Naming, PLAYERS};
pub(crate) use profile::Profile;
pub(crate) use roster::{Key, Profiles};
pub(crate) use transfer::{Import, is_profile};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        roster::plugin,
        entry::plugin,
        earning::plugin,
        transfer::plugin,
        pages::plugin,
    ));
}
