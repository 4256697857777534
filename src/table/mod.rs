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
pub mod shapes;
mod themes;

use bevy::prelude::*;

pub use camera::Rig;
pub use finish::Finish;
pub use framing::Framing;
pub use lettering::Lettering;
pub use materials::Materials;
pub use motion::{Motion, Moving, Stage};
pub use quality::{Graphics, Quality};
pub use themes::Theme;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(finish::plugin);
    app.init_resource::<Lettering>();
    app.add_plugins((
        camera::plugin,
        materials::plugin,
        motion::plugin,
        quality::plugin,
        room::plugin,
    ));
}
