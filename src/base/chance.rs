//! The source of what nobody may foresee.

use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::{ChaCha12Rng, SysRng};

/// A generator that the system seeds. With another seed, the same input gives the same games.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Chance(pub ChaCha12Rng);

impl Default for Chance {
    fn default() -> Chance {
        let seeded = ChaCha12Rng::try_from_rng(&mut SysRng);
        Chance(seeded.expect("every supported system has a source of randomness"))
    }
}
