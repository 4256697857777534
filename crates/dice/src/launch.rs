//! How the dice leave the cup. Lengths are in die sizes.

use std::f32::consts::TAU;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rapier3d::math::{Rotation, Vector};

use crate::Throw;

/// Keeps two dice clear of each other however they are turned: a die's diagonal is √3.
const SPACING: f32 = 1.6;

/// The farthest that a rounded die reaches from its centre.
const REACH: f32 = 0.8;

/// A die at the moment it leaves the cup.
pub(crate) struct Launch {
    pub position: Vector,
    pub rotation: Rotation,
    pub velocity: Vector,
    pub spin: Vector,
}

/// The level direction from the cup to the aim, and how far that is.
fn aim(throw: &Throw) -> (Vector, f32) {
    let way = Vector::new(
        throw.toward[0] - throw.from[0],
        0.0,
        throw.toward[1] - throw.from[2],
    );
    (way.normalize_or(Vector::X), way.length())
}

/// Where each die starts: abreast at the cup's mouth, clear of everything under it.
pub(crate) fn starts(throw: &Throw) -> Vec<Vector> {
    let side = aim(throw).0.cross(Vector::Y);
    let middle = (throw.faces.len() - 1) as f32 / 2.0;
    (0..throw.faces.len())
        .map(|die| Vector::from_array(throw.from) + side * (die as f32 - middle) * SPACING)
        .map(|start| start.with_y(start.y.max(height_under(throw, start) + REACH)))
        .collect()
}

fn height_under(throw: &Throw, start: Vector) -> f32 {
    let point = [start.x, start.z];
    let wall = (throw.arena.depth(point) < REACH).then_some(throw.arena.wall_height);
    let near = throw
        .obstacles
        .iter()
        .filter(|it| it.distance(point) < REACH);
    near.map(|it| it.height()).chain(wall).fold(0.0, f32::max)
}

/// Random launches for one attempt. At a `vigour` of 1 the dice arrive at the aim with speed to
/// spare; lower values throw shorter and scatter wider, to find floor in a crowded arena.
pub(crate) fn launches(throw: &Throw, vigour: f32, rng: &mut ChaCha8Rng) -> Vec<Launch> {
    let (direction, distance) = aim(throw);
    let scatter = 0.2 + (1.0 - vigour);
    let heading = rng.random_range(-scatter..scatter);
    let speed = (7.0 + 1.5 * distance).min(26.0) * vigour;
    let launch = |position| {
        let forward =
            Rotation::from_rotation_y(heading + rng.random_range(-0.12..0.12)) * direction;
        // Dice roll off the cup's lip, so most of their spin is forward.
        let topspin = Vector::Y.cross(forward) * rng.random_range(10.0..20.0);
        Launch {
            position,
            rotation: Rotation::from_scaled_axis(random_vector(rng) * TAU),
            velocity: forward * speed * rng.random_range(0.85..1.15)
                + Vector::Y * rng.random_range(-3.0..1.0),
            spin: topspin + random_vector(rng) * 10.0,
        }
    };
    starts(throw).into_iter().map(launch).collect()
}

fn random_vector(rng: &mut ChaCha8Rng) -> Vector {
    Vector::from_array([(); 3].map(|()| rng.random_range(-1.0..1.0)))
}
