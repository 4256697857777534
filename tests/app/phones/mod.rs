//! The game on a phone: how large the board is, and what a finger does to it.

mod fingers;
mod labels;
mod sizes;

use bevy::prelude::*;

/// Two phones, less their browsers' bars.
const PHONES: [Vec2; 2] = [Vec2::new(390.0, 664.0), Vec2::new(375.0, 553.0)];

pub(crate) use labels::DEPENDENT;
