//! Every game that was played.

use bevy::prelude::*;

pub(super) fn plugin(_: &mut App) {}
