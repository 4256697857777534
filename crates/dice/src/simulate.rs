//! Throws again, unseen, until a throw is fit to show. Lengths are in die sizes.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rapier3d::math::{Rotation, Vector};

use crate::launch::{Launch, launches};
use crate::lob::lob;
use crate::physics::World;
use crate::{FRAME_RATE, Flight, MAX_SECONDS, Pose, Surface, Throw, ThrowError, faces};

/// Attempts at full vigour, during which a dull throw is only kept in reserve.
const LIVELY_ATTEMPTS: u32 = 8;
/// Further attempts, each gentler than the last.
const GENTLE_ATTEMPTS: u32 = 32;
/// A die is also still for an instant at the top of a wobble.
const STILL_FRAMES: u32 = 3;

/// Simulates `throw` until every die comes to rest flat on the floor, inside the arena, within
/// [`MAX_SECONDS`]. If 40 attempts fail, the dice are lobbed to a clear spot instead.
///
/// This takes milliseconds, so call it outside the frame.
///
/// # Errors
///
/// A [`ThrowError`] if the request is malformed or leaves the dice no room.
pub fn simulate(throw: &Throw) -> Result<Flight, ThrowError> {
    throw.validate()?;
    let scaled = throw.in_die_sizes();
    let mut flight = best_attempt(&scaled)
        .or_else(|| lob(&scaled))
        .ok_or(ThrowError::NoRoom)?;
    flight.show(&throw.faces);
    flight.scale(throw.die_size);
    Ok(flight)
}

fn best_attempt(throw: &Throw) -> Option<Flight> {
    let mut rng = ChaCha8Rng::seed_from_u64(throw.seed);
    let mut attempt_with = |vigour| attempt(throw, &launches(throw, vigour, &mut rng));
    let mut reserve = None;
    for flight in (0..LIVELY_ATTEMPTS).filter_map(|_| attempt_with(1.0)) {
        if is_lively(&flight) {
            return Some(flight);
        }
        reserve = Some(flight);
    }
    reserve.or_else(|| {
        (0..GENTLE_ATTEMPTS)
            .find_map(|n| attempt_with(0.9 - 0.7 * n as f32 / GENTLE_ATTEMPTS as f32))
    })
}

fn is_lively(flight: &Flight) -> bool {
    let rebounds = |surface| matches!(surface, Surface::Wall | Surface::Obstacle);
    let mut surfaces = flight.contacts.iter().map(|contact| contact.surface);
    surfaces.any(rebounds) && flight.poses.iter().all(|path| tumbles(path))
}

fn tumbles(path: &[Pose]) -> bool {
    let faces_shown = path.chunk_by(|a, b| a.top_face() == b.top_face());
    faces_shown.count() > 3
}

/// One throw, or `None` if it is not fit to show.
fn attempt(throw: &Throw, launches: &[Launch]) -> Option<Flight> {
    let mut world = World::new(throw, launches);
    let mut poses: Vec<Vec<Pose>> = world.poses().map(|pose| vec![pose]).collect();
    let mut still_frames = 0;
    for _ in 0..(MAX_SECONDS * FRAME_RATE) as u32 {
        world.advance_frame();
        for (path, pose) in poses.iter_mut().zip(world.poses()) {
            if path
                .last()
                .is_some_and(|last| is_inside(throw, last) && !is_inside(throw, &pose))
            {
                return None;
            }
            path.push(pose);
        }
        still_frames = if world.is_still() {
            still_frames + 1
        } else {
            0
        };
        if still_frames == STILL_FRAMES {
            for rest in poses.iter_mut().filter_map(|path| path.last_mut()) {
                *rest = settled(throw, rest)?;
            }
            return Some(Flight {
                poses,
                contacts: world.contacts,
                simulated: true,
            });
        }
    }
    None
}

fn is_inside(throw: &Throw, pose: &Pose) -> bool {
    throw.arena.depth([pose.position[0], pose.position[2]]) > 0.0
}

/// The pose without the solver's slack, or `None` if the die is cocked or not on the floor.
fn settled(throw: &Throw, pose: &Pose) -> Option<Pose> {
    let (center, up) = (pose.center(), faces::top_normal(pose.turn()));
    let is_flat = up.y > 0.9999 && (center.y - 0.5).abs() < 0.015;
    let levelled = Rotation::from_rotation_arc(up.normalize(), Vector::Y) * pose.turn();
    (is_flat && is_inside(throw, pose)).then(|| Pose::new(center.with_y(0.5), levelled))
}
