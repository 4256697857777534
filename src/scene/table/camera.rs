//! The camera: it orbits and zooms within limits, and keeps the board clear of the panels.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::camera::SubCameraView;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::light::CascadeShadowConfig;
use bevy::light::cluster::ClusterConfig;
use bevy::prelude::*;

use super::Framing;
use super::framing::Lens;
use crate::base::{Command, Intent, Phase, Screen, Settings};
use crate::ui::{Grabbed, Layout};

/// The lowest and the usual angle above the table, in radians.
const LOWEST: f32 = 0.5;
const USUAL: f32 = 1.04;
/// The focal length, in short sides of the free area.
const FOCAL_LENGTH: f32 = 2.0;
/// The same on a phone, where perspective would waste the width that the far rows need.
const NARROW_FOCAL_LENGTH: f32 = 3.6;
/// Radians for each pixel dragged.
const DRAG_SPEED: f32 = 0.006;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rig>().init_resource::<Framing>();
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, (steer, place_camera).chain().in_set(Phase::Animate));
}

/// The view that the player has asked for.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rig {
    /// The turn from the game's own point of view.
    yaw: f32,
    pitch: f32,
    /// 0 shows the whole board with its trays, 1 fills the room with its core, and -1 stands back.
    zoom: f32,
}

impl Default for Rig {
    fn default() -> Self {
        Rig {
            yaw: 0.0,
            pitch: USUAL,
            zoom: 0.0,
        }
    }
}

impl Rig {
    /// The axis of the table, as `(x, z)`, that is nearest to a direction on the screen.
    pub(crate) fn along_table(&self, framing: &Framing, on_screen: Vec2) -> IVec2 {
        let quarter_turns = ((self.yaw + framing.yaw) / FRAC_PI_2).round();
        let way = Quat::from_rotation_y(quarter_turns * FRAC_PI_2)
            * Vec3::new(on_screen.x, 0.0, -on_screen.y);
        way.xz().round().as_ivec2()
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        Camera3d::default(),
        // The shader lights for the screen directly.
        Tonemapping::None,
        // There are no point lights to sort.
        ClusterConfig::Single,
    ));
}

fn steer(
    mut intents: MessageReader<Intent>,
    grabbed: Res<Grabbed>,
    mut rig: ResMut<Rig>,
    mut settings: ResMut<Settings>,
) {
    for intent in intents.read() {
        let turn = match *intent {
            Intent::Orbit(by) => by,
            Intent::Drag { by, .. } if !grabbed.0 => by * DRAG_SPEED,
            _ => Vec2::ZERO,
        };
        rig.yaw -= turn.x;
        if !settings.top_view {
            rig.pitch = (rig.pitch + turn.y).clamp(LOWEST, FRAC_PI_2);
        }
        match *intent {
            Intent::Zoom(factor) => rig.zoom = (rig.zoom + 3.0 * factor.ln()).clamp(-1.0, 1.0),
            Intent::Command(Command::ZoomStep) => {
                rig.zoom = if rig.zoom < 1.0 {
                    rig.zoom.floor() + 1.0
                } else {
                    -1.0
                }
            }
            Intent::Command(Command::ResetView) => *rig = default(),
            Intent::Command(Command::TopView) => {
                settings.top_view = !settings.top_view;
                *rig = Rig {
                    yaw: (rig.yaw / FRAC_PI_2).round() * FRAC_PI_2,
                    ..default()
                };
            }
            _ => {}
        }
    }
}

/// Everything that decides the picture. The camera glides from one to the next.
#[derive(Clone, Copy, PartialEq)]
struct View {
    /// Yaw, pitch and zoom.
    rig: Vec3,
    whole: Vec3,
    core: Vec3,
    free: Rect,
    window: Vec2,
    focal_length: f32,
}

impl View {
    fn approach(self, goal: View, share: f32) -> View {
        let close = |from: Vec3, to: Vec3, near: f32| {
            if from.distance(to) < near {
                to
            } else {
                from.lerp(to, share)
            }
        };
        let corner = |from: Vec2, to: Vec2| close(from.extend(0.0), to.extend(0.0), 1.0).xy();
        // It turns the short way round.
        let yaw = goal.rig.x + (self.rig.x - goal.rig.x + PI).rem_euclid(TAU) - PI;
        View {
            rig: close(self.rig.with_x(yaw), goal.rig, 0.002),
            whole: close(self.whole, goal.whole, 0.01),
            core: close(self.core, goal.core, 0.01),
            free: Rect {
                min: corner(self.free.min, goal.free.min),
                max: corner(self.free.max, goal.free.max),
            },
            ..goal
        }
    }
}

fn place_camera(
    (rig, framing, settings, layout): (Res<Rig>, Res<Framing>, Res<Settings>, Res<Layout>),
    (screen, time): (Res<State<Screen>>, Res<Time<Real>>),
    camera: Single<(&mut Camera, &mut Projection, &mut Transform)>,
    mut shadows: Single<&mut CascadeShadowConfig>,
    mut shown: Local<Option<View>>,
) {
    let (yaw, pitch) = match screen.get() {
        Screen::Title => (rig.yaw - 0.32, rig.pitch - 0.14),
        Screen::Table => (
            rig.yaw,
            if settings.top_view {
                FRAC_PI_2
            } else if layout.is_narrow() {
                // There is height to spare, so the usual view is steeper; the limits are the same.
                FRAC_PI_2 - (FRAC_PI_2 - rig.pitch).powi(2) / (FRAC_PI_2 - LOWEST)
            } else {
                rig.pitch
            },
        ),
    };
    let rig = Vec3::new(yaw + framing.yaw, pitch, rig.zoom);
    let goal = View {
        rig,
        whole: framing.whole,
        core: framing.core,
        free: layout.free_pixels(),
        window: layout.window_pixels(),
        focal_length: match layout.is_narrow() && *screen.get() == Screen::Table {
            true => NARROW_FOCAL_LENGTH,
            false => FOCAL_LENGTH,
        },
    };
    if *shown == Some(goal) || goal.free.size().min_element() < 1.0 {
        return;
    }
    let share = 1.0 - (-12.0 * settings.speed.factor() * time.delta_secs()).exp();
    let view = shown
        .filter(|view| view.window == goal.window && !settings.reduces_motion())
        .map_or(goal, |view| view.approach(goal, share));
    *shown = Some(view);

    let room = view.free.size();
    let lens = Lens {
        rotation: Quat::from_euler(EulerRot::YXZ, view.rig.x, -view.rig.y, 0.0),
        focal: view.focal_length * room.min_element(),
    };
    let subject = view.whole.lerp(view.core, view.rig.z.max(0.0));
    let distance = lens.distance_to_fit(subject, room) * (1.0 - 0.5 * view.rig.z.min(0.0));
    let (mut camera, mut projection, mut transform) = camera.into_inner();
    *transform = Transform::from_translation(lens.rotation * Vec3::Z * distance)
        .with_rotation(lens.rotation);
    *projection = Projection::Perspective(PerspectiveProjection {
        fov: 2.0 * (view.window.y / 2.0 / lens.focal).atan(),
        near: 1.0,
        ..default()
    });
    // Shifting the lens, not the camera, moves the board off centre without skewing it.
    let offset = view.window / 2.0 + lens.outline(subject, distance).center() - view.free.center();
    camera.sub_camera_view = Some(SubCameraView {
        full_size: view.window.as_uvec2(),
        offset,
        size: view.window.as_uvec2(),
    });

    // One cascade, which is all that WebGL2 has, is sharp enough when it covers just the board.
    let reach = view.whole.length() + 1.0;
    **shadows = CascadeShadowConfig {
        bounds: vec![distance + reach],
        overlap_proportion: 0.0,
        minimum_distance: (distance - reach).max(1.0),
    };
}
