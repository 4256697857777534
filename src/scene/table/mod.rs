//! What every game stands on and is made with: the table, its light, the camera and motion.
//!
//! One unit is a square of a disc game. The table's top is `y = 0`, and the player sits at `+z`.

mod camera;
mod finish;
mod framing;
mod lettering;
mod materials;
mod motion;
mod quality;
mod room;
pub(crate) mod shade;
mod shapes;
mod textures;
mod themes;

use bevy::prelude::*;

pub(crate) use camera::{Glance, Rig};
pub(crate) use finish::Finish;
pub(crate) use framing::Framing;
pub(crate) use lettering::Lettering;
pub(crate) use materials::Materials;
pub(crate) use motion::{Motion, Moving, Stage};
pub(crate) use quality::{Graphics, Suited};
pub(crate) use shapes::{Shape, Vertex, arc, rounded};
pub(crate) use textures::{Easel, Watched};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(finish::plugin);
    app.init_resource::<Lettering>();
    app.add_plugins((
        camera::plugin,
        materials::plugin,
        motion::plugin,
        quality::plugin,
        room::plugin,
        shade::plugin,
    ));
}
