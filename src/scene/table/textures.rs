//! The textures of the theme's materials. Coarse ones are there for the first frame, and the fine ones
//! are painted after it.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use serde::Deserialize;
use tabuleiro_art::grain;
use tabuleiro_art::texture::Texture;

use super::Graphics;
use crate::base::{Quality, Settings, Theme};

use crate::ui::Veil;

/// The pixels that one task paints. A browser runs it between two frames, so it must be short.
const BATCH: u32 = 1 << 13;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Grain {
    Wood,
    Felt,
    Leather,
    Stone,
    Waves,
}

impl Grain {
    /// The side of its fine texture, and its colours.
    fn design(self) -> (u32, fn(f32, f32) -> [f32; 4]) {
        match self {
            Grain::Wood => (1024, grain::wood),
            Grain::Felt => (512, grain::felt),
            Grain::Leather => (256, grain::leather),
            Grain::Stone => (512, grain::stone),
            Grain::Waves => (1024, grain::waves),
        }
    }
}

/// The textures as they are now.
#[derive(Resource, Default)]
pub(super) struct Textures(pub HashMap<Grain, Handle<Image>>);

type Canvases = Vec<(Grain, Texture)>;

/// The fine textures that are in the making.
#[derive(Resource, Default)]
pub(crate) struct Easel(Option<Task<Canvases>>);

impl Easel {
    pub(crate) fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    fn paint_on(&mut self, mut canvases: Canvases) {
        self.0 = Some(AsyncComputeTaskPool::get().spawn(async move {
            if let Some((grain, texture)) = canvases.iter_mut().find(|it| !it.1.is_whole()) {
                texture.paint_on(BATCH, grain.design().1);
            }
            canvases
        }));
    }
}

/// Starts again for each theme and quality. A texture that is there already serves until then.
pub(super) fn sketch(
    (settings, graphics, watched): (Res<Settings>, Graphics, Option<Res<Watched>>),
    (mut textures, mut easel): (ResMut<Textures>, ResMut<Easel>),
    mut images: ResMut<Assets<Image>>,
    mut applied: Local<Option<(Theme, Quality)>>,
) {
    let (theme, quality) = (settings.theme, graphics.quality());
    if applied.replace((theme, quality)) == Some((theme, quality)) {
        return;
    }
    let grains: Vec<_> = super::materials::stuffs(theme)
        .into_iter()
        .filter_map(|it| it.grain)
        .collect();
    textures.0.retain(|grain, _| grains.contains(grain));
    for grain in grains {
        let (size, colour) = grain.design();
        let coarse = || images.add(image(Texture::paint(size / 4, colour), 1));
        textures.0.entry(grain).or_insert_with(coarse);
    }
    let blank = |&grain: &Grain| {
        (
            grain,
            Texture::blank(grain.design().0 / quality.coarseness()),
        )
    };
    let canvases = textures.0.keys().map(blank).collect();
    easel.0 = watched.map(|_| AsyncComputeTaskPool::get().spawn(async { canvases }));
}

/// All are put up together, so that the table changes only once.
pub(super) fn refine(
    (graphics, veil): (Graphics, Res<Veil>),
    (mut textures, mut easel): (ResMut<Textures>, ResMut<Easel>),
    mut images: ResMut<Assets<Image>>,
) {
    let Some(canvases) = easel
        .0
        .as_mut()
        .filter(|_| veil.is_lifted)
        .and_then(check_ready)
    else {
        return;
    };
    if canvases.iter().any(|it| !it.1.is_whole()) {
        return easel.paint_on(canvases);
    }
    easel.0 = None;
    for (grain, texture) in canvases {
        textures.0.insert(
            grain,
            images.add(image(texture, graphics.quality().anisotropy())),
        );
    }
}

/// A repeating, mipmapped image.
pub(super) fn image(texture: Texture, anisotropy: u16) -> Image {
    let size = Extent3d {
        width: texture.size,
        height: texture.size,
        depth_or_array_layers: 1,
    };
    let mut image = Image::new_uninit(
        size,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    image.data = Some(texture.data);
    image.texture_descriptor.mip_level_count = texture.levels;
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    sampler.set_anisotropic_filter(anisotropy);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}

/// Exists if there is a renderer, and so anybody to see how fine and how fast the frames are.
#[derive(Resource)]
pub(crate) struct Watched;
