//! Draws only when the picture has changed.
//!
//! A finished search and a gamepad do not wake the window's event loop, so an idle game still
//! updates now and then, with its camera switched off and, on the desktop, its renderer at rest.

mod renderer;
mod slowness;

use std::time::Duration;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::EguiRenderOutput;
use bevy_egui::egui::ClippedPrimitive;
use bevy_egui::egui::epaint::Primitive;

use super::table::Watched;
use super::{Easel, Finish, Stage};
use crate::base::{Intent, Vault};
use crate::ui::Veil;

/// Frames drawn after a change: the renderer runs a frame behind, and egui may need a second pass.
const TRAILING_FRAMES: u8 = 3;
/// After so long without a frame, which is longer than Master thinks, it updates half as often.
const DOZE: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Drawing {
        frames_left: TRAILING_FRAMES,
        is_expecting: false,
    });
    app.add_systems(
        PreUpdate,
        (wake_on_input, switch_camera)
            .chain()
            .after(bevy::input::InputSystems),
    );
    app.add_systems(Last, (wake_on_change, set_pace).chain());
    app.add_plugins((renderer::plugin, slowness::plugin));
}

/// Whether frames are being drawn.
#[derive(Resource)]
pub(crate) struct Drawing {
    frames_left: u8,
    /// Whether a server may send a move, which does not wake the event loop either.
    pub is_expecting: bool,
}

impl Drawing {
    /// Whether the window shows the scene as it is, and nothing is moving.
    pub(crate) fn is_idle(&self) -> bool {
        self.frames_left == 0
    }

    /// Draws the next frames, changed or not.
    pub(crate) fn wake(&mut self) {
        self.frames_left = TRAILING_FRAMES;
    }
}

fn wake_on_input(
    mut window: MessageReader<WindowEvent>,
    mut pads: MessageReader<GamepadEvent>,
    mut drawing: ResMut<Drawing>,
) {
    // The mouse reports its motion even from outside the window.
    let touched = window
        .read()
        .filter(|event| !matches!(event, WindowEvent::MouseMotion(_)))
        .count();
    let pressed = pads
        .read()
        .filter(|event| !matches!(event, GamepadEvent::Axis(axis) if axis.value.abs() < 0.2))
        .count();
    if touched + pressed > 0 {
        drawing.wake();
    }
}

fn switch_camera(drawing: Res<Drawing>, mut camera: Single<&mut Camera>) {
    if camera.is_active == drawing.is_idle() {
        camera.is_active = !drawing.is_idle();
    }
}

fn wake_on_change(
    changed: Query<
        (),
        Or<(
            Changed<Transform>,
            Changed<Visibility>,
            Changed<Mesh3d>,
            Changed<MeshMaterial3d<Finish>>,
        )>,
    >,
    mut removed: RemovedComponents<Mesh3d>,
    mut materials: MessageReader<AssetEvent<Finish>>,
    (mut meshes, mut images): (
        MessageReader<AssetEvent<Mesh>>,
        MessageReader<AssetEvent<Image>>,
    ),
    mut intents: MessageReader<Intent>,
    stage: Stage,
    panels: Single<&EguiRenderOutput>,
    mut shown: Local<Vec<ClippedPrimitive>>,
    (compiling, mut quiet_frames): (Res<renderer::Compiling>, Local<u8>),
    (mut drawing, mut veil): (ResMut<Drawing>, ResMut<Veil>),
) {
    let same = |(old, new): (&ClippedPrimitive, &ClippedPrimitive)| {
        old.clip_rect == new.clip_rect
            && matches!((&old.primitive, &new.primitive), (Primitive::Mesh(old), Primitive::Mesh(new)) if old == new)
    };
    let repainted =
        shown.len() != panels.paint_jobs.len() || !shown.iter().zip(&panels.paint_jobs).all(same);
    if repainted {
        shown.clone_from(&panels.paint_jobs);
    }
    let compiling = compiling.is_on();
    *quiet_frames = if compiling {
        0
    } else {
        quiet_frames.saturating_add(1)
    };
    veil.is_lifted |= *quiet_frames > TRAILING_FRAMES;

    let assets = materials.read().count() + meshes.read().count() + images.read().count();
    let events = removed.read().count() + assets + intents.read().count();
    let busy = repainted
        || compiling
        || !veil.is_lifted
        || events > 0
        || !changed.is_empty()
        || !stage.is_settled();
    drawing.frames_left = if busy {
        TRAILING_FRAMES
    } else {
        drawing.frames_left.saturating_sub(1)
    };
}

fn set_pace(
    drawing: Res<Drawing>,
    (time, vault, easel): (Res<Time<Real>>, Res<Vault>, Res<Easel>),
    mut last_drawn: Local<Duration>,
    pads: Query<(), With<Gamepad>>,
    settings: Option<ResMut<WinitSettings>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(mut settings) = settings else { return };
    if !drawing.is_idle() {
        *last_drawn = time.elapsed();
    }
    let listening = !pads.is_empty() || vault.is_busy() || drawing.is_expecting;
    let wait = Duration::from_millis(match listening {
        _ if easel.is_busy() => 5,
        true => 25,
        false => 100,
    });
    let dozing = time.elapsed() - *last_drawn > DOZE;
    let mode = UpdateMode::reactive_low_power(if dozing { 2 * wait } else { wait });
    *settings = WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    };
    if !drawing.is_idle() {
        redraw.write(RequestRedraw);
    }
}
