//! What the game needs of Linux that Bevy does not do.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RawHandleWrapper};
use bevy::winit::DisplayHandleWrapper;
use tabuleiro_platform::linux::{Exposures, WaylandDrops};
use winit::event_loop::OwnedDisplayHandle;
use winit::raw_window_handle::RawWindowHandle;

use crate::scene::Drawing;

pub(super) fn plugin(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    match WaylandDrops::on(display) {
        Some(drops) => app.insert_non_send(drops).add_systems(First, take_drops),
        None => app.add_systems(First, paint_when_uncovered),
    };
}

/// Without a sound card, ALSA describes each device that it tried. This thread's reports are dropped.
pub(super) fn hush_alsa() {
    let _ = alsa::Output::local_error_handler();
}

fn take_drops(
    mut drops: NonSendMut<WaylandDrops<OwnedDisplayHandle>>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut dropped: MessageWriter<FileDragAndDrop>,
) {
    for path_buf in drops.take() {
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
