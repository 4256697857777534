//! Has a throw simulated away from the frame, and replays it.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use tabuleiro_dice::{Arena, Contact, Flight, Surface, Throw};
use tabuleiro_worker::Worker;

use super::showing;
use crate::base::{Job, Phase, Play, Sound, Tasks};
use crate::scene::Moving;

/// How long play waits for a worker that neither answers nor fails.
const PATIENCE: Duration = Duration::from_secs(4);
/// Seconds for which dice fall when there is no simulated flight.
const DROP: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thrower>();
    app.add_systems(Update, (prepare, replay).chain().in_set(Phase::Animate));
}

/// The worker that simulates throws, so that none waits behind a search.
#[derive(Resource, Default)]
pub(crate) struct Thrower {
    worker: Worker,
    rehearsal: Option<Job<Flight>>,
}

impl Thrower {
    /// Starts the worker, which a browser must download, before the first throw needs it.
    pub(crate) fn warm_up(&mut self) {
        let throw = Throw {
            arena: Arena {
                min: [-3.0; 2],
                max: [3.0; 2],
                wall_height: 1.0,
            },
            obstacles: Vec::new(),
            die_size: 1.0,
            faces: vec![1],
            from: [0.0, 2.0, 2.0],
            toward: [0.0, -3.0],
            seed: 0,
        };
        self.rehearsal
            .get_or_insert_with(|| Job::new(self.worker.throw(throw)));
    }
}

/// Throws dice. Put it on any entity, such as the first die; it removes itself once they rest.
///
/// The dice are hidden until they leave the cup. Inserting another takes over, and despawning the
/// entity cancels it.
#[derive(Component)]
#[require(Moving)]
pub(crate) struct Toss {
    throw: Throw,
    dice: Vec<Entity>,
    arena: Transform,
    speed: f32,
    /// Seconds since the dice left the cup; not above zero until they have.
    clock: f32,
    path: Path,
}

enum Path {
    Unasked,
    Asked(Job<Flight>, Instant),
    Simulated(Flight),
    /// The worker failed or was not waited for, so the dice fall straight down.
    Dropped,
}

impl Toss {
    /// One entity for each of the throw's faces, with a mesh from [`super::die_shape`].
    pub(crate) fn new(throw: Throw, dice: Vec<Entity>) -> Toss {
        Toss {
            throw,
            dice,
            arena: Transform::IDENTITY,
            speed: 1.0,
            clock: 0.0,
            path: Path::Unasked,
        }
    }

    /// Says where the origin of the arena's floor is, in the space of the dice's transforms.
    pub(crate) fn on(self, arena: Transform) -> Toss {
        Toss { arena, ..self }
    }

    /// Keeps the dice in the cup for so many seconds, and then replays them at this speed.
    pub(crate) fn timed(self, delay: f32, speed: f32) -> Toss {
        Toss {
            clock: -delay * speed,
            speed,
            ..self
        }
    }

    /// Whether the dice have left the cup.
    pub(crate) fn is_released(&self) -> bool {
        self.clock > 0.0
    }

    /// Brings the dice to rest in this frame.
    pub(crate) fn skip(&mut self) {
        if self.duration().is_none() {
            self.path = Path::Dropped;
        }
        self.clock = f32::MAX;
    }

    fn duration(&self) -> Option<f32> {
        match &self.path {
            Path::Unasked | Path::Asked(..) => None,
            Path::Simulated(flight) => Some(flight.duration()),
            Path::Dropped => Some(DROP),
        }
    }

    fn pose(&self, die: usize, seconds: f32) -> Option<Transform> {
        let local = if let Path::Simulated(flight) = &self.path {
            let pose = flight.pose_at(die, seconds)?;
            Transform::from_translation(pose.position.into())
                .with_rotation(Quat::from_array(pose.rotation))
        } else {
            let Throw {
                arena, die_size, ..
            } = self.throw;
            let middle = Vec2::from(arena.min).midpoint(arena.max.into());
            let aside = 1.5 * die as f32 - 0.75 * (self.dice.len() - 1) as f32;
            let left = 1.0 - (seconds / DROP).min(1.0).powi(2);
            let at = Vec3::new(aside, 0.5 + 3.0 * left, 0.0) * die_size;
            Transform::from_translation(at + Vec3::new(middle.x, 0.0, middle.y)).with_rotation(
                Quat::from_rotation_x(4.0 * left) * showing(*self.throw.faces.get(die)?),
            )
        };
        Some(self.arena * local)
    }

    /// The sounds of the blows between two readings of the clock.
    fn sounds(&self, from: f32, to: f32) -> Vec<Play> {
        let due = |time: f32| (from..to).contains(&time);
        match &self.path {
            Path::Simulated(flight) => (flight.contacts.iter())
                .filter(|contact| due(contact.time))
                .map(sound_of)
                .collect(),
            _ => Vec::from_iter(due(DROP).then(|| Sound::Knock.into())),
        }
    }
}

fn sound_of(contact: &Contact) -> Play {
    let sound = match contact.surface {
        Surface::Floor => Sound::Tumble,
        Surface::Wall => Sound::Knock,
        _ => Sound::Clack,
    };
    Play {
        sound,
        volume: contact.strength.sqrt(),
        pitch: 1.0 + 0.08 * contact.die as f32,
    }
}

fn prepare(thrower: Res<Thrower>, tasks: Res<Tasks>, mut tosses: Query<&mut Toss>) {
    for mut toss in &mut tosses {
        toss.path = match &mut toss.path {
            Path::Unasked => Path::Asked(
                Job::new(thrower.worker.throw(toss.throw.clone())),
                Instant::now(),
            ),
            Path::Asked(job, since) => match job.poll(&tasks) {
                Some(Ok(flight)) => Path::Simulated(flight),
                None if since.elapsed() < PATIENCE => continue,
                // The numbers were drawn already, so nothing but the show is lost.
                _ => Path::Dropped,
            },
            Path::Simulated(_) | Path::Dropped => continue,
        };
    }
}

fn replay(
    mut commands: Commands,
    time: Res<Time>,
    mut tosses: Query<(Entity, &mut Toss)>,
    mut dice: Query<(&mut Transform, &mut Visibility)>,
    mut sounds: MessageWriter<Play>,
) {
    for (entity, mut toss) in &mut tosses {
        let before = toss.clock;
        // The time before the first frame was spent idle, so it does not count.
        if !toss.is_added() {
            toss.clock += time.delta_secs() * toss.speed;
        }
        match toss.duration() {
            None => toss.clock = toss.clock.min(0.0),
            Some(duration) if toss.clock > duration => {
                commands.entity(entity).try_remove::<(Toss, Moving)>();
            }
            Some(_) => {}
        }
        sounds.write_batch(toss.sounds(before, toss.clock));
        let seconds = toss.clock.min(toss.duration().unwrap_or(0.0) + DROP);
        for (index, &die) in toss.dice.iter().enumerate() {
            let Ok((mut transform, mut visibility)) = dice.get_mut(die) else {
                continue;
            };
            match toss.pose(index, seconds).filter(|_| toss.is_released()) {
                Some(pose) => {
                    *transform = pose;
                    visibility.set_if_neq(Visibility::Inherited);
                }
                None => {
                    visibility.set_if_neq(Visibility::Hidden);
                }
            }
        }
    }
}
