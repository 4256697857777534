//! Menus and panels: egui set up once, with our own look, widgets and navigation.
//!
//! A feature draws by adding a section, which is a system that is handed a [`Ui`], to a [`Slot`] of
//! the screen or to a [`Page`].

pub mod clipboard;
mod focus;
mod layout;
pub mod navigation;
mod notices;
mod pages;
mod sections;
mod speech;
pub mod theme;
pub mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
pub use bevy_egui::egui::{self, Ui};
use bevy_egui::{
    EguiContext, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext,
};
pub use tabuleiro_art::icon;

pub use clipboard::Pasted;
pub use focus::Focus;
pub use layout::{Form, Layout};
pub use notices::Notice;
pub use pages::Page;
pub use sections::{AddSection, Slot, fill, fill_with_tiles};
#[cfg(test)]
pub use speech::Spoken;
pub use speech::announce;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    // Otherwise a letter that is new to the font's texture is missing for a frame.
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );
    app.init_resource::<sections::Sections>();
    app.configure_sets(
        EguiPrimaryContextPass,
        (Layer::Prepare, Layer::Screen, Layer::Pages, Layer::Top).chain(),
    );
    app.add_plugins((
        theme::plugin,
        layout::plugin,
        focus::plugin,
        clipboard::plugin,
        pages::plugin,
        notices::plugin,
        speech::plugin,
    ));
}

/// The order of drawing, in [`EguiPrimaryContextPass`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Prepare,
    /// The main menu or the HUD.
    Screen,
    Pages,
    Top,
}

/// The context to draw in, for a system that has the whole world.
pub fn context(world: &mut World) -> egui::Context {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    contexts
        .single_mut(world)
        .map(|mut context| context.get_mut().clone())
        .unwrap_or_default()
}
