//! The materials that all the games share. A theme changes them in place, so no mesh is made again.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use tabuleiro_art::texture::Texture;

use super::themes::{Grain, Stuff};
use super::{Finish, Graphics, Lettering};
use crate::base::{Phase, Quality, Settings, Theme};

const LEATHER: Stuff = Stuff {
    colour: Srgba::WHITE,
    grain: Some(Grain::Felt),
    roughness: 0.5,
    reflectance: 0.35,
    metallic: 0.0,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Materials>();
    app.add_systems(Update, decorate.in_set(Phase::React));
}

/// Every mesh has vertex colours, which tint these. Sharing a few materials and one vertex layout
/// means that the first scene compiles every shader that a game will need.
#[derive(Resource)]
pub(crate) struct Materials {
    /// These seven are the theme's: see [`super::themes::Decor`].
    pub table: Handle<Finish>,
    pub frame: Handle<Finish>,
    pub cloth: Handle<Finish>,
    pub lines: Handle<Finish>,
    pub points: [Handle<Finish>; 2],
    pub stringing: Handle<Finish>,
    pub metal: Handle<Finish>,
    /// White, for cups.
    pub leather: Handle<Finish>,
    /// White and glossy, for discs.
    pub gloss: Handle<Finish>,
    /// A duller polish for checkers and dice, since glare would hide pips and figures.
    pub satin: Handle<Finish>,
    /// White and dull.
    pub matte: Handle<Finish>,
    /// Lit and translucent, for a piece that is not there yet.
    pub ghost: Handle<Finish>,
    /// Fainter still, for a die that has been played.
    pub faded: Handle<Finish>,
    /// Unlit and translucent, for markers.
    pub marker: Handle<Finish>,
}

impl FromWorld for Materials {
    fn from_world(world: &mut World) -> Materials {
        let white = |roughness: f32, reflectance: f32| Finish {
            perceptual_roughness: roughness,
            reflectance,
            ..default()
        };
        let translucent = |alpha: f32| Finish {
            base_color: Color::WHITE.with_alpha(alpha),
            alpha_mode: AlphaMode::Blend,
            ..white(0.5, 0.2)
        };
        let mut bare = || world.add_asset(Finish::default());
        Materials {
            table: bare(),
            frame: bare(),
            cloth: bare(),
            lines: bare(),
            points: [bare(), bare()],
            stringing: bare(),
            metal: bare(),
            leather: bare(),
            gloss: world.add_asset(white(0.2, 0.5)),
            satin: world.add_asset(white(0.36, 0.34)),
            matte: world.add_asset(white(0.9, 0.1)),
            ghost: world.add_asset(translucent(0.72)),
            faded: world.add_asset(translucent(0.3)),
            marker: world.add_asset(Finish {
                unlit: true,
                ..translucent(1.0)
            }),
        }
    }
}

/// Only the materials hold the textures, so those of the last theme go as these come.
fn decorate(
    (settings, graphics): (Res<Settings>, Graphics),
    (materials, lettering): (Res<Materials>, Res<Lettering>),
    (mut finishes, mut images): (ResMut<Assets<Finish>>, ResMut<Assets<Image>>),
    mut applied: Local<Option<(Theme, Quality)>>,
) {
    let (theme, quality) = (settings.theme, graphics.quality());
    if applied.replace((theme, quality)) == Some((theme, quality)) {
        return;
    }
    let decor = theme.decor();
    let made_of = [
        (&materials.table, &decor.table),
        (&materials.frame, &decor.frame),
        (&materials.cloth, &decor.cloth),
        (&materials.lines, &decor.lines),
        (&materials.points[0], &decor.points[0]),
        (&materials.points[1], &decor.points[1]),
        (&materials.stringing, &decor.stringing),
        (&materials.metal, &decor.metal),
        (&materials.leather, &LEATHER),
    ];
    let mut painted = HashMap::new();
    let mut texture = |grain: Grain| {
        let paint = || images.add(image(grain.paint(), quality.anisotropy()));
        painted.entry(grain).or_insert_with(paint).clone()
    };
    for (id, finish) in finishes.iter_mut() {
        (finish.light, finish.shadow_rings) = (decor.light, quality.shadow_rings());
        if let Some((_, stuff)) = made_of.iter().find(|(handle, _)| handle.id() == id) {
            finish.base_color = stuff.colour.into();
            finish.base_color_texture = stuff.grain.map(&mut texture);
            finish.perceptual_roughness = stuff.roughness;
            (finish.reflectance, finish.metallic) = (stuff.reflectance, stuff.metallic);
        }
        if id == materials.table.id() {
            finish.repeat = decor.repeat.into();
        } else if id == lettering.legend.id() {
            finish.base_color = decor.legend.with_alpha(0.93).into();
        }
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
