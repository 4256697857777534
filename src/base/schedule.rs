//! The screens, and the order of the game's systems within a frame.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>();
    app.configure_sets(
        Update,
        (
            Phase::Sense,
            Phase::Decide,
            Phase::Apply,
            Phase::Follow,
            Phase::React,
            Phase::Animate,
        )
            .chain(),
    );
}

/// What surrounds the table. Pages open on top of either.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    /// The main menu, with the table as a backdrop and play paused.
    #[default]
    Title,
    /// The table with its HUD.
    Table,
}

/// The steps of the loop, in `Update`. Panels and pages are drawn afterwards, by egui.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Devices become intents.
    Sense,
    /// Intents and finished searches become orders.
    Decide,
    /// Orders change the session, and it tells what happened.
    Apply,
    /// Half-made moves, editors and the coach follow the session, and say what to mark.
    Follow,
    /// The scene, the sounds and the saves follow what happened.
    React,
    /// Pieces and the camera move.
    Animate,
}
