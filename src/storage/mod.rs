//! Versioned files that are written in the background and never destroy what they cannot read.

mod damage;
mod envelope;
mod preferences;
mod reader;
mod vault;

use bevy::prelude::*;

pub use damage::why_malformed;
pub use envelope::{Stored, Unreadable};
pub use preferences::AddPreferences;
pub use reader::Reader;
pub use vault::{Clashed, Vault};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Clashed>();
    app.add_systems(Last, vault::write_in_background);
}
