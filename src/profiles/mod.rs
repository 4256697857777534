//! Named players, their points and their medals.

use bevy::prelude::*;

pub(super) fn plugin(_: &mut App) {}
