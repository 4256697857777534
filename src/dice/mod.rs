//! Replays simulated throws of dice.

use bevy::prelude::*;

pub(super) fn plugin(_: &mut App) {}
