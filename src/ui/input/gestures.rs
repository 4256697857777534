//! Tells taps, long presses, double taps, drags and pinches apart.

use bevy::picking::pointer::PointerId;
use bevy::prelude::*;

use crate::base::Intent;

/// How far a mouse and a finger may wander, in pixels, and still click.
const SLOP: [f32; 2] = [10.0, 14.0];
/// A press within so many seconds and pixels of a click only echoes it.
const ECHO: (f32, f32) = (0.4, 28.0);
/// Seconds for which a finger must stay down. A slow frame counts for little, since the finger may have left early in it.
const LONG_PRESS: f32 = 0.45;
const SLOW_FRAME: f32 = 0.1;
/// How many pixels show whether two fingers pinch or turn, and the radians for each pixel of a turn.
const DECISIVE: f32 = 20.0;
const TURN: f32 = 0.006;

#[derive(Resource, Default)]
pub(crate) struct Gestures {
    contacts: Vec<Contact>,
    /// Where the last press went down, whether that was on the table, and whether it is an echo.
    press: (Vec2, bool, bool),
    last_click: Option<Click>,
    pair: Option<Pair>,
}

/// A button or a finger that went down on the table.
struct Contact {
    pointer: PointerId,
    button: PointerButton,
    start: Vec2,
    point: Option<Vec3>,
    at: Vec2,
    held: f32,
    dragging: bool,
}

struct Click {
    pixel: Vec2,
    on_table: bool,
    /// Seconds ago; 0 within its own frame.
    age: f32,
}

/// Two fingers as they were when they last had an effect.
struct Pair {
    middle: Vec2,
    apart: f32,
    pinches: Option<bool>,
}

impl Gestures {
    pub(super) fn is_idle(&self) -> bool {
        self.contacts.is_empty()
    }

    /// Whether the last press is the second of a double tap, whose first has had a frame to change what is there.
    pub(crate) fn is_echo(&self) -> bool {
        self.press.2 && self.last_click.as_ref().is_some_and(|it| it.age > 0.0)
    }

    pub(super) fn middle(&self) -> Option<Vec2> {
        Some(self.pair.as_ref()?.middle)
    }

    pub(super) fn begin_frame(&mut self, seconds: f32) {
        self.last_click.iter_mut().for_each(|it| it.age += seconds);
        self.contacts
            .iter_mut()
            .for_each(|it| it.held += seconds.min(SLOW_FRAME));
    }

    /// `table` is `None` off the table, and else has the point that was hit, if any was.
    pub(super) fn press(
        &mut self,
        pointer: PointerId,
        button: PointerButton,
        pixel: Vec2,
        table: Option<Option<Vec3>>,
    ) -> Option<Intent> {
        let echoed = self
            .last_click
            .as_ref()
            .filter(|it| it.age < ECHO.0 && it.pixel.distance(pixel) < ECHO.1);
        self.press = (pixel, table.is_some(), echoed.is_some());
        // The first press has taken away the button that it was on.
        let point = table.filter(|_| echoed.is_none_or(|it| it.on_table))?;
        self.contacts.retain(|contact| contact.pointer != pointer);
        self.contacts.push(Contact {
            pointer,
            button,
            start: pixel,
            point,
            at: pixel,
            held: 0.0,
            dragging: false,
        });
        if self.contacts.len() > 1 {
            // With a second finger, neither will be a tap.
            self.contacts.iter_mut().for_each(|it| it.dragging = true);
            self.pair = self.spread().map(|(middle, apart)| Pair {
                middle,
                apart,
                pinches: None,
            });
            return Some(Intent::Drop(None));
        }
        point
            .filter(|_| button == PointerButton::Primary)
            .map(Intent::Press)
    }

    fn spread(&self) -> Option<(Vec2, f32)> {
        let [one, other] = self.contacts.first_chunk()?;
        Some((
            one.at.midpoint(other.at),
            one.at.distance(other.at).max(1.0),
        ))
    }

    pub(super) fn drag(
        &mut self,
        pointer: PointerId,
        pixel: Vec2,
        to: Option<Vec3>,
    ) -> Option<Intent> {
        let contact = self.contacts.iter_mut().find(|it| it.pointer == pointer)?;
        let by = pixel - std::mem::replace(&mut contact.at, pixel);
        contact.dragging |= contact.start.distance(pixel) > SLOP[usize::from(pointer.is_touch())];
        (contact.dragging && self.pair.is_none()).then_some(Intent::Drag { to, by })
    }

    pub(super) fn release(
        &mut self,
        pointer: PointerId,
        pixel: Vec2,
        point: Option<Vec3>,
    ) -> Option<Intent> {
        let (start, on_table, double) = self.press;
        if !double && start.distance(pixel) < ECHO.1 {
            self.last_click = Some(Click {
                pixel,
                on_table,
                age: 0.0,
            });
        }
        let place = self.contacts.iter().position(|it| it.pointer == pointer)?;
        let contact = self.contacts.remove(place);
        self.pair = None;
        if contact.dragging {
            self.last_click = None;
        }
        Some(match point.filter(|_| !contact.dragging) {
            Some(at) if contact.button == PointerButton::Primary => Intent::Click { at, double },
            Some(at) if contact.button == PointerButton::Secondary => Intent::OtherClick(at),
            _ => Intent::Drop(point),
        })
    }

    /// What two fingers have done in this frame, or one by staying down.
    pub(super) fn end_frame(&mut self) -> Option<Intent> {
        if let [only] = &self.contacts[..]
            && only.pointer.is_touch()
            && !only.dragging
            && only.held > LONG_PRESS
        {
            return self.contacts.pop()?.point.map(Intent::OtherClick);
        }
        let ((middle, apart), pair) = (self.spread()?, self.pair.as_mut()?);
        let (moved, spread) = (middle - pair.middle, (apart - pair.apart).abs());
        if pair.pinches.is_none() && moved.length().max(spread) > DECISIVE {
            pair.pinches = Some(spread > moved.length());
        }
        let intent = match pair.pinches? {
            true => Intent::Zoom(apart / pair.apart),
            false => Intent::Orbit(moved * TURN),
        };
        (pair.middle, pair.apart) = (middle, apart);
        Some(intent)
    }
}
