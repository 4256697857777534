//! Starting the game on the page's canvas.

use bevy::prelude::*;
use tabuleiro_platform::Store;

use super::app;

pub(crate) fn run() -> AppExit {
    super::console::listen();
    let window = Window {
        canvas: Some("#table".into()),
        fit_canvas_to_parent: true,
        ..app::window()
    };
    let mut app = app::new(Store::open(None), app::engine(window));
    // Pasting needs the browser's own handling of keys. It is asked for only now, because egui's
    // plugin leaves out its support for a phone's keyboard when it sees this setting.
    let world = app.world_mut();
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.prevent_default_event_handling = false;
    }
    app.run()
}
