//! The app, put together from Bevy and the layers.

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::window::WindowResizeConstraints;
use tabuleiro_platform::Store;

use crate::base::{self, NAME, Vault};
use crate::{features, games, play, scene, shell, ui};

pub(crate) fn window() -> Window {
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

/// All of Bevy that the game uses.
pub(crate) fn engine(window: Window) -> PluginGroupBuilder {
    let plugins = DefaultPlugins.set(WindowPlugin {
        primary_window: Some(window),
        // Quitting may have a question to ask first.
        close_when_requested: false,
        ..default()
    });
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.set(bevy::log::LogPlugin {
        level: bevy::log::Level::WARN,
        ..default()
    });
    plugins
}

/// The whole game, each layer after those that it stands on. It needs a [`Vault`].
pub(crate) fn game(app: &mut App) {
    app.add_plugins((base::plugin, ui::plugin, scene::plugin, play::plugin));
    app.add_plugins((shell::plugin, games::plugin, features::plugin));
}

/// The game on an [`engine`], ready to run.
pub(crate) fn new(store: Store, engine: PluginGroupBuilder) -> App {
    let mut app = App::new();
    app.add_plugins(engine)
        .insert_resource(Vault::new(store))
        .add_plugins(game);
    run_systems_in_turn(app.world_mut());
    // The renderer has a thread of its own, and macOS makes a window's surface only on the main one.
    // Only the usual executor sends a system there.
    if let Some(renderer) = app.get_sub_app_mut(RenderApp)
        && !cfg!(target_os = "macos")
    {
        run_systems_in_turn(renderer.world_mut());
    }
    app
}

/// The systems are so short that handing them to other threads costs more than running them, and
/// during a search those threads would wait for a core.
pub(crate) fn run_systems_in_turn(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
