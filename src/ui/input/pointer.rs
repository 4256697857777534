//! Mouse and fingers become hovers, clicks, drags and pinches on the table.
//!
//! Each of `bevy_picking`'s pointer inputs gets its own ray. Its hover map is made once a frame,
//! which would lose a tap that begins and ends between two frames.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::window::CursorLeft;

use crate::base::{Device, Intent, Screen};
use crate::ui::{Focus, Layout};

/// How far a press may wander, in pixels, and still be a click.
const SLOP: f32 = 10.0;
/// The longest time between the clicks of a double click, in seconds.
const DOUBLE_CLICK: f64 = 0.4;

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

/// A button or a finger that went down on the table.
struct Contact {
    pointer: PointerId,
    button: PointerButton,
    start: Vec2,
    at: Vec2,
    dragging: bool,
}

#[derive(Default)]
pub(super) struct Gestures {
    contacts: Vec<Contact>,
    last_click: Option<(Vec2, f64)>,
}

pub(super) fn read_pointers(
    mut inputs: MessageReader<PointerInput>,
    mut departures: MessageReader<CursorLeft>,
    mut picker: Picker,
    (layout, screen, time): (Res<Layout>, Res<State<Screen>>, Res<Time<Real>>),
    (mut focus, mut device, mut grabbed): (ResMut<Focus>, ResMut<Device>, ResMut<Grabbed>),
    mut gestures: Local<Gestures>,
    mut intents: MessageWriter<Intent>,
) {
    if gestures.contacts.is_empty() {
        grabbed.0 = false;
    }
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
        let playing = *screen.get() == Screen::Table;
        let point = picker.point_under(pixel).filter(|_| playing && on_table);
        let intent = match input.action {
            PointerAction::Press(button) if on_table => {
                focus.leave_panel();
                gestures.press(pointer, button, pixel, point)
            }
            PointerAction::Move { .. } if gestures.contacts.is_empty() => {
                Some(Intent::Hover(point)).filter(|_| *device == Device::Mouse)
            }
            PointerAction::Move { .. } => gestures.drag(pointer, pixel, point),
            PointerAction::Release(_) => gestures.release(pointer, point, time.elapsed_secs_f64()),
            PointerAction::Cancel => gestures.release(pointer, None, 0.0),
            PointerAction::Scroll { unit, y, .. } if on_table => {
                let lines = if unit == MouseScrollUnit::Line {
                    y
                } else {
                    y / 60.0
                };
                Some(Intent::Zoom(1.07_f32.powf(lines.clamp(-5.0, 5.0))))
            }
            PointerAction::Press(_) | PointerAction::Scroll { .. } => None,
        };
        intents.write_batch(intent);
    }
    if departures.read().count() > 0 && *device == Device::Mouse {
        intents.write(Intent::Hover(None));
    }
}

impl Gestures {
    fn press(
        &mut self,
        pointer: PointerId,
        button: PointerButton,
        pixel: Vec2,
        point: Option<Vec3>,
    ) -> Option<Intent> {
        self.contacts.retain(|contact| contact.pointer != pointer);
        self.contacts.push(Contact {
            pointer,
            button,
            start: pixel,
            at: pixel,
            dragging: false,
        });
        if self.contacts.len() > 1 {
            // A second finger makes a pinch, so neither will be a tap.
            self.contacts
                .iter_mut()
                .for_each(|contact| contact.dragging = true);
            return Some(Intent::Drop(None));
        }
        point
            .filter(|_| button == PointerButton::Primary)
            .map(Intent::Press)
    }

    fn drag(&mut self, pointer: PointerId, pixel: Vec2, point: Option<Vec3>) -> Option<Intent> {
        let other = self
            .contacts
            .iter()
            .find(|contact| contact.pointer != pointer)
            .map(|contact| contact.at);
        let contact = self
            .contacts
            .iter_mut()
            .find(|contact| contact.pointer == pointer)?;
        let before = std::mem::replace(&mut contact.at, pixel);
        contact.dragging |= contact.start.distance(pixel) > SLOP;
        match other {
            Some(other) => Some(Intent::Zoom(
                other.distance(pixel).max(1.0) / other.distance(before).max(1.0),
            )),
            None => contact.dragging.then_some(Intent::Drag {
                to: point,
                by: pixel - before,
            }),
        }
    }

    fn release(&mut self, pointer: PointerId, point: Option<Vec3>, now: f64) -> Option<Intent> {
        let place = self
            .contacts
            .iter()
            .position(|contact| contact.pointer == pointer)?;
        let contact = self.contacts.remove(place);
        let Some(at) =
            point.filter(|_| !contact.dragging && contact.button == PointerButton::Primary)
        else {
            return Some(Intent::Drop(point));
        };
        let double = self.last_click.is_some_and(|(pixel, then)| {
            pixel.distance(contact.at) < 2.0 * SLOP && now - then < DOUBLE_CLICK
        });
        self.last_click = (!double).then_some((contact.at, now));
        Some(Intent::Click { at, double })
    }
}
