//! Pieces on their way from one place to another.

use std::f32::consts::PI;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::base::{Phase, Play, Settings};

/// With reduced motion, the most seconds for which a change holds play up, so that it can be seen.
const BEAT: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_speed.in_set(Phase::Sense));
    app.add_systems(Update, advance.in_set(Phase::Animate));
}

/// Carries an entity to a place. Inserting another takes over from wherever it has got to.
#[derive(Component, Clone)]
#[require(Moving)]
pub(crate) struct Motion {
    to: Transform,
    seconds: f32,
    delay: f32,
    lift: f32,
    turn: Option<(Vec3, f32)>,
    sound: Option<Play>,
    vanishes: bool,
    /// Where it set out from, and the seconds since; `None` until its first frame.
    progress: Option<(Transform, f32)>,
}

/// Marks an entity that is being animated, by a [`Motion`] or otherwise. Play waits for it.
#[derive(Component, Default)]
pub(crate) struct Moving;

impl Motion {
    pub(crate) fn to(to: Transform, seconds: f32) -> Motion {
        Motion {
            to,
            seconds,
            delay: 0.0,
            lift: 0.0,
            turn: None,
            sound: None,
            vanishes: false,
            progress: None,
        }
    }

    pub(crate) fn after(self, delay: f32) -> Motion {
        Motion { delay, ..self }
    }

    /// Rises by this height on the way.
    pub(crate) fn lifted(self, lift: f32) -> Motion {
        Motion { lift, ..self }
    }

    /// Arrives by turning through an angle about an axis, instead of by the shortest way.
    pub(crate) fn turning(self, axis: Vec3, angle: f32) -> Motion {
        Motion {
            turn: Some((axis, angle)),
            ..self
        }
    }

    /// Makes a sound as it lands.
    pub(crate) fn sounding(self, sound: impl Into<Play>) -> Motion {
        Motion {
            sound: Some(sound.into()),
            ..self
        }
    }

    /// Despawns the entity as it lands.
    pub(crate) fn vanishing(self) -> Motion {
        Motion {
            vanishes: true,
            ..self
        }
    }

    fn pose(&self, from: Transform, share: f32) -> Transform {
        let eased = EaseFunction::SmoothStep.sample_clamped(share);
        let rotation = match self.turn {
            Some((axis, angle)) => {
                Quat::from_axis_angle(axis, angle * (eased - 1.0)) * self.to.rotation
            }
            None => from.rotation.slerp(self.to.rotation, eased),
        };
        let translation = from.translation.lerp(self.to.translation, eased)
            + Vec3::Y * self.lift * (PI * share).sin();
        Transform {
            translation,
            rotation,
            scale: from.scale.lerp(self.to.scale, eased),
        }
    }
}

/// Animations and the pauses between automatic moves run on virtual time, and all else on real time.
fn set_speed(settings: Res<Settings>, mut time: ResMut<Time<Virtual>>) {
    time.set_relative_speed(settings.speed.factor());
}

fn advance(
    mut commands: Commands,
    (time, settings): (Res<Time>, Res<Settings>),
    mut movers: Query<(Entity, &mut Motion, &mut Transform)>,
    mut sounds: MessageWriter<Play>,
) {
    let reduced = settings.reduces_motion();
    for (entity, mut motion, mut transform) in &mut movers {
        // The time before the first frame was spent idle, so it does not count.
        let (from, elapsed) = motion
            .progress
            .map_or((*transform, 0.0), |(from, elapsed)| {
                (from, elapsed + time.delta_secs())
            });
        motion.progress = Some((from, elapsed));
        let duration = motion.delay + motion.seconds;
        if elapsed < duration && !reduced {
            *transform = motion.pose(from, ((elapsed - motion.delay) / motion.seconds).max(0.0));
            continue;
        }
        transform.set_if_neq(motion.to);
        sounds.write_batch(motion.sound.take());
        if motion.vanishes {
            commands.entity(entity).despawn();
        } else if elapsed >= duration.min(BEAT) {
            commands.entity(entity).remove::<(Motion, Moving)>();
        }
    }
}

/// Tells whether the table has come to rest.
#[derive(SystemParam)]
pub(crate) struct Stage<'w, 's> {
    moving: Query<'w, 's, (), With<Moving>>,
}

impl Stage<'_, '_> {
    pub(crate) fn is_settled(&self) -> bool {
        self.moving.is_empty()
    }
}
