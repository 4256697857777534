//! egui's pass over a frame.

use bevy::prelude::*;
use bevy_egui::{EguiContext, PrimaryEguiContext, egui};

/// The order of drawing.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Layer {
    Prepare,
    /// The main menu or the HUD.
    Screen,
    Pages,
    Top,
}

/// The context to draw in, for a system that has the whole world.
pub(crate) fn context(world: &mut World) -> egui::Context {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    contexts
        .single_mut(world)
        .map(|mut context| context.get_mut().clone())
        .unwrap_or_default()
}
