//! The felt, its lines, and the frame with its coordinates.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use tabuleiro_rules::disc::Goal;

use super::geometry::{DISC_THICKNESS, FELT, FRAME_HEIGHT, Geometry};
use super::shown::has_ring;
use super::{Furniture, Scene};
use crate::base::{Screen, Settings};
use crate::play::{Purpose, Session};
use crate::scene::{Finish, Framing, Lettering, Materials, Shape, arc, shade};
use crate::ui::{Form, Layout, Surface};

pub(super) fn plugin(app: &mut App) {
    let spawn = spawn_board.run_if(resource_exists_and_changed::<Geometry>);
    app.add_systems(Update, (follow_game, spawn).chain().in_set(Scene::Board));
}

/// Clears the table when it needs another board, or none.
fn follow_game(
    mut commands: Commands,
    (session, layout, settings): (Res<Session>, Res<Layout>, Res<Settings>),
    (geometry, purpose): (Option<Res<Geometry>>, Res<State<Purpose>>),
    (furniture, screen): (Query<Entity, With<Furniture>>, Res<State<Screen>>),
) {
    let editing = *purpose == Purpose::Editor;
    let was_upright = geometry.as_ref().map(|geometry| geometry.upright);
    let upright = suits_upright(&layout, settings.top_view, was_upright);
    let window = layout.window.size();
    // Behind the main menu it is there to be looked at.
    let slim = layout.is_compact() && *screen == Screen::Table;
    let wanted = session.position().as_disc().map(|position| Geometry {
        size: position.size(),
        ring: has_ring(session.game().setup()) || editing && position.variant().takes_map(),
        coloured: position.ruleset().coloured,
        upright,
        slim,
        stowed: slim
            && window.max_elem() - [242.0, 135.0][usize::from(upright)] < 1.33 * window.min_elem(),
        has_die: position.ruleset().goal == Goal::King,
        way: if session.is_turned() { -1 } else { 1 },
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

/// Whether the board comes out larger with the trays before and behind it than beside it.
fn suits_upright(layout: &Layout, top_view: bool, was_upright: Option<bool>) -> bool {
    if layout.is_compact() {
        return layout.form() == Form::Upright;
    }
    // Seen at an angle, depth takes less room than width.
    let even = if top_view { 1.0 } else { 1.1 };
    // A panel that grows by a line must not send the trays to and fro.
    let slack = was_upright.map_or(0.0, |was| if was { 0.05 } else { -0.05 });
    layout.free.width() < (even + slack) * layout.free.height()
}

fn spawn_board(
    mut commands: Commands,
    (geometry, materials, lettering): (Res<Geometry>, Res<Materials>, Res<Lettering>),
    mut framing: ResMut<Framing>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    *framing = geometry.framing();
    let half = Vec2::splat(geometry.half());
    let mut part = |shape: Shape, material: &Handle<Finish>| {
        (
            Furniture,
            Mesh3d(meshes.add(shape)),
            MeshMaterial3d(material.clone()),
        )
    };
    commands.spawn(part(felt(*geometry), &materials.cloth));
    commands.spawn(part(frame(*geometry), &materials.frame));
    commands.spawn((part(grid(*geometry), &materials.lines), NotShadowCaster));
    if geometry.ring || !geometry.slim {
        commands.spawn((part(beading(*geometry), &materials.metal), NotShadowCaster));
    }
    let corners = Shape::from_iter([
        shade::around(half + geometry.frame_width() - 0.1, 0.0, 1.1),
        shade::within(half, 0.5).moved(Vec3::Y * FELT),
    ]);
    commands.spawn((part(corners, &materials.shade), NotShadowCaster));
    commands.spawn((
        part(coordinates(*geometry, &lettering), &lettering.legend),
        NotShadowCaster,
    ));
    let surface = Shape::slab(half + 3.0).moved(Vec3::Y * (FELT + DISC_THICKNESS / 3.0));
    commands.spawn((part(surface, &materials.matte), Surface, Visibility::Hidden));
}

fn felt(geometry: Geometry) -> Shape {
    let inner = Vec2::splat(geometry.inner_half());
    let shade = |dark: bool| Srgba::gray(if dark { 0.56 } else { 1.0 });
    let margin = [Vec2::X * (f32::from(geometry.ring) + 0.05), Vec2::ZERO];
    let parts = [
        Shape::slab(inner).tinted(shade(geometry.coloured)),
        Shape::moulding(inner, &margin).tinted(shade(geometry.coloured || geometry.ring)),
    ];
    parts
        .into_iter()
        .collect::<Shape>()
        .mapped(|at| at.xz() / 2.5)
        .moved(Vec3::Y * FELT)
}

fn frame(geometry: Geometry) -> Shape {
    let width = geometry.frame_width();
    let (bevel, slope) = if geometry.slim {
        (0.03, 0.03)
    } else {
        (0.13, 0.12)
    };
    let foot = [(width - 0.04, 0.0), (width, 0.04), (width, 0.04)].map(Vec2::from);
    let outer = arc(
        Vec2::new(width - bevel, FRAME_HEIGHT - bevel),
        bevel,
        0.0,
        1.0,
    );
    let inner = arc(Vec2::new(slope, FRAME_HEIGHT - slope), slope, 1.0, 2.0);
    let profile: Vec<_> = foot
        .into_iter()
        .chain(outer)
        .chain(inner)
        .chain([Vec2::new(0.0, FELT)])
        .collect();
    Shape::moulding(Vec2::splat(geometry.half()), &profile)
}

fn grid(geometry: Geometry) -> Shape {
    let half = geometry.half();
    let lines = (0..=geometry.size + 2 * u8::from(geometry.ring))
        .map(|line| f32::from(line) - half)
        .flat_map(|at| {
            [
                Shape::slab(Vec2::new(0.017, half)).moved(Vec3::X * at),
                Shape::slab(Vec2::new(half, 0.017)).moved(Vec3::Z * at),
            ]
        });
    let star = geometry.inner_half() - 2.0;
    let stars = [(star, star), (star, -star), (-star, star), (-star, -star)]
        .map(|(x, z)| Shape::ring(0.075, 0.0).moved(Vec3::new(x, 0.0, z)));
    lines
        .chain(stars)
        .collect::<Shape>()
        .tinted(Srgba::gray(if geometry.coloured { 0.5 } else { 1.0 }))
        .moved(Vec3::Y * (FELT + 0.003))
}

/// A strip of metal along the frame's inner edge, and one between the squares and a map's ring.
fn beading(geometry: Geometry) -> Shape {
    let bead = |half: f32, centre: Vec2| {
        Shape::moulding(
            Vec2::splat(half),
            &Vec::from_iter(arc(centre, 0.03, 0.3, 1.7)),
        )
    };
    let edge = bead(geometry.half(), Vec2::new(0.13, FRAME_HEIGHT - 0.016));
    let ring = bead(geometry.inner_half(), Vec2::new(0.0, FELT - 0.008));
    [(edge, !geometry.slim), (ring, geometry.ring)]
        .into_iter()
        .filter_map(|(shape, is_there)| is_there.then_some(shape))
        .collect()
}

fn coordinates(geometry: Geometry, lettering: &Lettering) -> Shape {
    let out = geometry.half() + geometry.frame_width() / 2.0;
    let size = if geometry.slim { 0.235 } else { 0.3 };
    let labels = (0..geometry.size).flat_map(|index| {
        let along = geometry.centre_of(IVec2::splat(index.into())).x;
        let letter = lettering.write(&char::from(b'a' + index).to_string(), 1.1 * size);
        let number = lettering.write(&(index + 1).to_string(), size);
        [-out, out].into_iter().flat_map(move |edge| {
            [
                letter.clone().moved(Vec3::new(along, 0.0, edge - 0.03)),
                number.clone().moved(Vec3::new(edge, 0.0, along)),
            ]
        })
    });
    labels
        .collect::<Shape>()
        .moved(Vec3::Y * (FRAME_HEIGHT + 0.003))
}
