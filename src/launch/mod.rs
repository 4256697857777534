//! Starting the game in a window or on a page.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod console;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod icon;
#[cfg(not(target_arch = "wasm32"))]
mod recording;
#[cfg(not(target_arch = "wasm32"))]
mod screenshot;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::window::WindowResizeConstraints;
use tabuleiro_platform::Store;

use crate::storage::Vault;

/// The product's name, the same in every language.
pub const NAME: &str = "Tabuleiro";

#[cfg(target_arch = "wasm32")]
pub use browser::run;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;

pub fn window() -> Window {
    Window {
        title: NAME.into(),
        // A desktop finds the window's entry, `packaging/tabuleiro.desktop`, by this name.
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

/// The game with all of Bevy that it uses, ready to run.
pub fn app(store: Store, window: Window) -> App {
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
    // A benchmark opens its window from a test's thread.
    #[cfg(test)]
    let plugins = plugins.set(bevy::winit::WinitPlugin {
        run_on_any_thread: true,
    });
    app.add_plugins(plugins)
        .insert_resource(Vault::new(store))
        .add_plugins(crate::plugin);
    run_systems_in_turn(app.world_mut());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        run_systems_in_turn(renderer.world_mut());
    }
    app
}

/// The systems are so short that handing them to other threads costs more than running them, and
/// during a search those threads would wait for a core.
pub fn run_systems_in_turn(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
