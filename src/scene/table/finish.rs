//! The one material, with its shader in `assets/shaders/finish.wgsl`.
//!
//! The scene has a single lamp and no other light, so it needs a fraction of what Bevy's standard
//! material computes for each pixel. That matters on a phone, and where there is no graphics card.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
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
#[bind_group_data(Variant)]
pub(crate) struct Finish {
    pub base_color: Color,
    #[texture(1)]
    #[sampler(2)]
    pub base_color_texture: Option<Handle<Image>>,
    pub perceptual_roughness: f32,
    pub reflectance: f32,
    pub metallic: f32,
    /// How much clear varnish lies on it, from 0 to 1.
    pub coat: f32,
    /// How much brighter it is when seen from the side, as cloth is.
    pub nap: f32,
    pub unlit: bool,
    /// Whether it is drawn before the other blended surfaces.
    pub lies_under: bool,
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
            coat: 0.0,
            nap: 0.0,
            unlit: false,
            lies_under: false,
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
    coat: f32,
    lamp: Vec3,
    pool: f32,
    sky: Vec3,
    shadow_rings: u32,
    bounce: Vec3,
    nap: f32,
    tiling: Vec2,
}

impl From<&Finish> for Uniform {
    fn from(finish: &Finish) -> Uniform {
        Uniform {
            colour: finish.base_color.to_linear().to_vec4(),
            roughness: finish.perceptual_roughness,
            reflectance: finish.reflectance,
            metallic: finish.metallic,
            coat: finish.coat,
            lamp: finish.light.lamp.into(),
            pool: finish.light.pool,
            sky: finish.light.sky.into(),
            shadow_rings: finish.shadow_rings,
            bounce: finish.light.bounce.into(),
            nap: finish.nap,
            tiling: finish.repeat.recip(),
        }
    }
}

/// Which of the shader's three forms a material needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Variant {
    Unlit,
    Plain,
    Full,
}

impl From<&Finish> for Variant {
    fn from(finish: &Finish) -> Variant {
        match finish.shadow_rings {
            _ if finish.unlit => Variant::Unlit,
            0 => Variant::Plain,
            _ => Variant::Full,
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

    fn depth_bias(&self) -> f32 {
        -1000.0 * f32::from(self.lies_under)
    }

    fn enable_prepass() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Finish>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let name = match key.bind_group_data {
            Variant::Unlit => "UNLIT",
            Variant::Plain => "PLAIN",
            Variant::Full => return Ok(()),
        };
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader_defs.push(name.into());
        }
        Ok(())
    }
}
