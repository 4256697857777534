//! The table's top and the lamp above it.

use bevy::light::{DirectionalLightShadowMap, NotShadowCaster};
use bevy::prelude::*;

use super::Materials;
use super::shapes::Shape;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb_u8(8, 6, 5)));
    app.insert_resource(GlobalAmbientLight::NONE);
    app.insert_resource(DirectionalLightShadowMap { size: 2048 });
    app.add_systems(Startup, (spawn_table, spawn_lamp, warm_up_shaders));
}

fn spawn_table(
    mut commands: Commands,
    materials: Res<Materials>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let rings: Vec<Vec2> = (0..=24)
        .rev()
        .map(|ring| Vec2::new((ring as f32 / 24.0).powi(2) * 80.0, 0.0))
        .collect();
    // The pool of lamplight is painted on, since WebGL2 allows one light with shadows.
    let pool = |at: Vec3| LinearRgba::WHITE * (1.0 + (at.length() / 12.5).powi(3)).recip();
    let top = Shape::lathe(&rings, 48)
        .mapped(|at| at.xz() / Vec2::new(22.0, 9.0))
        .painted(|at| pool(at).with_alpha(1.0));
    commands.spawn((
        Mesh3d(meshes.add(top)),
        MeshMaterial3d(materials.table.clone()),
        NotShadowCaster,
    ));
}

fn spawn_lamp(mut commands: Commands) {
    commands.spawn((
        DirectionalLight {
            color: Color::srgb(1.0, 0.96, 0.9),
            illuminance: 3100.0,
            shadow_maps_enabled: true,
            shadow_normal_bias: 0.7,
            shadow_depth_bias: 0.01,
            ..default()
        },
        Transform::from_xyz(-6.5, 8.0, -2.2).looking_at(Vec3::ZERO, Vec3::Y),
    ));
}

/// Draws the translucent materials once, under the table, so that no move waits for a shader.
fn warm_up_shaders(
    mut commands: Commands,
    materials: Res<Materials>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let speck = meshes.add(Shape::slab(Vec2::splat(0.01)));
    for material in [&materials.ghost, &materials.marker] {
        commands.spawn((
            Mesh3d(speck.clone()),
            MeshMaterial3d(material.clone()),
            Transform::from_xyz(0.0, -0.1, 0.0),
            NotShadowCaster,
        ));
    }
}
