//! The colour die: thrown among the discs, and set down in a tray.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tabuleiro_dice::{Arena, Obstacle, Throw};
use tabuleiro_referee::DIE_FACES;
use tabuleiro_rules::disc::{DieFace, Event, Piece};
use tabuleiro_rules::{Game, Seat};

use super::faces::{ROYAL, WHITE, crown, paint_of, spot, symbol};
use super::geometry::{DIE_SIZE as SIZE, DISC_RADIUS, DISC_THICKNESS, FELT, Geometry};
use super::looks::painting;
use super::piles::Pile;
use super::shown::{Thing, things};
use super::trays::Trays;
use super::{Furniture, Scene};
use crate::base::{Phase, Settings, Sound};
use crate::play::{Plays, Session};
use crate::scene::shade::Contact;
use crate::scene::{Materials, Motion, Shape, Thrower, Toss, die_shape, showing};

/// Seconds for which the die lies where it fell.
const LINGER: f32 = 0.35;
/// Every turn starts with a throw, so it is replayed a little faster than life.
const SPEED: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    let follow = follow_game.run_if(resource_exists::<Geometry>);
    app.add_systems(Update, follow.in_set(Scene::Pieces));
    app.add_systems(Update, put_away.after(Phase::Animate));
}

/// The die, with the last roll.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct ColourDie {
    ply: usize,
    seat: Seat,
    pub face: DieFace,
}

/// Where a die that is being thrown will be set down.
#[derive(Component)]
struct Thrown(Transform);

/// Tells whether the die has yet to show its roll.
#[derive(SystemParam)]
pub(crate) struct Rolling<'w, 's> {
    thrown: Query<'w, 's, (), With<Thrown>>,
}

impl Rolling<'_, '_> {
    pub(crate) fn is_on(&self) -> bool {
        !self.thrown.is_empty()
    }
}

/// The rolls before the cursor.
fn rolls(game: &Game) -> impl DoubleEndedIterator<Item = ColourDie> {
    let played = game.line()[..game.ply()].iter().enumerate();
    played.filter_map(|(ply, step)| match *step.events().first()?.as_disc()? {
        Event::Rolled { seat, face } => Some(ColourDie { ply, seat, face }),
        _ => None,
    })
}

fn follow_game(
    mut commands: Commands,
    mut plays: Plays,
    (session, geometry, trays): (Res<Session>, Res<Geometry>, Res<Trays>),
    (materials, mut meshes, mut thrower): (Res<Materials>, ResMut<Assets<Mesh>>, ResMut<Thrower>),
    (shown, settings): (Query<(Entity, &ColourDie)>, Res<Settings>),
    mut mesh: Local<Option<Handle<Mesh>>>,
) {
    let played = plays.any();
    if !session.is_changed() && !geometry.is_changed() {
        return;
    }
    if trays.place_of(Pile::King(Seat::ALL[0])).is_some() {
        thrower.warm_up();
    }
    let (game, old) = (session.game(), shown.single().ok());
    let last = rolls(game).next_back();
    if last == old.map(|(_, &die)| die) {
        return;
    }
    if let Some((entity, _)) = old {
        commands.entity(entity).despawn();
    }
    // The king has left its place in the tray before the first roll.
    let Some((die, place)) =
        last.and_then(|die| Some((die, trays.place_of(Pile::King(die.seat))?)))
    else {
        return;
    };
    let number = DIE_FACES
        .iter()
        .position(|&face| face == die.face)
        .unwrap_or(0) as u8
        + 1;
    let floor = geometry
        .die_place()
        .unwrap_or(place.translation - Vec3::Y * DISC_THICKNESS / 2.0);
    let rest =
        Transform::from_translation(floor + Vec3::Y * SIZE / 2.0).with_rotation(showing(number));
    let mesh = mesh.get_or_insert_with(|| meshes.add(shape())).clone();
    let look = (Mesh3d(mesh), MeshMaterial3d(materials.satin.clone()));
    let entity = commands
        .spawn((Furniture, die, look, rest, Contact::of_die(SIZE, floor.y)))
        .id();
    let just_rolled = played && die.ply + 1 == game.ply();
    if just_rolled && settings.reduces_motion() {
        commands
            .entity(entity)
            .insert(Motion::to(rest, LINGER).sounding(Sound::Knock));
    } else if just_rolled {
        let toss = Toss::new(throw(&session, *geometry, number), vec![entity])
            .on(Transform::from_xyz(0.0, FELT, 0.0))
            .timed(0.0, SPEED);
        commands
            .entity(entity)
            .insert((toss, Thrown(rest), Contact::of_die(SIZE, FELT)));
    }
}

/// A throw along the edge of the board that has the fewest pieces near it.
fn throw(session: &Session, geometry: Geometry, number: u8) -> Throw {
    let standing = |(place, thing)| (geometry.centre_of(place).xz(), thing);
    let standing: Vec<_> = things(session.game()).into_iter().map(standing).collect();
    let half = geometry.half();
    let crowd = |edge: &Vec2| {
        let near = standing.iter().filter(|(at, _)| at.dot(*edge) > half - 3.0);
        near.count()
    };
    let edges = [Vec2::Y, Vec2::X, Vec2::NEG_X, Vec2::NEG_Y];
    let edge = edges.into_iter().min_by_key(crowd).unwrap_or(Vec2::Y);
    let from = edge * (half - 2.0) + edge.perp() * 0.5;
    let obstacle = |&(at, thing): &(Vec2, Thing)| Obstacle::Cylinder {
        center: at.into(),
        radius: DISC_RADIUS,
        height: match thing {
            Thing::Piece(Piece::King(_)) => 0.9,
            _ => DISC_THICKNESS,
        },
    };
    Throw {
        arena: Arena {
            min: [-half; 2],
            max: [half; 2],
            wall_height: 0.3,
        },
        obstacles: standing.iter().map(obstacle).collect(),
        die_size: SIZE,
        faces: vec![number],
        from: [from.x, 1.5, from.y],
        toward: (edge * (half - 0.8) - edge.perp() * half).into(),
        seed: session.seed_here(),
    }
}

/// Clears the board of a die that has come to rest.
fn put_away(mut commands: Commands, dice: Query<(Entity, &Thrown), Without<Toss>>) {
    for (entity, &Thrown(rest)) in &dice {
        let hop = Motion::to(rest, 0.3).after(LINGER).lifted(1.0);
        let contact = Contact::of_die(SIZE, rest.translation.y - SIZE / 2.0);
        commands
            .entity(entity)
            .remove::<Thrown>()
            .insert((hop, contact));
    }
}

fn shape() -> Shape {
    die_shape(SIZE, WHITE, |number| {
        let (ground, sign) = match DIE_FACES[usize::from(number - 1)] {
            DieFace::Colour(colour) => (paint_of(colour), symbol(colour, 0.62, WHITE)),
            DieFace::King => (ROYAL, crown(0.72, WHITE)),
        };
        let patches = [spot(Vec2::ZERO, 1.0, ground)].into_iter().chain(sign);
        painting(patches.collect(), 0.4)
    })
}
