//! What the game needs of Linux that Bevy does not do.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RawHandleWrapper};
use bevy::winit::DisplayHandleWrapper;
use tabuleiro_platform::linux::{Exposures, WaylandDrops};
use winit::event_loop::OwnedDisplayHandle;
use winit::raw_window_handle::RawWindowHandle;

use crate::scene::Drawing;
use crate::ui::Veil;

pub(super) fn plugin(app: &mut App) {
    let is_up = |veil: Res<Veil>| veil.is_lifted;
    app.add_systems(
        First,
        (
            listen.run_if(is_up.and_then(run_once)),
            take_drops,
            paint_when_uncovered,
        ),
    );
}

/// A compositor offers a drop only to a program's newest listener, and bevy_egui's clipboard makes one
/// on a thread of its own as the game starts. So this waits for the first screen.
fn listen(world: &mut World) {
    let display = world.resource::<DisplayHandleWrapper>().0.clone();
    if let Some(drops) = WaylandDrops::on(display) {
        world.insert_non_send(drops);
    }
}

/// Without a sound card, ALSA describes each device that it tried. This thread's reports are dropped.
pub(super) fn hush_alsa() {
    let _ = alsa::Output::local_error_handler();
}

fn take_drops(
    drops: Option<NonSendMut<WaylandDrops<OwnedDisplayHandle>>>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut dropped: MessageWriter<FileDragAndDrop>,
) {
    for path_buf in drops.into_iter().flat_map(|mut it| it.take()) {
        dropped.write(FileDragAndDrop::DroppedFile {
            window: *window,
            path_buf,
        });
    }
}

fn paint_when_uncovered(
    window: Single<&RawHandleWrapper, With<PrimaryWindow>>,
    mut exposures: Local<Option<Option<Exposures>>>,
    mut drawing: ResMut<Drawing>,
) {
    let listen = || match window.get_window_handle() {
        RawWindowHandle::Xlib(handle) => Exposures::of(handle.window as u32),
        _ => None,
    };
    if exposures
        .get_or_insert_with(listen)
        .as_ref()
        .is_some_and(Exposures::take)
    {
        drawing.wake();
    }
}
