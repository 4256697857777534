//! How much work goes into a frame.

use bevy::ecs::system::SystemParam;
use bevy::light::DirectionalLightShadowMap;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;

use crate::base::{Phase, Quality, Settings};

/// Parts of the names of graphics chips made for phones and small boards.
const SMALL_CHIPS: [&str; 4] = ["adreno", "mali", "powervr", "v3d"];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Suited(Quality::Medium));
    app.add_systems(
        Startup,
        judge_adapter.run_if(resource_exists::<RenderAdapterInfo>),
    );
    app.add_systems(Update, apply.in_set(Phase::React));
}

impl Quality {
    /// What suits an adapter of this name. Even software affords shadows, since few frames are drawn.
    pub(crate) fn suiting(adapter: &str, is_software: bool, is_handheld: bool) -> Quality {
        let adapter = adapter.to_lowercase();
        match is_software || is_handheld || SMALL_CHIPS.iter().any(|it| adapter.contains(it)) {
            true => Quality::Medium,
            false => Quality::High,
        }
    }

    /// How many rings of four samples soften a shadow's edge; with none there are no shadows.
    pub(super) fn shadow_rings(self) -> u32 {
        [0, 1, 3][self as usize]
    }

    /// By how much the side of a texture is divided.
    pub(super) fn coarseness(self) -> u32 {
        [2, 1, 1][self as usize]
    }

    /// How many samples keep a grain sharp where it is seen at a slant.
    pub(super) fn anisotropy(self) -> u16 {
        [1, 1, 8][self as usize]
    }
}

/// The quality for a player who has chosen none.
#[derive(Resource)]
pub(crate) struct Suited(pub Quality);

/// Tells the quality to draw with.
#[derive(SystemParam)]
pub(crate) struct Graphics<'w> {
    settings: Res<'w, Settings>,
    suited: Res<'w, Suited>,
}

impl Graphics<'_> {
    pub(crate) fn quality(&self) -> Quality {
        self.settings.quality.unwrap_or(self.suited.0)
    }
}

fn judge_adapter(adapter: Res<RenderAdapterInfo>, mut suited: ResMut<Suited>) {
    // Bevy does not export the type of this field.
    let is_software = format!("{:?}", adapter.device_type) == "Cpu";
    suited.0 = Quality::suiting(
        &adapter.name,
        is_software,
        tabuleiro_platform::page::is_handheld(),
    );
}

fn apply(
    graphics: Graphics,
    mut applied: Local<Option<Quality>>,
    mut msaa: Single<&mut Msaa, With<Camera3d>>,
    mut lamp: Single<&mut DirectionalLight>,
    mut shadow_map: ResMut<DirectionalLightShadowMap>,
) {
    let quality = graphics.quality();
    if applied.replace(quality) != Some(quality) {
        // Four samples are the most that every adapter has.
        (**msaa, shadow_map.size) = match quality {
            Quality::Low => (Msaa::Off, 256),
            Quality::Medium => (Msaa::Sample4, 2048),
            Quality::High => (Msaa::Sample4, 4096),
        };
        lamp.shadow_maps_enabled = quality.shadow_rings() > 0;
    }
}
