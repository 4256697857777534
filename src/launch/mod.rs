//! Starting the game in a window or on a page.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod console;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod screenshot;

use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use tabuleiro_platform::Store;

use crate::storage::Vault;

/// The product's name, the same in every language.
pub const NAME: &str = "Tabuleiro";

#[cfg(target_arch = "wasm32")]
pub use browser::run;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;

fn window() -> Window {
    Window {
        title: NAME.into(),
        name: Some("tabuleiro".into()),
        resolution: (1280, 800).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    }
}

fn app(store: Store, window: Window) -> App {
    let mut app = App::new();
    let plugins = DefaultPlugins.set(WindowPlugin {
        primary_window: Some(window),
        ..default()
    });
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.set(bevy::log::LogPlugin {
        level: bevy::log::Level::WARN,
        ..default()
    });
    app.add_plugins(plugins)
        .insert_resource(Vault::new(store))
        .add_plugins(crate::plugin);
    app
}
