//! Menus, panels and the devices: egui set up once, with our own look, widgets and navigation.
//!
//! A feature draws by adding a section, which is a system that is handed a [`Ui`], to a [`Slot`] of
//! the screen or to a [`Page`].

pub(crate) mod clipboard;
pub(crate) mod copying;
mod descriptions;
mod dialog;
mod focus;
pub(crate) mod fonts;
pub(crate) mod input;
mod layout;
pub(crate) mod navigation;
pub(crate) mod node;
pub(crate) mod notices;
mod page;
mod pass;
pub(crate) mod reader;
mod sections;
pub(crate) mod speech;
pub(crate) mod theme;
mod veil;
pub(crate) mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

pub(crate) use copying::SendText;
pub(crate) use descriptions::describe;
pub(crate) use dialog::entry;
pub(crate) use focus::Focus;
pub(crate) use input::{
    AnyPress, Bindings, Conflict, Devices, Grabbed, Listening, Pressed, Socket, Source, Surface,
};
pub(crate) use layout::{Form, Layout, is_compact};
pub(crate) use page::Page;
pub(crate) use pass::{Layer, context};
pub(crate) use sections::{AddSection, Slot, abreast, fill, fill_with_tiles, nested};
pub(crate) use speech::announce;
pub(crate) use veil::Veil;
pub(crate) use widgets::fill_bar;

pub(crate) use bevy_egui::egui::{self, Ui};
pub(crate) use tabuleiro_art::icon;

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
        fonts::plugin,
        reader::plugin,
        layout::plugin,
        focus::plugin,
        clipboard::plugin,
        copying::plugin,
        dialog::plugin,
        notices::plugin,
        speech::plugin,
        veil::plugin,
        input::plugin,
    ));
}
