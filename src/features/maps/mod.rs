//! Maps: choosing one, making one on the board, and Mapello's opening, in which a player sets one up.

mod catalogue;
mod chooser;
mod opening;
mod panel;

mod series;
mod sharing;
mod workshop;

use bevy::prelude::*;
use tabuleiro_rules::Setup;
use tabuleiro_rules::disc::{self, Map};

pub(crate) use catalogue::as_text;
pub(crate) use workshop::{Drafts, Task, Workshop};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        catalogue::plugin,
        chooser::plugin,
        workshop::plugin,
        panel::plugin,
        sharing::plugin,
    ));
    app.add_plugins((opening::plugin, series::plugin));
}

/// A game on a map: the given one if that takes maps, or else Mapello, which plays any.
fn on_map(game: &Setup, map: &Map) -> Setup {
    let mapello = disc::Setup::from(disc::Variant::Mapello);
    let mut games = game.as_disc().into_iter().chain([&mapello]);
    games
        .find_map(|game| game.clone().with_map(map.clone()).ok())
        .unwrap_or(mapello.clone())
        .into()
}
