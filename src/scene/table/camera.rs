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
use crate::ui::{Form, Grabbed, Layout};

/// The lowest angle above the table, in radians.
const LOWEST: f32 = 0.22;
/// The focal length, in short sides of the free area.
const FOCAL_LENGTH: f32 = 2.2;
/// The angle and the focal length on a phone, where perspective would waste what the far rows need.
const ON_A_PHONE: (f32, f32) = (1.49, 6.0);
/// The nearest zoom, and by how much each step beyond 1 shortens the distance.
const NEAREST: f32 = 3.0;
const NEARER: f32 = 0.58;
/// The yaw, the pitch and the zoom that a whole [`Glance`] adds.
const GLANCE: Vec3 = Vec3::new(-0.16, -0.3, 0.45);
/// Radians for each pixel dragged.
const DRAG_SPEED: f32 = 0.006;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rig>().init_resource::<Framing>();
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, (steer, place_camera).chain().in_set(Phase::Animate));
}

/// The view that the player has asked for. The default is the game's own.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rig {
    yaw: f32,
    pitch: f32,
    /// 0 shows the whole board, 1 fills the room with its core, more closes in on `aim`, and -1 stands back.
    zoom: f32,
    aim: Vec3,
}

impl Rig {
    pub(crate) fn is_usual(&self) -> bool {
        Vec3::new(self.yaw, self.pitch, self.zoom).length() < 0.01
    }

    /// The axis of the table, as `(x, z)`, that is nearest to a direction on the screen.
    pub(crate) fn along_table(&self, framing: &Framing, on_screen: Vec2) -> IVec2 {
        let quarter_turns = ((self.yaw + framing.yaw) / FRAC_PI_2).round();
        let way = Quat::from_rotation_y(quarter_turns * FRAC_PI_2)
            * Vec3::new(on_screen.x, 0.0, -on_screen.y);
        way.xz().round().as_ivec2()
    }
}

/// Leans the camera in and aside, from 0 to 1, for as long as its entity lasts.
#[derive(Component, Default)]
pub(crate) struct Glance(pub f32);

impl Glance {
    /// Goes there and back as a share of something's time goes from 0 to 1.
    pub(crate) fn at(share: f32) -> Glance {
        Glance((PI * share.clamp(0.0, 1.0)).sin().powi(2))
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

/// The angle above the table from which the game is first seen.
fn usual_pitch(framing: &Framing, layout: &Layout, settings: &Settings) -> f32 {
    match layout.form() {
        _ if settings.top_view => FRAC_PI_2,
        _ if layout.is_small() => ON_A_PHONE.0,
        // There is height to spare.
        Form::Upright => framing.pitch.max(1.27),
        _ => framing.pitch,
    }
}

fn steer(
    mut intents: MessageReader<Intent>,
    (grabbed, framing, layout): (Res<Grabbed>, Res<Framing>, Res<Layout>),
    (mut rig, mut settings): (ResMut<Rig>, ResMut<Settings>),
    mut hovered: Local<Vec3>,
) {
    for intent in intents.read() {
        let turn = match *intent {
            Intent::Orbit(by) => by,
            Intent::Drag { by, .. } if !grabbed.0 => by * DRAG_SPEED,
            _ => Vec2::ZERO,
        };
        let usual = usual_pitch(&framing, &layout, &settings);
        rig.yaw -= turn.x;
        if !settings.top_view {
            rig.pitch = (rig.pitch + turn.y).clamp(LOWEST - usual, FRAC_PI_2 - usual);
        }
        if rig.zoom <= 1.0 {
            rig.aim = hovered.clamp(-framing.core, framing.core).with_y(0.3);
        }
        match *intent {
            Intent::Hover(at) => *hovered = at.unwrap_or_default(),
            Intent::Zoom(factor) => rig.zoom = (rig.zoom + 3.0 * factor.ln()).clamp(-1.0, NEAREST),
            Intent::Command(Command::ZoomStep) => {
                rig.zoom = if rig.zoom < NEAREST {
                    rig.zoom.floor() + 1.0
                } else {
                    -1.0
                }
            }
            Intent::Command(Command::ResetView) => *rig = default(),
            Intent::Command(Command::TopView) => {
                (*rig, settings.top_view) = (default(), !settings.top_view)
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
    middle: Vec3,
    core: Vec3,
    free: Rect,
    window: Vec2,
    focal_length: f32,
    aim: Vec3,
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
            aim: close(self.aim, goal.aim, 0.01),
            rig: close(self.rig.with_x(yaw), goal.rig, 0.002),
            whole: close(self.whole, goal.whole, 0.01),
            middle: close(self.middle, goal.middle, 0.01),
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
    glances: Query<&Glance>,
    mut shown: Local<Option<View>>,
) {
    let (yaw, pitch) = match screen.get() {
        Screen::Title => (-0.32, 0.9),
        Screen::Table => (0.0, usual_pitch(&framing, &layout, &settings)),
    };
    let glance = GLANCE * glances.iter().map(|it| it.0).fold(0.0, f32::max);
    let goal = View {
        rig: Vec3::new(
            rig.yaw + yaw + framing.yaw + glance.x,
            (rig.pitch + pitch + glance.y).clamp(LOWEST, FRAC_PI_2),
            rig.zoom + glance.z,
        ),
        whole: framing.whole,
        middle: framing.middle,
        core: framing.core,
        aim: rig.aim * f32::from(rig.zoom > 1.0),
        free: layout.free_pixels(),
        window: layout.window_pixels(),
        focal_length: match layout.is_small() && *screen.get() == Screen::Table {
            true => ON_A_PHONE.1,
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
    let zoom = view.rig.z;
    let subject = view
        .whole
        .lerp(view.core.min(view.whole), zoom.clamp(0.0, 1.0));
    let fitted = lens.distance_to_fit(subject, room) * (1.0 - 0.5 * zoom.min(0.0));
    let nearness = NEARER.powf((zoom - 1.0).max(0.0));
    let (middle, distance) = (
        view.aim
            .lerp(view.middle * (1.0 - zoom.clamp(0.0, 1.0)), nearness),
        fitted * nearness,
    );
    let (mut camera, mut projection, mut transform) = camera.into_inner();
    *transform = Transform::from_translation(middle + lens.rotation * Vec3::Z * distance)
        .with_rotation(lens.rotation);
    *projection = Projection::Perspective(PerspectiveProjection {
        fov: 2.0 * (view.window.y / 2.0 / lens.focal).atan(),
        // WebGL2 can tell an inlay from its felt only if this is far out.
        near: 0.1 * distance,
        ..default()
    });
    // Shifting the lens, not the camera, moves the board off centre without skewing it.
    let offset =
        view.window / 2.0 + lens.outline(subject, fitted).center() * nearness - view.free.center();
    camera.sub_camera_view = Some(SubCameraView {
        full_size: view.window.as_uvec2(),
        offset,
        size: view.window.as_uvec2(),
    });

    // One cascade, which is all that WebGL2 has, is sharp enough when it covers just the board.
    let reach = view.whole.length() + 1.0 + middle.length();
    **shadows = CascadeShadowConfig {
        bounds: vec![distance + reach],
        overlap_proportion: 0.0,
        minimum_distance: (distance - reach).max(0.5),
    };
}
