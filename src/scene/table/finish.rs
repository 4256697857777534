//! The one material, with its shader in `assets/shaders/finish.wgsl`.
//!
//! The scene has a single lamp and no other light, so it needs a fraction of what Bevy's standard
//! material computes for each pixel. That matters on a phone, and where there is no graphics card.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderType};
use bevy::shader::ShaderRef;
use serde::Deserialize;

const SHADER: Handle<Shader> = uuid_handle!("6d1f4c0e-52b7-4a39-9a55-0c7be3f1a8d2");

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(
        app,
        SHADER,
        "../../../assets/shaders/finish.wgsl",
        Shader::from_wgsl
    );
    app.add_plugins(MaterialPlugin::<Finish>::default());
}

/// The light in the room, in linear colours.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub(crate) struct Light {
    lamp: [f32; 3],
    /// What comes from above and from below, shadow or not.
    sky: [f32; 3],
    bounce: [f32; 3],
    /// The distance from the middle of the table at which the light is half as bright.
    pool: f32,
}

/// How a surface looks. The first fields mean what they do in Bevy's standard material.
#[derive(Asset, TypePath, AsBindGroup, Clone, Debug)]
#[uniform(0, Uniform)]
pub(crate) struct Finish {
    pub base_color: Color,
    #[texture(1)]
    #[sampler(2)]
    pub base_color_texture: Option<Handle<Image>>,
    pub perceptual_roughness: f32,
    pub reflectance: f32,
    pub metallic: f32,
    pub unlit: bool,
    /// Opaque or blended.
    pub alpha_mode: AlphaMode,
    /// How far the mesh's texture coordinates run before the texture repeats.
    pub repeat: Vec2,
    /// The theme and the quality set these two, alike in every material.
    pub light: Light,
    pub shadow_rings: u32,
}

impl Default for Finish {
    fn default() -> Self {
        Finish {
            base_color: Color::WHITE,
            base_color_texture: None,
            perceptual_roughness: 0.5,
            reflectance: 0.5,
            metallic: 0.0,
            unlit: false,
            alpha_mode: AlphaMode::Opaque,
            repeat: Vec2::ONE,
            light: default(),
            shadow_rings: 0,
        }
    }
}

#[derive(ShaderType)]
struct Uniform {
    colour: Vec4,
    roughness: f32,
    reflectance: f32,
    metallic: f32,
    lit: f32,
    lamp: Vec3,
    pool: f32,
    sky: Vec3,
    shadow_rings: u32,
    bounce: Vec3,
    tiling: Vec2,
}

impl From<&Finish> for Uniform {
    fn from(finish: &Finish) -> Uniform {
        Uniform {
            colour: finish.base_color.to_linear().to_vec4(),
            roughness: finish.perceptual_roughness,
            reflectance: finish.reflectance,
            metallic: finish.metallic,
            lit: f32::from(!finish.unlit),
            lamp: finish.light.lamp.into(),
            pool: finish.light.pool,
            sky: finish.light.sky.into(),
            shadow_rings: finish.shadow_rings,
            bounce: finish.light.bounce.into(),
            tiling: finish.repeat.recip(),
        }
    }
}

impl Material for Finish {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        self.alpha_mode
    }

    fn enable_prepass() -> bool {
        false
    }
}
