//! Rigid-body dice throws that end on a chosen number.
//!
//! The number is drawn first. [`simulate`] then runs a real throw unseen, and turns each die's
//! faces so that the drawn number ends on top. The game replays the resulting [`Flight`]. The
//! path does not depend on the numbers, and the numbers do not depend on the physics.
//!
//! The floor is `y = 0` and `y` points up. Points on the floor are `[x, z]`, points in space are
//! `[x, y, z]`, and rotations are quaternions `[x, y, z, w]`. [`FACE_NORMALS`] says where a die
//! carries each number.
//!
//! ```
//! use tabuleiro_dice::{Arena, Obstacle, Throw, simulate};
//!
//! let flight = simulate(&Throw {
//!     arena: Arena { min: [0.0, -5.5], max: [6.0, 5.5], wall_height: 0.5 },
//!     obstacles: vec![Obstacle::Cylinder { center: [0.5, -5.0], radius: 0.45, height: 0.2 }],
//!     die_size: 0.55,
//!     faces: vec![6, 1],
//!     from: [5.0, 1.5, 2.0],
//!     toward: [0.0, 0.0],
//!     seed: 7,
//! })?;
//! let rest = flight.pose_at(0, flight.duration()).unwrap();
//! assert_eq!(rest.top_face(), 6);
//! # Ok::<(), tabuleiro_dice::ThrowError>(())
//! ```

mod faces;
mod flight;
mod launch;
mod lob;
mod physics;
mod simulate;
mod throw;

pub use faces::FACE_NORMALS;
pub use flight::{Contact, FRAME_RATE, Flight, MAX_SECONDS, Pose, Surface};
pub use physics::EDGE_RADIUS;
pub use simulate::simulate;
pub use throw::{Arena, Obstacle, Throw, ThrowError};
