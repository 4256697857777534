//! What moves are worth, on small plates where each game puts them.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;

use crate::play::{Purpose, Worth};
use crate::scene::{Lettering, Materials, Moving, Shape};

const PLATE: Srgba = Srgba::rgb(0.07, 0.05, 0.04);
/// Half the width and the height of a tag, in squares or points.
const HALF: Vec2 = Vec2::new(0.47, 0.25);

#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Tag {
    pub worth: Worth,
    pose: Transform,
}

impl Tag {
    /// Adds one, unless a better move has that place.
    pub(crate) fn add(tags: &mut Vec<Tag>, worth: &Worth, pose: Transform) {
        if tags.iter().all(|tag| tag.pose != pose) {
            let worth = worth.clone();
            tags.push(Tag { worth, pose });
        }
    }
}

pub(crate) fn show_tags(
    In(mut wanted): In<Vec<Tag>>,
    mut commands: Commands,
    (shown, moving): (
        Query<(Entity, &Tag)>,
        Query<(), (With<Moving>, With<Mesh3d>)>,
    ),
    (materials, lettering): (Res<Materials>, Res<Lettering>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    if !moving.is_empty() {
        wanted.clear();
    }
    for (entity, _) in shown.iter().filter(|(_, tag)| !wanted.contains(tag)) {
        commands.entity(entity).despawn();
    }
    for tag in wanted
        .into_iter()
        .filter(|tag| shown.iter().all(|(_, other)| other != tag))
    {
        let [red, green, blue, _] = tag.worth.colour.to_array();
        let ink = Srgba::rgb_u8(red, green, blue).mix(&Srgba::WHITE, 0.3);
        let plate = Shape::from_iter([
            plate(HALF).tinted(ink),
            plate(HALF - 0.025).tinted(PLATE).moved(Vec3::Y * 0.004),
        ]);
        let size = if tag.worth.text.len() > 4 { 0.3 } else { 0.37 };
        let text = lettering
            .write(&tag.worth.text, size)
            .tinted(ink)
            .moved(Vec3::Y * 0.01);
        commands
            .spawn((
                DespawnOnExit(Purpose::Analysis),
                tag.pose,
                tag,
                Mesh3d(meshes.add(plate)),
                MeshMaterial3d(materials.matte.clone()),
                NotShadowCaster,
            ))
            .with_child((
                Mesh3d(meshes.add(text)),
                MeshMaterial3d(lettering.ink.clone()),
                NotShadowCaster,
            ));
    }
}

/// A flat lozenge with round ends, which no piece resembles.
fn plate(half: Vec2) -> Shape {
    let straight = half.x - half.y;
    let end = |x: f32| Shape::ring(half.y, 0.0).moved(Vec3::X * x);
    Shape::from_iter([
        Shape::slab(half.with_x(straight)),
        end(straight),
        end(-straight),
    ])
}
