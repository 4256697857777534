//! The doubling cube.

use crate::Side;

/// The stake of a game, and who may raise it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    /// The stake: a power of two, up to [`Cube::MAX`].
    pub value: u32,
    /// Who alone may double; `None` while the cube is in the centre.
    pub owner: Option<Side>,
}

impl Cube {
    /// The cube at the start of a game.
    pub const CENTRED: Cube = Cube {
        value: 1,
        owner: None,
    };

    /// The highest stake.
    pub const MAX: u32 = 4096;

    /// The number on top: 64 stands for 1.
    pub const fn face(self) -> u32 {
        if self.value == 1 { 64 } else { self.value }
    }
}
