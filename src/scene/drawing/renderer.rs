//! The workarounds that reach into Bevy's renderer. Each says what it relies on in Bevy 0.19: read
//! those places again with every new version.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy::render::render_resource::{PipelineCache, PipelineDescriptor};
use bevy::render::{Render, RenderApp, RenderSystems};

pub(super) fn plugin(app: &mut App) {
    if app.get_sub_app(RenderApp).is_some() {
        app.insert_resource(super::Watched);
    }
    watch_shaders(app);
    #[cfg(not(target_arch = "wasm32"))]
    rest_while_idle(app);
}

/// Whether the renderer is waiting for a shader, which Bevy tells the main world nothing about.
#[derive(Resource)]
pub(super) struct Compiling(Arc<AtomicBool>);

impl Compiling {
    pub(super) fn is_on(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Relies on `PipelineCache` having queued the frame's pipelines by `RenderSystems::Cleanup`, and on
/// a pipeline's id being its place in `PipelineCache::pipelines`.
fn watch_shaders(app: &mut App) {
    let compiling = Arc::new(AtomicBool::new(app.get_sub_app(RenderApp).is_some()));
    app.insert_resource(Compiling(compiling.clone()));
    let watch = move |cache: Res<PipelineCache>| {
        // Under WebGL2 Bevy queues a compute pipeline with no shader, which waits for ever.
        let draws = |id| {
            let descriptor = cache.pipelines().nth(id).map(|it| &it.descriptor);
            matches!(
                descriptor,
                Some(PipelineDescriptor::RenderPipelineDescriptor(_))
            )
        };
        compiling.store(cache.waiting_pipelines().any(draws), Ordering::Relaxed);
    };
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, watch.in_set(RenderSystems::Cleanup));
    }
}

/// Hands no frame to the renderer's thread while there is nothing for it to learn or to draw. Even
/// without a camera, its systems cost more than the rest of the frame.
///
/// Relies on `PipelinedRenderingPlugin` passing each frame in `RenderExtractApp`'s extract function,
/// on its thread waiting for the next without a time limit, and on `time_system` reading the clock
/// itself when there is no `TimeReceiver`. A change that the renderer must extract is lost unless
/// [`super::wake_on_change`] sees it.
#[cfg(not(target_arch = "wasm32"))]
fn rest_while_idle(app: &mut App) {
    use bevy::render::pipelined_rendering::RenderExtractApp;

    let Some(courier) = app.get_sub_app_mut(RenderExtractApp) else {
        return;
    };
    let Some(mut hand_over) = courier.take_extract() else {
        return;
    };
    let mut idle_frames = 0_u8;
    courier.set_extract(move |world, own| {
        let idle = world.resource::<super::Drawing>().is_idle();
        idle_frames = idle_frames.saturating_add(1) * u8::from(idle);
        // It must see the camera go off, and finish what it has begun.
        if idle_frames <= super::TRAILING_FRAMES {
            hand_over(world, own);
        }
    });
    app.world_mut()
        .remove_resource::<bevy::time::TimeReceiver>();
}
