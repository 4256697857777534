//! The table, the lamp above it, and the room that is seen beyond its edge.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy_egui::EguiContext;
use tabuleiro_art::grain;
use tabuleiro_art::texture::Texture;

use super::textures::image;
use super::{Finish, Materials, Shape, Vertex, rounded};
use crate::base::{Phase, Settings, Theme};
use crate::ui::theme;

/// Half the width and the depth of the table's top.
const TOP: Vec2 = Vec2::new(18.0, 11.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK));
    app.add_systems(Startup, (spawn_table, spawn_lamp, warm_up_shaders));
    app.add_systems(Update, redecorate.in_set(Phase::React));
}

fn spawn_table(
    mut commands: Commands,
    materials: Res<Materials>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let edge = [
        (-0.3, -3.0),
        (-0.3, -0.75),
        (0.4, -0.75),
        (0.4, 0.0),
        (0.0, 0.0),
    ];
    let table = Shape::from_iter([
        Shape::slab(TOP),
        Shape::moulding(TOP, &rounded(&edge, 0.18)),
    ])
    .mapped(|at| at.xz() + at.y)
    .shaded(|at| if at.y < -0.76 { 0.1 } else { 1.0 });
    for (shape, material) in [(table, &materials.table), (surroundings(), &materials.room)] {
        commands.spawn((
            Mesh3d(meshes.add(shape)),
            MeshMaterial3d(material.clone()),
            NotShadowCaster,
        ));
    }
}

/// The inside of a bowl. The room's picture goes round it six times, in a band about the horizon.
fn surroundings() -> Shape {
    const DEGREES: [f32; 8] = [40.0, 12.0, -3.0, -18.0, -33.0, -48.0, -70.0, -90.0];
    Shape::sheet(DEGREES.len(), 37, |row, column| {
        let (up, round) = (
            Vec2::from_angle(DEGREES[row].to_radians()),
            Vec2::from_angle((10.0 * column as f32).to_radians()),
        );
        let out = Vec3::new(up.x * round.x, up.y, up.x * round.y);
        let uv = Vec2::new(
            column as f32 / 6.0,
            ((12.0 - DEGREES[row]) / 60.0).clamp(0.01, 0.99),
        );
        Vertex::new(250.0 * out, -out, uv)
    })
}

/// The room and the panels take the theme's colours.
fn redecorate(
    (settings, materials): (Res<Settings>, Res<Materials>),
    (mut finishes, mut images): (ResMut<Assets<Finish>>, ResMut<Assets<Image>>),
    mut panels: Single<&mut EguiContext>,
    mut applied: Local<Option<Theme>>,
) {
    if applied.replace(settings.theme) == Some(settings.theme) {
        return;
    }
    let decor = settings.theme.decor();
    theme::set_panel(panels.get_mut(), theme::ink(decor.panel));
    let picture = Texture::paint(128, |u, v| grain::room(decor.room, u, v));
    if let Some(mut room) = finishes.get_mut(&materials.room) {
        room.base_color_texture = Some(images.add(image(picture, 1)));
    }
}

/// It gives the light its direction and its shadows. Colour and strength are the theme's.
fn spawn_lamp(mut commands: Commands) {
    commands.spawn((
        DirectionalLight::default(),
        Transform::from_xyz(-4.6, 7.4, -5.0).looking_at(Vec3::ZERO, Vec3::Y),
    ));
}

/// Draws a ghost under the table, so that no move waits for its shader.
fn warm_up_shaders(
    mut commands: Commands,
    materials: Res<Materials>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let speck = meshes.add(Shape::slab(Vec2::splat(0.01)));
    commands.spawn((
        Mesh3d(speck),
        MeshMaterial3d(materials.ghost.clone()),
        Transform::from_xyz(0.0, -0.1, 0.0),
        NotShadowCaster,
    ));
}
