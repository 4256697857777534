//! Games that come and go as files or text: by dialog, drop, clipboard and command line.

mod dialogs;
mod file_list;
mod haul;
mod open;
#[cfg(not(target_arch = "wasm32"))]
mod paths;
mod reasons;
mod saving;
mod share;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use haul::Haul;
pub use open::Opening;
pub use reasons::why_no_record;
pub use saving::Saving;
pub use share::{SHARE, Sharing};
#[cfg(test)]
pub use {dialogs::Dialogs, file_list::Place};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<dialogs::Dialogs>();
    app.add_plugins((
        file_list::plugin,
        open::plugin,
        saving::plugin,
        share::plugin,
    ));
}
