//! The window's icon, on X11 and Windows. Wayland takes it from the desktop entry.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

const PNG: &[u8] = include_bytes!("../../web/icons/icon-192.png");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in created
            .read()
            .filter_map(|it| windows.get_window(it.window))
        {
            window.set_window_icon(icon());
        }
    });
}

fn icon() -> Option<Icon> {
    let picture = image::load_from_memory(PNG).ok()?.into_rgba8();
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}
