//! The map editor, and the opening of Mapello.

use bevy::prelude::*;

pub(super) fn plugin(_: &mut App) {}
