//! A tray for each side, with the pieces that it has yet to play and the bonuses that it has won.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use tabuleiro_rules::Side;

use super::geometry::{DISC_RADIUS, DISC_THICKNESS, Geometry, TRAY_FLOOR, TRAY_WALL};
use super::looks::{Detail, Looks};
use super::piles::{self, Pile};
use super::shown::Thing;
use super::{Furniture, Scene};
use crate::play::Session;
use crate::scene::{Materials, Shape, Stage, arc, shade};

/// The farthest apart that leaning discs stand, and the room that a row needs at its ends.
const PITCH: f32 = 0.18;
const ENDS: f32 = 0.7;
/// The room for a piece that stands alone, and for a row of two bonuses.
const ALONE: f32 = 0.9;
const COIN: f32 = 0.48;
/// Bonuses beyond so many are stacked on the others.
const COINS_IN_A_LAYER: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trays>();
    let spawn = spawn_trays.run_if(resource_exists_and_changed::<Geometry>);
    let follow = (follow_game, show_piles).run_if(resource_exists::<Geometry>);
    app.add_systems(Update, (spawn, follow.chain()).in_set(Scene::Trays));
}

/// A thing in a tray: its pile, and its place in that.
#[derive(Component, Clone, Copy)]
pub(crate) struct InTray(pub Pile, pub usize);

/// What the trays hold.
#[derive(Resource, Default)]
pub(crate) struct Trays {
    piles: Vec<(Pile, Vec<Transform>, usize)>,
    /// The slots that the last change of position emptied, and those that it filled.
    pub emptied: Slots,
    pub filled: Slots,
}

/// Slots from which things can fly to the board, or to which they can fly back.
#[derive(Default)]
pub(crate) struct Slots(Vec<(Pile, Transform)>);

impl Slots {
    /// Claims the slot that suits a thing best.
    pub(crate) fn claim(&mut self, thing: Thing) -> Option<Transform> {
        let find = |suits: fn(Pile, Thing) -> bool| {
            self.0.iter().position(|&(pile, _)| suits(pile, thing))
        };
        let index = find(|pile, thing| pile.thing() == thing).or(find(Pile::takes))?;
        Some(self.0.remove(index).1)
    }
}

impl Trays {
    /// The first slot of a pile.
    pub(crate) fn place_of(&self, pile: Pile) -> Option<Transform> {
        let (_, slots, _) = self.piles.iter().find(|held| held.0 == pile)?;
        slots.first().copied()
    }
}

fn spawn_trays(
    mut commands: Commands,
    (geometry, materials): (Res<Geometry>, Res<Materials>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    const HEIGHT: f32 = 0.34;
    let rim = arc(
        Vec2::new(TRAY_WALL / 2.0, HEIGHT - TRAY_WALL / 2.0),
        TRAY_WALL / 2.0,
        0.0,
        2.0,
    );
    let profile: Vec<_> = [Vec2::new(TRAY_WALL, 0.0)]
        .into_iter()
        .chain(rim)
        .chain([Vec2::new(0.0, TRAY_FLOOR)])
        .collect();
    let walls = meshes.add(Shape::moulding(geometry.tray_half(), &profile));
    let lining = meshes.add(
        Shape::slab(geometry.tray_half())
            .mapped(|at| at.xz() / 2.5)
            .tinted(Srgba::gray(0.72))
            .moved(Vec3::Y * TRAY_FLOOR),
    );
    let corners = meshes.add(Shape::from_iter([
        shade::around(geometry.tray_half() + TRAY_WALL - 0.06, 0.0, 0.8),
        shade::within(geometry.tray_half(), 0.47).moved(Vec3::Y * TRAY_FLOOR),
    ]));
    for side in Side::BOTH {
        let shade = (
            Mesh3d(corners.clone()),
            MeshMaterial3d(materials.shade.clone()),
        );
        commands.spawn((Furniture, shade, geometry.tray(side), NotShadowCaster));
        for (mesh, material) in [(&walls, &materials.frame), (&lining, &materials.cloth)] {
            commands.spawn((
                Furniture,
                Mesh3d(mesh.clone()),
                MeshMaterial3d(material.clone()),
                geometry.tray(side),
            ));
        }
    }
}

fn follow_game(
    mut commands: Commands,
    (session, geometry, materials): (Res<Session>, Res<Geometry>, Res<Materials>),
    (mut trays, mut looks, mut meshes): (ResMut<Trays>, ResMut<Looks>, ResMut<Assets<Mesh>>),
    old: Query<Entity, With<InTray>>,
) {
    let trays = &mut *trays;
    trays.emptied.0.clear();
    trays.filled.0.clear();
    if !session.is_changed() && !geometry.is_changed() {
        return;
    }
    let (game, dealt) = (session.game(), piles::dealt(session.game()));
    let laid = trays.piles.iter().map(|held| (held.0, held.1.len()));
    if geometry.is_changed() || !laid.eq(dealt.iter().copied()) {
        old.iter().for_each(|old| commands.entity(old).despawn());
        trays.piles = Side::BOTH
            .into_iter()
            .flat_map(|side| lay_out(*geometry, side, &dealt))
            .map(|(pile, slots)| (pile, slots, pile.count(game)))
            .collect();
        for (pile, slots, count) in &trays.piles {
            for (index, &slot) in slots.iter().enumerate() {
                let look = looks.of(pile.thing(), Detail::InTray, &mut meshes, &materials);
                let seen = [Visibility::Hidden, Visibility::Inherited][usize::from(index < *count)];
                commands.spawn((Furniture, InTray(*pile, index), look, slot, seen));
            }
        }
    }
    for (pile, slots, count) in &mut trays.piles {
        let was = std::mem::replace(count, pile.count(game));
        let between = |low, high| slots.iter().take(high).skip(low).map(|&at| (*pile, at));
        trays.emptied.0.extend(between(*count, was).rev());
        trays.filled.0.extend(between(was, *count));
    }
}

/// The slots of a side's piles, end to end along its tray. The more discs, the steeper they lean.
fn lay_out(geometry: Geometry, side: Side, dealt: &[(Pile, usize)]) -> Vec<(Pile, Vec<Transform>)> {
    let own = || dealt.iter().filter(|(pile, _)| pile.side() == side);
    let room = |&(pile, size): &(Pile, usize)| match pile {
        _ if pile.leans() => 0.0,
        Pile::Bonuses(_) => COIN * size.min(COINS_IN_A_LAYER).div_ceil(2) as f32,
        _ => ALONE * size as f32,
    };
    let shelf: f32 = own().map(room).sum();
    let leaning: usize = own()
        .filter(|dealt| dealt.0.leans())
        .map(|dealt| dealt.1)
        .sum();
    let row = 2.0 * geometry.tray_half().y - shelf - ENDS;
    let pitch = PITCH.min(row / leaning.max(1) as f32);
    let lean = (DISC_THICKNESS / pitch).min(1.0).asin();

    let tray = geometry.tray(side);
    let mut along = -(pitch * leaning as f32 + shelf) / 2.0;
    let slots = |dealt: &(Pile, usize)| {
        let (pile, size) = *dealt;
        let start = along;
        let flat = |x: f32, y: f32, z: f32| {
            let y = TRAY_FLOOR + DISC_THICKNESS / 2.0 + y;
            Transform::from_translation(tray * Vec3::new(x, y, start + ENDS / 2.0 + z))
        };
        let slot = |index: usize| match pile {
            _ if pile.leans() => {
                let height = TRAY_FLOOR + DISC_RADIUS * lean.sin() + 0.03;
                tray * Transform::from_xyz(0.0, height, start + pitch * (index as f32 + 0.5))
                    .with_rotation(Quat::from_rotation_x(lean))
            }
            Pile::Bonuses(_) => flat(
                COIN * ((index % 2) as f32 - 0.5),
                0.08 * (index / COINS_IN_A_LAYER) as f32,
                COIN * ((index % COINS_IN_A_LAYER / 2) as f32 + 0.5),
            ),
            _ => flat(0.0, 0.0, ALONE * (index as f32 + 0.5)),
        };
        let slots = (0..size).map(slot).collect();
        along += room(dealt) + f32::from(pile.leans()) * pitch * size as f32;
        (pile, slots)
    };
    own().map(slots).collect()
}

/// A thing leaves its tray at once, but is there only when it has landed.
fn show_piles(trays: Res<Trays>, stage: Stage, mut things: Query<(&InTray, &mut Visibility)>) {
    let landed = stage.is_settled() && trays.filled.0.is_empty();
    for (&InTray(pile, index), mut visibility) in &mut things {
        let held = |held: &(Pile, _, usize)| held.0 == pile && index < held.2;
        if !trays.piles.iter().any(held) {
            visibility.set_if_neq(Visibility::Hidden);
        } else if landed {
            visibility.set_if_neq(Visibility::Inherited);
        }
    }
}
