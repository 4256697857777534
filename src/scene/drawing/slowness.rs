//! Steps the automatic quality down on a machine that cannot keep up with it.

use std::time::Duration;

use bevy::prelude::*;

use super::renderer::Compiling;
use super::{Drawing, Watched};
use crate::base::{Notice, Phase, Quality, Settings, phrase};
use crate::scene::Easel;
use crate::scene::table::Suited;

/// It judges so many frames at a time, by their median, so that a hitch counts for nothing.
const FRAMES: usize = 40;
/// A phone that saves its battery shows 30 frames a second, however light they are.
const SLOW: Duration = Duration::from_millis(42);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        step_down
            .run_if(resource_exists::<Watched>)
            .in_set(Phase::Sense),
    );
}

fn step_down(
    (time, settings, mut suited): (Res<Time<Real>>, Res<Settings>, ResMut<Suited>),
    (drawing, compiling, easel): (Res<Drawing>, Res<Compiling>, Res<Easel>),
    (mut frames, mut was_drawing): (Local<Vec<Duration>>, Local<bool>),
    mut notices: MessageWriter<Notice>,
) {
    let counts =
        settings.quality.is_none() && !drawing.is_idle() && !compiling.is_on() && !easel.is_busy();
    // The time since a frame that was not drawn was spent asleep.
    if std::mem::replace(&mut *was_drawing, counts) && counts {
        frames.push(time.delta());
    }
    if frames.len() < FRAMES {
        return;
    }
    frames.sort();
    if std::mem::take(&mut *frames)[FRAMES / 2] > SLOW && suited.0 != Quality::Low {
        suited.0 = Quality::ALL[suited.0 as usize - 1];
        notices.write(Notice::info(phrase!("quality-lowered")));
    }
}
