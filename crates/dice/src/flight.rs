//! A finished throw, ready to be replayed.

use rapier3d::math::{Rotation, Vector};
use serde::{Deserialize, Serialize};

use crate::faces;

/// How many poses a second a [`Flight`] holds.
pub const FRAME_RATE: f32 = 60.0;

/// No [`Flight`] lasts longer than this.
pub const MAX_SECONDS: f32 = 1.5;

/// Where a die is and how it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    /// The die's centre.
    pub position: [f32; 3],
    /// A unit quaternion `[x, y, z, w]` from the die's own space to the arena's.
    pub rotation: [f32; 4],
}

impl Pose {
    pub(crate) fn new(position: Vector, rotation: Rotation) -> Self {
        Self {
            position: position.to_array(),
            rotation: rotation.to_array(),
        }
    }

    pub(crate) fn center(&self) -> Vector {
        Vector::from_array(self.position)
    }

    pub(crate) fn turn(&self) -> Rotation {
        Rotation::from_array(self.rotation)
    }

    /// The number on the face that points most nearly up.
    pub fn top_face(&self) -> u8 {
        faces::top_face(self.turn())
    }
}

/// What a die struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Surface {
    /// The arena's floor.
    Floor,
    /// One of the arena's walls.
    Wall,
    /// One of the throw's obstacles.
    Obstacle,
    /// The other die. The blow is listed once, for the first die.
    Die,
}

/// A blow that is worth a sound.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contact {
    /// Seconds since the dice left the cup.
    pub time: f32,
    /// The index of the die that struck.
    pub die: usize,
    /// From just above 0 for a tap to 1 for the hardest blows.
    pub strength: f32,
    /// What it struck.
    pub surface: Surface,
}

/// The dice's paths from the cup to rest, with the drawn numbers ending on top.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Flight {
    /// For each die, its poses at [`FRAME_RATE`]. All dice have the same number of them.
    pub poses: Vec<Vec<Pose>>,
    /// The blows, earliest first.
    pub contacts: Vec<Contact>,
    /// False if no simulated throw came to rest properly, and the dice are lobbed to a clear spot.
    pub simulated: bool,
}

impl Flight {
    /// Seconds until every die is at rest.
    pub fn duration(&self) -> f32 {
        let frames = self.poses.first().map_or(0, Vec::len);
        frames.saturating_sub(1) as f32 / FRAME_RATE
    }

    /// The pose of a die `seconds` after it left the cup, or `None` if there is no such die.
    /// Before the start it is in the cup, and after the end it is at rest.
    pub fn pose_at(&self, die: usize, seconds: f32) -> Option<Pose> {
        let poses = self.poses.get(die)?;
        let frame = (seconds * FRAME_RATE).max(0.0);
        let Some([before, after, ..]) = poses.get(frame as usize..) else {
            return poses.last().copied();
        };
        Some(Pose::new(
            before.center().lerp(after.center(), frame.fract()),
            before.turn().slerp(after.turn(), frame.fract()),
        ))
    }

    /// Turns each die's markings, all along its path, so that it ends showing its face.
    pub(crate) fn show(&mut self, wanted: &[u8]) {
        for (poses, &face) in self.poses.iter_mut().zip(wanted) {
            let Some(rest) = poses.last() else { continue };
            let turn = faces::turn_to_top(face, rest.turn());
            for pose in poses {
                *pose = Pose::new(pose.center(), (pose.turn() * turn).normalize());
            }
        }
    }

    pub(crate) fn scale(&mut self, factor: f32) {
        for pose in self.poses.iter_mut().flatten() {
            pose.position = pose.position.map(|length| length * factor);
        }
    }
}
