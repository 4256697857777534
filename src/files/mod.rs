//! Opening and exporting games.

use bevy::prelude::*;

pub(super) fn plugin(_: &mut App) {}
