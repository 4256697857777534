//! Games that come and go as files or text: by dialog, drop, clipboard and command line.

mod dialogs;
mod file_list;
mod haul;
mod open;
#[cfg(not(target_arch = "wasm32"))]
mod paths;
mod reasons;
mod share;

use bevy::prelude::*;

pub use dialogs::Dialogs;
#[cfg(test)]
pub use file_list::Place;
#[cfg(not(target_arch = "wasm32"))]
pub use haul::Haul;
pub use open::Opening;
pub use reasons::why_no_record;
pub use share::{SHARE, Sharing};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>();
    app.add_plugins((file_list::plugin, open::plugin, share::plugin));
}
