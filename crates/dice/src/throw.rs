//! The request for a throw, and what can be wrong with one.

use serde::{Deserialize, Serialize};

/// The longest side of an arena, in die sizes. It bounds the search for a clear spot.
const MAX_SIDE: f32 = 200.0;

/// What to throw, where, and which numbers must come up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Throw {
    /// The walled floor that the dice end on.
    pub arena: Arena,
    /// What stands in the dice's way. Nothing is moved by them.
    pub obstacles: Vec<Obstacle>,
    /// The length of a die's edge. Gravity and speeds scale with it.
    pub die_size: f32,
    /// For each of one or two dice, the number (1 to 6) that must end on top.
    pub faces: Vec<u8>,
    /// The mouth of the cup, over the arena or just outside it. Two dice leave it side by side.
    /// A start that is too low to clear the walls and obstacles is raised.
    pub from: [f32; 3],
    /// The point on the floor that the dice are thrown at. Aim at a wall for a rebound.
    pub toward: [f32; 2],
    /// Varies the spin, speed and direction. On one platform a seed always gives the same flight.
    pub seed: u64,
}

/// A rectangle of floor at `y = 0` with a wall on each side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arena {
    /// The inner corner with the least `x` and `z`.
    pub min: [f32; 2],
    /// The inner corner with the greatest `x` and `z`.
    pub max: [f32; 2],
    /// The height of the walls as they are drawn, so that no die rebounds from thin air.
    pub wall_height: f32,
}

/// Something fixed that stands on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Obstacle {
    /// An upright cylinder: a checker, a disc or a stack of them.
    Cylinder {
        /// The centre of its base.
        center: [f32; 2],
        /// Half its diameter.
        radius: f32,
        /// The height of its top.
        height: f32,
    },
}

/// Why a [`Throw`] cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum ThrowError {
    /// There are no dice, or more than two.
    #[error("a throw has one or two dice, not {0}")]
    DiceCount(usize),
    /// A wanted number is not on a die.
    #[error("a die has no face {0}")]
    Face(u8),
    /// The die's size is not a positive number.
    #[error("the die's size must be a positive number")]
    DieSize,
    /// The arena is empty, has no walls or is out of all proportion to the die.
    #[error("the arena's sides and walls must be positive and at most {MAX_SIDE} dice long")]
    Arena,
    /// The obstacle with this index has a size that is not positive, or is far from the arena.
    #[error("obstacle {0} must have a positive size and stand near the arena")]
    Obstacle(usize),
    /// `from` or `toward` is not a point near the arena.
    #[error("the throw must start and aim near the arena")]
    Aim,
    /// The obstacles leave too little floor.
    #[error("the arena has no room for the dice to lie flat")]
    NoRoom,
}

impl Throw {
    pub(crate) fn validate(&self) -> Result<(), ThrowError> {
        if !(1..=2).contains(&self.faces.len()) {
            return Err(ThrowError::DiceCount(self.faces.len()));
        }
        if let Some(&face) = self.faces.iter().find(|face| !(1..=6).contains(*face)) {
            return Err(ThrowError::Face(face));
        }
        if !(self.die_size.is_normal() && self.die_size > 0.0) {
            return Err(ThrowError::DieSize);
        }
        if !self.is_block(self.arena.min, self.arena.max, self.arena.wall_height) {
            return Err(ThrowError::Arena);
        }
        if let Some(index) = self.obstacles.iter().position(|it| !self.is_obstacle(it)) {
            return Err(ThrowError::Obstacle(index));
        }
        let [x, y, z] = self.from;
        if !(self.is_near([x, z]) && self.is_near(self.toward) && self.is_in_proportion(y)) {
            return Err(ThrowError::Aim);
        }
        Ok(())
    }

    /// False for NaN too, as is every check that builds on it.
    fn is_in_proportion(&self, length: f32) -> bool {
        (length / self.die_size).abs() <= MAX_SIDE
    }

    fn is_length(&self, length: f32) -> bool {
        length > 0.0 && self.is_in_proportion(length)
    }

    fn is_block(&self, min: [f32; 2], max: [f32; 2], height: f32) -> bool {
        [max[0] - min[0], max[1] - min[1], height]
            .into_iter()
            .all(|length| self.is_length(length))
    }

    fn is_near(&self, point: [f32; 2]) -> bool {
        (0..2).all(|axis| self.is_in_proportion(point[axis] - self.arena.min[axis]))
    }

    fn is_obstacle(&self, obstacle: &Obstacle) -> bool {
        let Obstacle::Cylinder {
            center,
            radius,
            height,
        } = *obstacle;
        self.is_near(center) && self.is_length(radius) && self.is_length(height)
    }

    /// The same throw measured in die sizes, in which the physics is tuned.
    pub(crate) fn in_die_sizes(&self) -> Self {
        let scale = |length: f32| length / self.die_size;
        let obstacle = |&Obstacle::Cylinder {
                            center,
                            radius,
                            height,
                        }| Obstacle::Cylinder {
            center: center.map(scale),
            radius: scale(radius),
            height: scale(height),
        };
        Self {
            arena: Arena {
                min: self.arena.min.map(scale),
                max: self.arena.max.map(scale),
                wall_height: scale(self.arena.wall_height),
            },
            obstacles: self.obstacles.iter().map(obstacle).collect(),
            die_size: 1.0,
            faces: self.faces.clone(),
            from: self.from.map(scale),
            toward: self.toward.map(scale),
            seed: self.seed,
        }
    }
}

impl Arena {
    /// How far inside the nearest wall `point` is; negative outside.
    pub(crate) fn depth(&self, [x, z]: [f32; 2]) -> f32 {
        let across = (x - self.min[0]).min(self.max[0] - x);
        across.min(z - self.min[1]).min(self.max[1] - z)
    }
}

impl Obstacle {
    /// How far `point` is from the base; zero or less within it.
    pub(crate) fn distance(&self, [x, z]: [f32; 2]) -> f32 {
        let Self::Cylinder { center, radius, .. } = *self;
        (x - center[0]).hypot(z - center[1]) - radius
    }

    pub(crate) fn height(&self) -> f32 {
        let Self::Cylinder { height, .. } = *self;
        height
    }
}
