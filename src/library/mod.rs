//! Every game that was played here, and what is done with a game that is not in play: listing it,
//! replaying it and playing on from it.

mod catalogue;
mod dates;
mod game_page;
pub mod list;
mod names;
mod page;
mod play_on;
mod standing;
mod viewer;

use bevy::prelude::*;

pub use names::named_record;
pub use page::LIBRARY;
pub use play_on::{Borrowed, PlayOn};
pub use standing::Standing;
pub use viewer::{Origin, View};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        catalogue::plugin,
        page::plugin,
        game_page::plugin,
        play_on::plugin,
        viewer::plugin,
    ));
}
