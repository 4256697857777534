//! `--record`: saves every frame, and exits. The game's clock takes the same step for each, so the
//! pictures make a smooth film however long they took to draw.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::{TimeSystems, TimeUpdateStrategy};

use super::screenshot::write_png;
use crate::scene::{Drawing, Easel};
use crate::ui::Veil;

const FRAMES_A_SECOND: u32 = 25;

pub(super) fn plugin(folder: PathBuf, seconds: u32) -> impl Plugin {
    move |app: &mut App| {
        let frames = seconds * FRAMES_A_SECOND;
        app.insert_resource(Recording {
            folder: folder.clone(),
            to_take: 0..frames,
            unsaved: frames,
        });
        // Play waits for the shaders and the fine textures.
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        app.add_systems(First, take_frame.before(TimeSystems));
    }
}

#[derive(Resource)]
struct Recording {
    folder: PathBuf,
    to_take: std::ops::Range<u32>,
    unsaved: u32,
}

fn take_frame(
    mut commands: Commands,
    mut recording: ResMut<Recording>,
    (mut drawing, veil, easel): (ResMut<Drawing>, Res<Veil>, Res<Easel>),
    mut clock: ResMut<TimeUpdateStrategy>,
) {
    drawing.wake();
    if !veil.is_lifted || easel.is_busy() {
        return;
    }
    *clock = TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / FRAMES_A_SECOND);
    let Some(number) = recording.to_take.next() else {
        return;
    };
    let save = move |captured: On<ScreenshotCaptured>,
                     mut recording: ResMut<Recording>,
                     mut exit: MessageWriter<AppExit>| {
        // If this fails, so does the writing, which says why.
        let _ = std::fs::create_dir_all(&recording.folder);
        let path = recording.folder.join(format!("{number:05}.png"));
        let outcome = write_png(&captured.image, &path);
        recording.unsaved -= 1;
        if outcome.is_error() || recording.unsaved == 0 {
            exit.write(outcome);
        }
    };
    commands.spawn(Screenshot::primary_window()).observe(save);
}
