//! A tray of discs for each player.

use bevy::prelude::*;
use tabuleiro_rules::disc::{Cell, Event, Piece};
use tabuleiro_rules::{Game, Side};

use super::geometry::{Geometry, TRAY, TRAY_FLOOR, TRAY_SLOTS, TRAY_WALL};
use super::looks::Looks;
use super::{Furniture, Scene};
use crate::session::Session;
use crate::table::shapes::{Shape, arc};
use crate::table::{Materials, Stage};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        spawn_trays
            .run_if(resource_exists_and_changed::<Geometry>)
            .in_set(Scene::Pieces),
    );
    app.add_systems(
        Update,
        show_stock.run_if(super::is_on_table).in_set(Scene::Markers),
    );
}

/// A disc's place in a tray.
#[derive(Component)]
struct InTray(Side, usize);

/// How many discs each tray holds at the cursor. A player who runs out takes from the other's.
pub fn stock(game: &Game) -> [usize; 2] {
    let Some(start) = game.position_at(0).as_disc() else {
        return [0; 2];
    };
    let empty = start
        .squares()
        .filter(|&square| matches!(start.cell(square), Cell::Empty | Cell::Bonus))
        .count();
    let mut stock = [empty.div_ceil(2), empty / 2];
    for event in game.line()[..game.ply()]
        .iter()
        .flat_map(|step| step.events())
    {
        if let Some(Event::Placed { seat, .. }) = event.as_disc() {
            let side = if stock[seat.side().index()] > 0 {
                seat.side()
            } else {
                seat.side().other()
            };
            stock[side.index()] = stock[side.index()].saturating_sub(1);
        }
    }
    stock
}

fn spawn_trays(
    mut commands: Commands,
    geometry: Res<Geometry>,
    materials: Res<Materials>,
    mut looks: ResMut<Looks>,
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
    let walls = meshes.add(Shape::moulding(TRAY, &profile));
    let lining = meshes.add(
        Shape::slab(TRAY)
            .mapped(|at| at.xz() / 2.5)
            .tinted(Srgba::gray(0.72))
            .moved(Vec3::Y * TRAY_FLOOR),
    );
    for side in Side::BOTH {
        for (mesh, material) in [(&walls, &materials.wood), (&lining, &materials.felt)] {
            commands.spawn((
                Furniture,
                Mesh3d(mesh.clone()),
                MeshMaterial3d(material.clone()),
                geometry.tray(side),
            ));
        }
        for slot in 0..TRAY_SLOTS {
            let disc = (
                looks.mesh(Piece::Disc(side), &mut meshes),
                MeshMaterial3d(materials.gloss.clone()),
            );
            commands.spawn((
                Furniture,
                InTray(side, slot),
                disc,
                geometry.slot(side, slot),
            ));
        }
    }
}

/// A disc leaves its tray at once, but is back only when it has landed there.
fn show_stock(session: Res<Session>, stage: Stage, mut discs: Query<(&InTray, &mut Visibility)>) {
    let stock = stock(session.game());
    for (&InTray(side, slot), mut visibility) in &mut discs {
        if slot >= stock[side.index()] {
            visibility.set_if_neq(Visibility::Hidden);
        } else if stage.is_settled() {
            visibility.set_if_neq(Visibility::Inherited);
        }
    }
}
