//! Mouse and fingers become hovers, clicks, drags and pinches on the table.
//!
//! Each of `bevy_picking`'s pointer inputs gets its own ray. Its hover map is made once a frame,
//! which would lose a tap that begins and ends between two frames.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy::window::CursorLeft;

use super::gestures::Gestures;
use crate::base::{Device, Intent, Screen};
use crate::ui::{Focus, Layout};

/// A mesh that can be pointed at. It need not be visible.
#[derive(Component)]
pub(crate) struct Surface;

/// Whether the table has taken the present drag for a piece, so that the camera leaves it alone.
#[derive(Resource, Default)]
pub(crate) struct Grabbed(pub bool);

#[derive(SystemParam)]
pub(super) struct Picker<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform)>,
    surfaces: Query<'w, 's, (), With<Surface>>,
    rays: MeshRayCast<'w, 's>,
}

impl Picker<'_, '_> {
    fn point_under(&mut self, pixel: Vec2) -> Option<Vec3> {
        let ray = self.camera.0.viewport_to_world(self.camera.1, pixel).ok()?;
        let is_surface = |entity| self.surfaces.contains(entity);
        let settings = MeshRayCastSettings::default()
            .with_visibility(RayCastVisibility::Any)
            .with_filter(&is_surface);
        self.rays
            .cast_ray(ray, &settings)
            .first()
            .map(|(_, hit)| hit.point)
    }
}

pub(super) fn read_pointers(
    (mut inputs, mut departures): (MessageReader<PointerInput>, MessageReader<CursorLeft>),
    mut picker: Picker,
    (layout, screen, time): (Res<Layout>, Res<State<Screen>>, Res<Time<Real>>),
    (mut focus, mut device, mut grabbed): (ResMut<Focus>, ResMut<Device>, ResMut<Grabbed>),
    mut gestures: ResMut<Gestures>,
    mut intents: MessageWriter<Intent>,
) {
    if gestures.is_idle() {
        grabbed.0 = false;
    }
    gestures.begin_frame(time.delta_secs());
    let playing = *screen.get() == Screen::Table;
    for input in inputs.read() {
        let (pointer, pixel) = (input.pointer_id, input.location.position);
        if !matches!(input.action, PointerAction::Move { delta } if delta.length() < 2.0) {
            *device = if pointer.is_touch() {
                Device::Touch
            } else {
                Device::Mouse
            };
        }
        let on_table = !focus.has_page() && !layout.covers(pixel);
        let point = picker.point_under(pixel).filter(|_| playing && on_table);
        let intent = match input.action {
            PointerAction::Press(button) => {
                let intent = gestures.press(pointer, button, pixel, on_table.then_some(point));
                if !gestures.is_idle() {
                    focus.leave_panel();
                    // It takes two fingers to turn the table.
                    grabbed.0 |= pointer.is_touch() && playing;
                }
                intent
            }
            PointerAction::Move { .. } if gestures.is_idle() => {
                Some(Intent::Hover(point)).filter(|_| *device == Device::Mouse)
            }
            PointerAction::Move { .. } => gestures.drag(pointer, pixel, point),
            PointerAction::Release(_) => gestures.release(pointer, pixel, point),
            PointerAction::Cancel => gestures.release(pointer, pixel, None),
            PointerAction::Scroll { unit, y, .. } if on_table => {
                let lines = if unit == MouseScrollUnit::Line {
                    y
                } else {
                    y / 60.0
                };
                Some(Intent::Zoom(1.07_f32.powf(lines.clamp(-5.0, 5.0))))
            }
            PointerAction::Scroll { .. } => None,
        };
        intents.write_batch(intent);
    }
    if let Some(middle) = gestures.middle() {
        intents.write(Intent::Hover(picker.point_under(middle)));
    }
    intents.write_batch(gestures.end_frame());
    if departures.read().count() > 0 && *device == Device::Mouse {
        intents.write(Intent::Hover(None));
    }
}
