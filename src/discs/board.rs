//! The felt, its lines, and the frame with its coordinates.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;

use super::geometry::{DISC_THICKNESS, FELT, FRAME_HEIGHT, FRAME_WIDTH, Geometry};
use super::{Furniture, Scene};
use crate::input::Surface;
use crate::session::Session;
use crate::table::shapes::{Shape, arc};
use crate::table::{Framing, Lettering, Materials};
use crate::ui::{Form, Layout};

const LINE: Srgba = Srgba::rgb(0.03, 0.16, 0.1);
const GILT: Srgba = Srgba::new(0.98, 0.9, 0.72, 0.92);

pub(super) fn plugin(app: &mut App) {
    let spawn = spawn_board.run_if(resource_exists_and_changed::<Geometry>);
    app.add_systems(Update, (follow_game, spawn).chain().in_set(Scene::Board));
}

/// Clears the table when it needs another board, or none.
fn follow_game(
    mut commands: Commands,
    session: Res<Session>,
    layout: Res<Layout>,
    geometry: Option<Res<Geometry>>,
    furniture: Query<Entity, With<Furniture>>,
) {
    let upright =
        layout.form() == Form::Upright && layout.free.height() > 0.95 * layout.free.width();
    let wanted = session.position().as_disc().map(|position| Geometry {
        size: position.size(),
        upright,
    });
    if wanted != geometry.as_deref().copied() {
        furniture
            .iter()
            .for_each(|entity| commands.entity(entity).despawn());
        match wanted {
            Some(geometry) => commands.insert_resource(geometry),
            None => commands.remove_resource::<Geometry>(),
        }
    }
}

fn spawn_board(
    mut commands: Commands,
    (geometry, materials, lettering): (Res<Geometry>, Res<Materials>, Res<Lettering>),
    mut framing: ResMut<Framing>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    *framing = geometry.framing();
    let half = Vec2::splat(geometry.half());
    let mut part = |shape: Shape, material: &Handle<StandardMaterial>| {
        (
            Furniture,
            Mesh3d(meshes.add(shape)),
            MeshMaterial3d(material.clone()),
        )
    };
    let felt = Shape::slab(half + 0.05)
        .mapped(|at| at.xz() / 2.5)
        .moved(Vec3::Y * FELT);
    commands.spawn(part(felt, &materials.felt));
    commands.spawn(part(frame(half), &materials.wood));
    commands.spawn((part(grid(*geometry), &materials.matte), NotShadowCaster));
    commands.spawn((
        part(coordinates(*geometry, &lettering), &lettering.ink),
        NotShadowCaster,
    ));
    let surface = Shape::slab(half + 3.0).moved(Vec3::Y * (FELT + DISC_THICKNESS / 3.0));
    commands.spawn((part(surface, &materials.matte), Surface, Visibility::Hidden));
}

fn frame(half: Vec2) -> Shape {
    const BEVEL: f32 = 0.13;
    let foot = [
        Vec2::new(FRAME_WIDTH - 0.04, 0.0),
        Vec2::new(FRAME_WIDTH, 0.04),
        Vec2::new(FRAME_WIDTH, 0.04),
    ];
    let outer = arc(
        Vec2::new(FRAME_WIDTH - BEVEL, FRAME_HEIGHT - BEVEL),
        BEVEL,
        0.0,
        1.0,
    );
    let inner = arc(Vec2::new(0.12, FRAME_HEIGHT - 0.04), 0.04, 1.0, 1.6);
    let profile: Vec<_> = foot
        .into_iter()
        .chain(outer)
        .chain(inner)
        .chain([Vec2::new(0.0, FELT)])
        .collect();
    Shape::moulding(half, &profile)
}

fn grid(geometry: Geometry) -> Shape {
    let half = geometry.half();
    let lines = (0..=geometry.size)
        .map(|line| f32::from(line) - half)
        .flat_map(|at| {
            [
                Shape::slab(Vec2::new(0.017, half)).moved(Vec3::X * at),
                Shape::slab(Vec2::new(half, 0.017)).moved(Vec3::Z * at),
            ]
        });
    let star = half - 2.0;
    let stars = [(star, star), (star, -star), (-star, star), (-star, -star)]
        .map(|(x, z)| Shape::ring(0.075, 0.0).moved(Vec3::new(x, 0.0, z)));
    lines
        .chain(stars)
        .collect::<Shape>()
        .tinted(LINE)
        .moved(Vec3::Y * (FELT + 0.003))
}

fn coordinates(geometry: Geometry, lettering: &Lettering) -> Shape {
    let out = geometry.half() + FRAME_WIDTH / 2.0;
    let labels = (0..geometry.size).flat_map(|index| {
        let along = f32::from(index) + 0.5 - geometry.half();
        let letter = lettering.write(&char::from(b'a' + index).to_string(), 0.33);
        let number = lettering.write(&(index + 1).to_string(), 0.3);
        [-out, out].into_iter().flat_map(move |edge| {
            [
                letter.clone().moved(Vec3::new(along, 0.0, edge - 0.03)),
                number.clone().moved(Vec3::new(edge, 0.0, along)),
            ]
        })
    });
    labels
        .collect::<Shape>()
        .tinted(GILT)
        .moved(Vec3::Y * (FRAME_HEIGHT + 0.003))
}
