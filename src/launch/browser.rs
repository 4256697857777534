//! Starting the game on the page's canvas.

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use tabuleiro_platform::{Store, page};

use super::app;

pub(crate) fn run() -> AppExit {
    super::console::listen();
    let window = Window {
        canvas: Some("#table".into()),
        fit_canvas_to_parent: true,
        // Pasting needs the browser's own handling of keys; `web/js/input.js` claims the rest. This also
        // leaves out bevy_egui's hidden input, which the page's own fields replace.
        prevent_default_event_handling: false,
        ..app::window()
    };
    let mut app = app::new(Store::open(None), app::engine(window));
    app.insert_resource(RenderErrorHandler(|_, _, _| {
        page::fail_graphics();
        RenderErrorPolicy::StopRendering
    }));
    app.run()
}
