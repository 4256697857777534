//! The colour die: drawn from the game's seed, thrown among the discs, and set down in a tray.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use tabuleiro_dice::{Arena, Obstacle, Throw};
use tabuleiro_rules::disc::{Action, Colour, DieFace, Event, Phase as Task, Piece};
use tabuleiro_rules::{Game, Seat};

use super::faces::{ROYAL, WHITE, crown, paint_of, spot, symbol};
use super::geometry::{DISC_RADIUS, DISC_THICKNESS, FELT, Geometry};
use super::looks::painting;
use super::piles::Pile;
use super::shown::{Thing, things};
use super::trays::Trays;
use super::{Furniture, Scene, in_play};
use crate::dice::{Thrower, Toss, die_shape, showing};
use crate::schedule::Phase;
use crate::session::{Orders, Pace, Plays, Purpose, Session};
use crate::settings::Settings;
use crate::sound::Sound;
use crate::table::shapes::Shape;
use crate::table::{Materials, Motion};

const SIZE: f32 = 0.72;
/// Seconds of stillness before a roll, and for which the die lies where it fell.
const PAUSE: f32 = 0.1;
const LINGER: f32 = 0.35;
/// Every turn starts with a throw, so it is replayed a little faster than life.
const SPEED: f32 = 1.3;

/// What the faces from 1 to 6 show. The two kings are opposite each other.
const FACES: [DieFace; 6] = [
    DieFace::King,
    DieFace::Colour(Colour::Red),
    DieFace::Colour(Colour::Green),
    DieFace::Colour(Colour::Blue),
    DieFace::Colour(Colour::Yellow),
    DieFace::King,
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, roll.in_set(Phase::Decide));
    let follow = follow_game.run_if(resource_exists::<Geometry>);
    app.add_systems(Update, follow.in_set(Scene::Pieces));
    app.add_systems(Update, put_away.after(Phase::Animate));
}

/// The die, with the last roll.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct ColourDie {
    ply: usize,
    seat: Seat,
    pub face: DieFace,
}

/// Where a die that is being thrown will be set down.
#[derive(Component)]
struct Thrown(Transform);

/// Tells whether the die has yet to show its roll.
#[derive(SystemParam)]
pub struct Rolling<'w, 's> {
    thrown: Query<'w, 's, (), With<Thrown>>,
}

impl Rolling<'_, '_> {
    pub fn is_on(&self) -> bool {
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

/// A roll depends on the seed and on how many came before it, so an undo brings the same one again.
fn roll(session: Res<Session>, pace: Pace, mut orders: ResMut<Orders>) {
    let due = in_play(&session).is_some_and(|position| position.phase() == Task::Roll);
    if !due || session.purpose == Purpose::Lesson || !pace.allows(&orders, PAUSE) {
        return;
    }
    let game = session.game();
    let mut rng =
        ChaCha12Rng::seed_from_u64(u64::from(session.seed) << 32 | rolls(game).count() as u64);
    let drawn = Action::Die(FACES[rng.random_range(0..FACES.len() as u32) as usize]);
    // A game from elsewhere was rolled from another seed, and keeps its own rolls.
    let mut known = game.continuations().filter_map(|action| action.as_disc());
    let known = known.find(|action| matches!(action, Action::Die(_)));
    orders.play(&session, known.copied().unwrap_or(drawn));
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
    let number = FACES.iter().position(|&face| face == die.face).unwrap_or(0) as u8 + 1;
    let rest =
        Transform::from_translation(place.translation + Vec3::Y * (SIZE - DISC_THICKNESS) / 2.0)
            .with_rotation(showing(number));
    let mesh = mesh.get_or_insert_with(|| meshes.add(shape())).clone();
    let look = (Mesh3d(mesh), MeshMaterial3d(materials.gloss.clone()));
    let entity = commands.spawn((Furniture, die, look, rest)).id();
    let just_rolled = played && die.ply + 1 == game.ply();
    if just_rolled && settings.reduces_motion() {
        commands
            .entity(entity)
            .insert(Motion::to(rest, LINGER).sounding(Sound::Knock));
    } else if just_rolled {
        let toss = Toss::new(throw(&session, *geometry, number), vec![entity])
            .on(Transform::from_xyz(0.0, FELT, 0.0))
            .timed(0.0, SPEED);
        commands.entity(entity).insert((toss, Thrown(rest)));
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
        commands.entity(entity).remove::<Thrown>().insert(hop);
    }
}

fn shape() -> Shape {
    die_shape(SIZE, WHITE, |number| {
        let (ground, sign) = match FACES[usize::from(number - 1)] {
            DieFace::Colour(colour) => (paint_of(colour), symbol(colour, 0.62, WHITE)),
            DieFace::King => (ROYAL, crown(0.72, WHITE)),
        };
        let patches = [spot(Vec2::ZERO, 1.0, ground)].into_iter().chain(sign);
        painting(patches.collect(), 0.4)
    })
}
