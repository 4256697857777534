//! The cups: each is lifted, shaken and tipped into its owner's half.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use tabuleiro_rules::Side;

use super::case::is_open;
use super::looks::{self, CUP_HEIGHT, CUP_RADIUS};
use super::{Furniture, Layer};
use crate::base::{Phase, Play, Sound};
use crate::games::backgammon::Case;
use crate::scene::shade::Contact;
use crate::scene::{Materials, Motion, Moving, Toss};
use crate::ui::Surface;

/// Seconds from its place until a cup is over the field, stops shaking, and lets the dice go.
const LIFTED: f32 = 0.22;
const SHAKEN: f32 = 0.58;
pub(crate) const POURED: f32 = 0.7;
/// How far it is tipped, in radians.
const TILT: f32 = 1.8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        spawn_cups
            .run_if(is_open)
            .in_set(Layer::Case)
            .after(super::case::spawn_case),
    );
    let shake = shake.run_if(resource_exists::<Case>);
    app.add_systems(Update, shake.in_set(Phase::Animate));
}

#[derive(Component)]
pub(crate) struct Cup(pub Side);

/// A throw that a cup is making.
#[derive(Component)]
#[require(Moving)]
pub(crate) struct Shake {
    /// Where its mouth is as the dice leave, and the level direction in which they go.
    mouth: Vec3,
    aim: Dir3,
    speed: f32,
    clock: f32,
    /// Seconds since the dice left it.
    emptied: f32,
}

impl Shake {
    pub(crate) fn new(mouth: Vec3, toward: Vec3, speed: f32) -> Shake {
        Shake {
            mouth,
            aim: Dir3::new((toward - mouth).with_y(0.0)).unwrap_or(Dir3::X),
            speed,
            clock: 0.0,
            emptied: 0.0,
        }
    }

    fn pose(&self, rest: Transform) -> Transform {
        let share = |from: f32, to: f32| {
            EaseFunction::SmoothStep.sample_clamped((self.clock - from) / (to - from))
        };
        let heading = Quat::from_rotation_y(self.aim.z.atan2(-self.aim.x));
        let tilted = |angle| heading * Quat::from_rotation_z(angle);
        let up = Vec3::Y * CUP_HEIGHT / 2.0;
        let (lifted, tipped) = (share(0.0, LIFTED), share(SHAKEN, POURED));
        let wobble = (self.clock * 42.0).sin() * lifted * (1.0 - tipped);
        let righted = EaseFunction::SmoothStep.sample_clamped((self.emptied - 0.15) / 0.35);
        let rotation = tilted(0.3_f32.lerp(TILT, tipped - righted) + 0.22 * wobble);
        let middle = self.mouth - tilted(TILT) * up + Vec3::Y * 0.16 * wobble;
        let arc = Vec3::Y * 4.0 * lifted * (1.0 - lifted);
        Transform {
            translation: rest.translation.lerp(middle - rotation * up, lifted) + arc,
            rotation: rest.rotation.slerp(rotation, lifted),
            scale: Vec3::ONE,
        }
    }
}

fn resting(case: Case, side: Side) -> Transform {
    Transform::from_translation(case.cup(side) + Vec3::Y * 0.004)
}

fn spawn_cups(
    mut commands: Commands,
    (case, materials): (Res<Case>, Res<Materials>),
    cups: Query<(), With<Cup>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for side in Side::BOTH.into_iter().filter(|_| cups.is_empty()) {
        let rest = resting(*case, side);
        let [hide, lining, stitches, foot] = looks::cup().map(|shape| Mesh3d(meshes.add(shape)));

        let contact = Contact {
            is_square: false,
            radius: CUP_RADIUS,
            height: 0.0,
            floor: 0.0,
        };
        let grows = (rest.with_scale(Vec3::splat(0.01)), Motion::to(rest, 0.25));
        commands
            .spawn((Furniture, Cup(side), Surface, contact, grows))
            .insert((hide, MeshMaterial3d(materials.leather.clone())))
            .with_child((lining, MeshMaterial3d(materials.cloth.clone())))
            .with_child((
                stitches,
                MeshMaterial3d(materials.matte.clone()),
                NotShadowCaster,
            ))
            .with_child((
                foot,
                MeshMaterial3d(materials.metal.clone()),
                NotShadowCaster,
            ));
    }
}

fn shake(
    mut commands: Commands,
    (time, case): (Res<Time>, Res<Case>),
    mut cups: Query<(Entity, &Cup, &mut Shake, &mut Transform)>,
    tosses: Query<&Toss>,
    mut sounds: MessageWriter<Play>,
) {
    for (entity, cup, mut shake, mut transform) in &mut cups {
        if shake.is_added() {
            sounds.write(Sound::Rattle.into());
        } else {
            shake.clock += time.delta_secs() * shake.speed;
        }
        let rest = resting(*case, cup.0);
        *transform = shake.pose(rest);
        if shake.clock > POURED && tosses.iter().all(Toss::is_released) {
            shake.emptied += time.delta_secs() * shake.speed;
        }
        // Its way back crosses the field, so it waits until the dice have been seen to fall.
        if tosses.is_empty() {
            let back = Motion::to(rest, 0.4).lifted(1.0).sounding(Play {
                volume: 0.3,
                ..Sound::Thud.into()
            });
            commands.entity(entity).remove::<Shake>().insert(back);
        }
    }
}
