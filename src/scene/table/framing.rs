//! The geometry of fitting the board into the part of the window that the panels leave free.

use bevy::prelude::*;

/// What the camera must show, as boxes that stand on the table. Each is given by its half width, its
/// height and its half depth. The game on the table sets it.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Framing {
    /// What is in view until the player zooms in, and its middle. On a phone the trays give way.
    pub whole: Vec3,
    pub middle: Vec3,
    /// The part that is played on, around the origin.
    pub core: Vec3,
    /// The direction from which the board is first seen, in radians about `y` from `+z` and above the table.
    pub yaw: f32,
    pub pitch: f32,
}

impl Default for Framing {
    fn default() -> Self {
        Framing {
            whole: Vec3::new(6.0, 0.5, 5.0),
            middle: Vec3::ZERO,
            core: Vec3::new(4.0, 0.5, 4.0),
            yaw: 0.0,
            pitch: 1.04,
        }
    }
}

/// A camera that looks at the middle of the table.
pub(super) struct Lens {
    pub rotation: Quat,
    /// The focal length, in pixels.
    pub focal: f32,
}

impl Lens {
    /// Where a box appears from a distance, in pixels from the camera's axis, with `y` down.
    pub(crate) fn outline(&self, subject: Vec3, distance: f32) -> Rect {
        let corners = (0..8).map(|bits| {
            subject
                * Vec3::new(
                    [-1.0, 1.0][bits & 1],
                    [0.0, 1.0][bits >> 1 & 1],
                    [-1.0, 1.0][bits >> 2],
                )
        });
        corners.fold(Rect::EMPTY, |outline, corner| {
            let seen = self.rotation.inverse() * corner;
            outline.union_point(Vec2::new(seen.x, -seen.y) * self.focal / (distance - seen.z))
        })
    }

    /// The least distance from which a box fits into so many pixels.
    pub(crate) fn distance_to_fit(&self, subject: Vec3, room: Vec2) -> f32 {
        let (mut near, mut far) = (subject.length() * 1.1, subject.length() * 20.0);
        for _ in 0..20 {
            let middle = near.midpoint(far);
            if self.outline(subject, middle).size().cmple(room).all() {
                far = middle;
            } else {
                near = middle;
            }
        }
        far
    }
}
