//! The last resort: a plain arc from the cup to a clear spot. Lengths are in die sizes.

use std::f32::consts::TAU;

use rapier3d::math::{Rotation, Vector};

use crate::launch::starts;
use crate::{Contact, FRAME_RATE, Flight, Obstacle, Pose, Surface, Throw};

const FRAMES: u32 = 36;
const GRID_STEP: f32 = 0.25;
/// Half the diagonal of a die's face.
const FOOTPRINT: f32 = 0.71;
/// The share of the flight after which a die is level and over its spot, and only falls.
const TRAVEL: f32 = 0.75;

/// Lobs each die to the clear spot nearest the aim; `None` if there are not enough such spots.
pub(crate) fn lob(throw: &Throw) -> Option<Flight> {
    let aim = Vector::new(throw.toward[0], 0.5, throw.toward[1]);
    let tallest = throw
        .obstacles
        .iter()
        .map(Obstacle::height)
        .fold(throw.arena.wall_height, f32::max);
    let mut spots = clear_spots(throw);
    let mut flight = Flight {
        poses: Vec::new(),
        contacts: Vec::new(),
        simulated: false,
    };
    for (die, start) in starts(throw).into_iter().enumerate() {
        let spot = *spots
            .iter()
            .min_by(|a, b| a.distance(aim).total_cmp(&b.distance(aim)))?;
        spots.retain(|other| other.distance(spot) > 2.0 * FOOTPRINT);
        flight.poses.push(arc(start, spot, tallest + 1.5));
        flight.contacts.push(Contact {
            time: FRAMES as f32 / FRAME_RATE,
            die,
            strength: 0.6,
            surface: Surface::Floor,
        });
    }
    Some(flight)
}

fn clear_spots(throw: &Throw) -> Vec<Vector> {
    let arena = &throw.arena;
    let grid = |axis: usize| {
        let steps = ((arena.max[axis] - arena.min[axis]) / GRID_STEP) as u32;
        (0..=steps).map(move |step| arena.min[axis] + step as f32 * GRID_STEP)
    };
    grid(0)
        .flat_map(|x| grid(1).map(move |z| [x, z]))
        .filter(|&spot| arena.depth(spot) > FOOTPRINT)
        .filter(|&spot| {
            throw
                .obstacles
                .iter()
                .all(|it| it.distance(spot) > FOOTPRINT)
        })
        .map(|[x, z]| Vector::new(x, 0.5, z))
        .collect()
}

fn arc(start: Vector, spot: Vector, rise: f32) -> Vec<Pose> {
    let pose = |frame| {
        let time = frame as f32 / FRAMES as f32;
        let to_go = (1.0 - time / TRAVEL).max(0.0).powi(2);
        let height = spot.y + (start.y - spot.y + 4.0 * rise * time) * (1.0 - time);
        let tumble = Rotation::from_scaled_axis(Vector::new(1.0, 0.3, 0.6) * TAU * to_go);
        Pose::new(spot.lerp(start, to_go).with_y(height), tumble)
    };
    (0..=FRAMES).map(pose).collect()
}
