//! Setting up a position to play from.

use bevy::prelude::*;

pub(super) fn plugin(_: &mut App) {}
