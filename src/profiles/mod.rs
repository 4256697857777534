//! Named players, with their points, rankings and medals.
//!
//! A profile stores only what happened: finished games and solved steps. Points, streaks and medals
//! are worked out from those, so nothing can be added twice, and two copies merge by union.

mod earning;
mod entry;
mod medals;
mod pages;
mod pictures;
mod points;
mod profile;
mod roster;
mod transfer;

use bevy::prelude::*;

pub use entry::name_in;
pub use profile::Profile;
pub use roster::Profiles;
pub use transfer::{Import, is_profile};
#[cfg(test)]
pub use {medals::MEDALS, roster::Roster, transfer::export};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        roster::plugin,
        entry::plugin,
        earning::plugin,
        transfer::plugin,
        pages::plugin,
    ));
}
