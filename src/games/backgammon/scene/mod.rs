//! The case and all that lies in it. Everything here follows the session, and holds no rules.

pub(crate) mod case;
pub(crate) mod checkers;
pub(crate) mod cube;
mod cups;
pub(crate) mod dice;
pub(crate) mod looks;
pub(crate) mod markers;
pub(crate) mod marks;
mod woodwork;

use bevy::prelude::*;

use super::Case;
use crate::base::Phase;

pub(crate) use checkers::shown_board;
pub(crate) use looks::colour_of;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            Layer::Case,
            Layer::Pieces.run_if(resource_exists::<Case>),
            Layer::Markers.run_if(resource_exists::<Case>),
        )
            .chain()
            .in_set(Phase::React),
    );
    app.add_plugins((
        case::plugin,
        checkers::plugin,
        cube::plugin,
        cups::plugin,
        dice::plugin,
        markers::plugin,
    ));
}

/// The order in which the scene follows the session.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Case,
    Pieces,
    Markers,
}

/// Marks what goes when the case does.
#[derive(Component, Default)]
struct Furniture;
