//! Mouse and touch become [`Intent`]s, and keys and gamepads become commands.

pub(crate) mod bindings;

mod gamepad;
mod gestures;
mod keyboard;
mod names;
mod pointer;

mod stored;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::base::Command;
use crate::base::{AddPreferences, Device, Phase};
use crate::ui::{Layer, navigation};
use bindings::Control;

pub(crate) use bindings::{Bindings, Conflict, Socket};
pub(crate) use gestures::Gestures;
pub(crate) use pointer::{Grabbed, Surface};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Pressed>();
    app.init_resource::<Device>()
        .add_preferences::<Bindings>("controls.json")
        .init_resource::<Listening>()
        .init_resource::<Gestures>()
        .init_resource::<Grabbed>();
    let devices = (
        keyboard::read_keys,
        gamepad::announce_pads,
        gamepad::read_pads,
        pointer::read_pointers,
    );
    app.configure_sets(Update, Devices.in_set(Phase::Sense));
    app.add_systems(Update, devices.chain().in_set(Devices));
    app.add_systems(EguiPrimaryContextPass, tell_of_echo.in_set(Layer::Prepare));
}

fn tell_of_echo(mut contexts: EguiContexts, gestures: Res<Gestures>) -> Result {
    navigation::with(contexts.ctx_mut()?, |state| state.echo = gestures.is_echo());
    Ok(())
}

/// The systems that read the devices.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Devices;

/// While it names a socket, that device's next press is kept here instead of being obeyed.
#[derive(Resource, Default)]
pub(crate) struct Listening {
    pub socket: Option<Socket>,
    pub heard: Option<Control>,
}

impl Listening {
    fn is_to(&self, device: Device) -> bool {
        self.socket.is_some_and(|socket| socket.device == device)
    }
}

/// Tells of a press of anything on any device, which cuts a flourish short.
#[derive(SystemParam)]
pub(crate) struct AnyPress<'w, 's> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    mouse: Res<'w, ButtonInput<MouseButton>>,
    touches: Res<'w, Touches>,
    pads: Query<'w, 's, &'static Gamepad>,
    gestures: Res<'w, Gestures>,
}

impl AnyPress<'_, '_> {
    /// Whether there is one in this frame, other than the second half of a double tap.
    pub(crate) fn is_made(&self) -> bool {
        let pointed = self.mouse.get_just_pressed().len() > 0 || self.touches.any_just_pressed();
        pointed && !self.gestures.is_echo()
            || self.keys.get_just_pressed().len() > 0
            || self
                .pads
                .iter()
                .any(|pad| pad.get_just_pressed().next().is_some())
    }
}

/// A command on its way to the table or to the panels.
#[derive(Message)]
pub(crate) struct Pressed {
    pub command: Command,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Key,
    /// It opens the menu when there is nothing to go back from.
    Escape,
    /// An arrow or Enter that is bound to nothing. It still works in the menus.
    SpareKey,
    /// A gamepad's place among those that are plugged in, and their number.
    Pad(usize, usize),
}

/// Repeats a command while its button is held.
#[derive(Default)]
struct Repeater(Option<(Command, f32)>);

impl Repeater {
    const DELAY: f32 = 0.38;
    const INTERVAL: f32 = 0.11;

    fn press(&mut self, command: Command) {
        self.0 = command.repeats().then_some((command, Self::DELAY));
    }

    /// Call this before the frame's presses, so that a long frame is not taken for a long hold.
    fn tick(&mut self, seconds: f32, is_held: impl Fn(Command) -> bool) -> Option<Command> {
        let (command, left) = self.0.take().filter(|&(command, _)| is_held(command))?;
        let due = left <= seconds;
        self.0 = Some((command, if due { Self::INTERVAL } else { left - seconds }));
        due.then_some(command)
    }
}
