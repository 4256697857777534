//! `--screenshot`: saves the window once the scene has settled, and exits.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use crate::play::Thinking;
use crate::scene::{Drawing, Easel};

/// Seconds for which nothing must change, which is longer than any pause between automatic moves.
const STILLNESS: f32 = 1.0;

pub(super) fn plugin(path: PathBuf) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(Destination(path.clone()))
            .add_systems(First, take_when_settled);
    }
}

#[derive(Resource)]
struct Destination(PathBuf);

fn take_when_settled(
    mut commands: Commands,
    (time, thinking, easel): (Res<Time<Real>>, Res<Thinking>, Res<Easel>),
    mut drawing: ResMut<Drawing>,
    mut still: Local<f32>,
) {
    if *still > STILLNESS {
        return drawing.wake();
    }
    *still = if drawing.is_idle() && !thinking.is_busy() && !easel.is_busy() {
        *still + time.delta_secs().min(0.2)
    } else {
        0.0
    };
    if *still > STILLNESS {
        drawing.wake();
        commands.spawn(Screenshot::primary_window()).observe(save);
    }
}

fn save(
    captured: On<ScreenshotCaptured>,
    path: Res<Destination>,
    mut exit: MessageWriter<AppExit>,
) {
    exit.write(write_png(&captured.image, &path.0));
}

/// Saves a picture of the window, or says why it cannot.
pub(super) fn write_png(picture: &Image, path: &Path) -> AppExit {
    let write = || -> Result<(), Box<dyn std::error::Error>> {
        let picture = picture.clone().try_into_dynamic()?.to_rgb8();
        Ok(picture.save_with_format(path, image::ImageFormat::Png)?)
    };
    match write() {
        Ok(()) => AppExit::Success,
        Err(error) => {
            eprintln!(
                "tabuleiro: cannot save the screenshot to {}: {error}",
                path.display()
            );
            AppExit::error()
        }
    }
}
