//! The materials that all the games share.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use tabuleiro_art::texture::{self, Texture};

use super::Finish;

/// Every mesh has vertex colours, which tint these. Sharing a few materials and one vertex layout
/// means that the first scene compiles every shader that a game will need.
#[derive(Resource)]
pub struct Materials {
    /// The table's top.
    pub table: Handle<Finish>,
    /// Varnished wood, for frames and trays.
    pub wood: Handle<Finish>,
    pub felt: Handle<Finish>,
    /// White and glossy, for pieces.
    pub gloss: Handle<Finish>,
    /// White and dull, for lines and linings.
    pub matte: Handle<Finish>,
    /// Lit and translucent, for a piece that is not there yet.
    pub ghost: Handle<Finish>,
    /// Unlit and translucent, for markers.
    pub marker: Handle<Finish>,
}

impl FromWorld for Materials {
    fn from_world(world: &mut World) -> Materials {
        let [wood, felt] =
            [texture::wood(), texture::felt()].map(|texture| world.add_asset(image(texture)));
        let surface = |colour: Srgba,
                       texture: Option<&Handle<Image>>,
                       roughness: f32,
                       reflectance: f32| Finish {
            base_color: colour.into(),
            base_color_texture: texture.cloned(),
            perceptual_roughness: roughness,
            reflectance,
            ..default()
        };
        let translucent = |alpha: f32| Finish {
            alpha_mode: AlphaMode::Blend,
            ..surface(Srgba::WHITE.with_alpha(alpha), None, 0.5, 0.2)
        };
        Materials {
            table: world.add_asset(surface(Srgba::rgb_u8(92, 64, 48), Some(&wood), 0.7, 0.12)),
            wood: world.add_asset(surface(Srgba::rgb_u8(158, 102, 60), Some(&wood), 0.38, 0.4)),
            felt: world.add_asset(surface(Srgba::rgb_u8(36, 122, 78), Some(&felt), 1.0, 0.05)),
            gloss: world.add_asset(surface(Srgba::WHITE, None, 0.2, 0.5)),
            matte: world.add_asset(surface(Srgba::WHITE, None, 0.9, 0.1)),
            ghost: world.add_asset(translucent(0.72)),
            marker: world.add_asset(Finish {
                unlit: true,
                ..translucent(1.0)
            }),
        }
    }
}

/// A repeating, mipmapped image.
pub fn image(texture: Texture) -> Image {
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
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}
