//! Sets the case on the table, unfolds it, and numbers its points.

use std::f32::consts::PI;

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::Phase as Moment;

use super::woodwork::{self, Inlay};
use super::{Furniture, Layer, dice};
use crate::base::{Settings, Sound};
use crate::games::backgammon::geometry::{CHECKER_THICKNESS, FELT, RIM, TRAY_END, WALL};
use crate::games::backgammon::options::Options;
use crate::games::backgammon::{Case, position};
use crate::play::{Purpose, Session};
use crate::scene::{Framing, Lettering, Materials, Motion, Shape, Thrower};
use crate::ui::{Layout, Surface};

pub(super) fn plugin(app: &mut App) {
    let spawn = spawn_case.run_if(resource_exists_and_changed::<Case>);
    app.add_systems(
        Update,
        (follow_game, spawn, pad_bar).chain().in_set(Layer::Case),
    );
    app.add_systems(Update, number_points.run_if(is_open).in_set(Layer::Markers));
}

#[derive(Component)]
pub(crate) struct Leaf;

#[derive(Component)]
struct Padding;

/// The side for which the points are numbered.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Numbers(pub Side);

/// Whether the case lies open, so that things can be put in it.
pub(crate) fn is_open(
    case: Option<Res<Case>>,
    swinging: Query<(), (With<Leaf>, With<Motion>)>,
) -> bool {
    case.is_some() && swinging.is_empty()
}

/// The people's side; between people the first, or the one on roll in a position from elsewhere.
fn near_side(session: &Session, purpose: Purpose) -> Side {
    if let Some(side) = session.viewpoint {
        return side;
    }
    if purpose == Purpose::Lesson {
        return Side::First;
    }
    let start = session.game().position_at(0).as_backgammon();
    let on_roll = start.filter(|start| start.phase() != Moment::Opening);
    (session.own_side()).unwrap_or(on_roll.map_or(Side::First, |start| start.turn()))
}

/// Clears the table when it needs the case another way round, or none.
fn follow_game(
    mut commands: Commands,
    (session, options, purpose): (Res<Session>, Res<Options>, Res<State<Purpose>>),
    (layout, case): (Res<Layout>, Option<Res<Case>>),
    furniture: Query<Entity, With<Furniture>>,
) {
    let wanted = position(&session).map(|_| {
        let (own, window) = (near_side(&session, **purpose), layout.window.size());
        Case {
            near: if session.is_turned() {
                own.other()
            } else {
                own
            },
            white: if options.play_black { own.other() } else { own },
            home: if options.clockwise { -1.0 } else { 1.0 },
            // A lesson or a review needs the height for its words.
            sideways: layout.is_small() && *purpose == Purpose::Play && window.y > 1.35 * window.x,
            slim: layout.is_compact(),
        }
    });
    if wanted != case.as_deref().copied() {
        for entity in &furniture {
            commands.entity(entity).despawn();
        }
        match wanted {
            Some(case) => commands.insert_resource(case),
            None => commands.remove_resource::<Case>(),
        }
    }
}

pub(super) fn spawn_case(
    mut commands: Commands,
    (case, session, purpose): (Res<Case>, Res<Session>, Res<State<Purpose>>),
    materials: Res<Materials>,
    (mut framing, mut thrower): (ResMut<Framing>, ResMut<Thrower>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    *framing = case.framing();
    thrower.warm_up();
    let depth = case.depth();
    let parts = [
        (woodwork::carcass(depth), &materials.frame),
        (woodwork::lining(depth), &materials.cloth),
        (woodwork::inlay(Inlay::Dark, depth), &materials.points[0]),
        (woodwork::inlay(Inlay::Light, depth), &materials.points[1]),
        (
            woodwork::inlay(Inlay::Stringing, depth),
            &materials.stringing,
        ),
        (woodwork::fittings(depth), &materials.metal),
    ]
    .map(|(shape, material)| {
        let mesh = meshes.add(shape.moved(Vec3::NEG_Y * RIM));
        (Mesh3d(mesh), MeshMaterial3d(material.clone()))
    });
    let padding = meshes.add(woodwork::padding().moved(Vec3::NEG_Y * RIM));
    let padding = (Mesh3d(padding), MeshMaterial3d(materials.cloth.clone()));
    let corners = meshes.add(woodwork::corners(depth).moved(Vec3::NEG_Y * RIM));
    let corners = (
        Mesh3d(corners),
        MeshMaterial3d(materials.shade.clone()),
        NotShadowCaster,
    );
    let unfolds = case.is_added() && *purpose == Purpose::Play && session.game().line().is_empty();
    for (sign, turn) in [(1.0, 0.0), (-1.0, PI)] {
        let open = Transform::from_xyz(0.0, RIM, 0.0).with_rotation(Quat::from_rotation_y(turn));
        let mut leaf = commands.spawn((Furniture, Leaf, open, Visibility::default()));
        leaf.with_child((Padding, padding.clone()))
            .with_child(corners.clone());
        for part in &parts {
            leaf.with_child(part.clone());
        }
        if unfolds && sign != case.home {
            let swing = Motion::to(open, 1.1).after(0.35);
            leaf.insert(swing.turning(Vec3::Z, -sign * PI).sounding(Sound::Knock));
        }
    }
    let surface = Shape::slab(Vec2::new(TRAY_END, depth) + 4.0);
    commands.spawn((
        Furniture,
        Surface,
        Mesh3d(meshes.add(surface.moved(Vec3::Y * (FELT + CHECKER_THICKNESS)))),
        MeshMaterial3d(materials.matte.clone()),
        Visibility::Hidden,
    ));
}

fn pad_bar(settings: Res<Settings>, mut halves: Query<&mut Visibility, With<Padding>>) {
    for mut visibility in &mut halves {
        visibility.set_if_neq(match settings.theme.decor().padded_bar {
            true => Visibility::Inherited,
            false => Visibility::Hidden,
        });
    }
}

fn number_points(
    mut commands: Commands,
    (session, case, lettering): (Res<Session>, Res<Case>, Res<Lettering>),
    (purpose, shown): (Res<State<Purpose>>, Query<(Entity, &Numbers)>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let mover = dice::last_roll(&session).and_then(|roll| roll.player);
    // A lesson's text counts from the learner's side, and a player who faces the computer from their own.
    let own = session.own_side().filter(|_| *purpose == Purpose::Play);
    let side = own
        .or(mover.filter(|_| purpose.is_free_play()))
        .unwrap_or(case.near);
    match shown.single() {
        Ok((_, numbers)) if numbers.0 == side => return,
        Ok((entity, _)) => commands.entity(entity).despawn(),
        Err(_) => {}
    }
    let number = |point: u8| {
        let at = case.foot(side, point) * Vec3::new(0.0, RIM - FELT + 0.004, WALL / 2.0);
        (lettering.write(&point.to_string(), 0.36))
            .placed(Transform::from_translation(at).with_rotation(case.facing()))
    };
    commands.spawn((
        Furniture,
        Numbers(side),
        Mesh3d(meshes.add((1..=24).map(number).collect::<Shape>())),
        MeshMaterial3d(lettering.legend.clone()),
        NotShadowCaster,
    ));
}
