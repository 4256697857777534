//! The table's top and the lamp above it.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;

use super::{Materials, Shape};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK));
    app.add_systems(Startup, (spawn_table, spawn_lamp, warm_up_shaders));
}

fn spawn_table(
    mut commands: Commands,
    materials: Res<Materials>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let top = Shape::ring(90.0, 0.0).mapped(|at| at.xz());
    commands.spawn((
        Mesh3d(meshes.add(top)),
        MeshMaterial3d(materials.table.clone()),
        NotShadowCaster,
    ));
}

/// It gives the light its direction and its shadows. Colour and strength are the theme's.
fn spawn_lamp(mut commands: Commands) {
    commands.spawn((
        DirectionalLight::default(),
        Transform::from_xyz(-4.6, 7.4, -5.0).looking_at(Vec3::ZERO, Vec3::Y),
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
