//! Versioned files that are written in the background and never destroy what they cannot read.

mod envelope;
mod preferences;
mod reader;
mod vault;

use bevy::prelude::*;

pub(crate) use envelope::{Stored, Unreadable};
pub(crate) use preferences::AddPreferences;
pub(crate) use reader::Reader;
pub(crate) use vault::{Clashed, Vault};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Clashed>();
    app.add_systems(Last, vault::write_in_background);
}
