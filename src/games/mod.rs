//! The two families of games, which know nothing of each other, and one way to ask either.

mod answers;
pub(crate) mod backgammon;
mod diagram;
pub(crate) mod discs;
mod dispatch;

mod places;
mod reasons;
pub(crate) mod tags;

use bevy::prelude::*;

pub(crate) use answers::Feat;
pub(crate) use diagram::Diagram;
pub(crate) use dispatch::{action_name, family, flips_of, landing};
pub(crate) use reasons::rule_name;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((discs::plugin, backgammon::plugin, reasons::plugin));
}
