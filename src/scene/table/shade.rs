//! The darkness where things touch, and in corners. It is laid on as thin shapes, so it needs nothing
//! that WebGL2 lacks.

use std::f32::consts::FRAC_PI_2;

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use tabuleiro_art::texture::Texture;

use super::{Materials, Shape, Vertex};

/// How far it lies above its floor: over lines and inlays, and under markers.
const CLEARANCE: f32 = 0.005;
/// The height at which a piece no longer darkens what is under it.
const REACH: f32 = 0.55;
/// Where the texture is darkest.
const DEEPEST: Vec2 = Vec2::splat(0.5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (lay, follow).chain().before(TransformSystems::Propagate),
    );
}

/// Opaque in the middle of `u`, and clear at its ends.
pub(super) fn falloff() -> Texture {
    Texture::paint(32, |u, _| {
        [0.0, 0.0, 0.0, (1.0 - (2.0 * u - 1.0).abs()).powf(2.4)]
    })
}

/// Shade around a rectangle whose corners are rounded by a radius. It fades over a width.
pub(crate) fn around(half: Vec2, radius: f32, width: f32) -> Shape {
    halo(half, radius, width, 2)
}

/// The same with so many rows of vertices. A third fills the middle.
fn halo(half: Vec2, radius: f32, width: f32, rows: usize) -> Shape {
    const STEPS: usize = 5;
    Shape::sheet(rows, 4 * STEPS + 1, |row, column| {
        let (corner, step) = ((column / STEPS % 4) as f32, (column % STEPS) as f32);
        let out = Vec2::from_angle((corner + step / (STEPS - 1) as f32) * FRAC_PI_2);
        let centre = half * Vec2::from_angle((corner + 0.5) * FRAC_PI_2).signum();
        let at = [
            centre + out * (radius + width),
            centre + out * radius,
            Vec2::ZERO,
        ][row];
        Vertex::new(
            Vec3::new(at.x, CLEARANCE, at.y),
            Vec3::Y,
            DEEPEST * f32::from(row > 0),
        )
    })
    .tinted(Srgba::BLACK.with_alpha(0.85))
}

/// Shade along the foot of the walls that enclose a rectangle.
pub(crate) fn within(half: Vec2, width: f32) -> Shape {
    Shape::moulding(
        half,
        &[Vec2::new(0.0, CLEARANCE), Vec2::new(-width, CLEARANCE)],
    )
    .mapped(|at| DEEPEST * (1.0 + (at.xz().abs() - half).max_element() / width))
    .tinted(Srgba::BLACK.with_alpha(0.7))
}

/// Darkens the floor under a piece, the less the higher it is lifted.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Contact {
    pub is_square: bool,
    /// Half the piece's width, and the height of its origin over its base.
    pub radius: f32,
    pub height: f32,
    pub floor: f32,
}

impl Contact {
    pub(crate) fn of_die(size: f32, floor: f32) -> Contact {
        Contact {
            is_square: true,
            radius: size / 2.0,
            height: size / 2.0,
            floor,
        }
    }

    /// Where the shade of a piece in this pose lies in the world.
    fn under(&self, piece: &Transform) -> Transform {
        let lift = piece.translation.y - self.height * piece.scale.y - self.floor;
        let share = (1.0 - lift.abs() / REACH).max(0.01);
        let level = [piece.right(), piece.back()]
            .into_iter()
            .find(|axis| axis.y.abs() < 0.75);
        let level = level.unwrap_or(Dir3::X);
        let size = self.radius * piece.scale.x * share;
        Transform {
            translation: piece
                .translation
                .with_y(self.floor + CLEARANCE * (1.0 - size)),
            rotation: Quat::from_rotation_y((-level.z).atan2(level.x)),
            scale: Vec3::splat(size),
        }
    }
}

/// The child of a piece that shows its [`Contact`].
#[derive(Component, Clone)]
pub(crate) struct Patch;

fn lay(
    mut commands: Commands,
    pieces: Query<(Entity, &Contact), Added<Contact>>,
    (materials, mut meshes): (Res<Materials>, ResMut<Assets<Mesh>>),
    mut made: Local<Option<[Handle<Mesh>; 2]>>,
) {
    let made = made.get_or_insert_with(|| {
        [(0.0, 0.92), (0.76, 0.16)]
            .map(|(half, radius)| meshes.add(halo(Vec2::splat(half), radius, 0.72, 3)))
    });
    for (piece, contact) in &pieces {
        let mesh = Mesh3d(made[usize::from(contact.is_square)].clone());
        let patch = (
            Patch,
            mesh,
            MeshMaterial3d(materials.shade.clone()),
            NotShadowCaster,
        );
        commands.entity(piece).with_child(patch);
    }
}

fn follow(
    pieces: Query<(&Contact, &Transform, &Children), Or<(Changed<Transform>, Changed<Contact>)>>,
    mut patches: Query<&mut Transform, (With<Patch>, Without<Contact>)>,
) {
    for (contact, piece, children) in &pieces {
        let mut own = patches.iter_many_mut(children);
        if let Some(mut patch) = own.fetch_next() {
            let wanted = GlobalTransform::from(contact.under(piece));
            patch.set_if_neq(wanted.reparented_to(&GlobalTransform::from(*piece)));
        }
    }
}
