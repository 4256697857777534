//! The events that a mouse, a finger, a keyboard and a gamepad send.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::driver::Driver;
use crate::base::{Command, Device};
use crate::ui::navigation::Role;
use crate::ui::{Bindings, Focus, Layout};

/// What the player holds.
pub(crate) type Hand = Device;

impl Driver {
    /// Sends an event both ways, as the window does.
    pub(crate) fn send<Event: Message + Clone + Into<WindowEvent>>(&mut self, event: Event) {
        self.app.world_mut().write_message(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    pub(crate) fn move_mouse(&mut self, position: Vec2) {
        self.put_mouse(position);
        self.frames(1);
    }

    fn put_mouse(&mut self, position: Vec2) {
        self.send(CursorMoved {
            window: self.window,
            position,
            delta: None,
        });
    }

    pub(crate) fn mouse_button(&mut self, state: ButtonState) {
        self.send(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window: self.window,
        });
    }

    pub(crate) fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput {
            phase,
            position,
            window: self.window,
            force: None,
            id,
        });
    }

    /// A click or a tap so quick that it falls between two frames.
    pub(crate) fn click(&mut self, hand: Hand, pixel: Vec2) {
        if hand != Hand::Touch {
            self.move_mouse(pixel);
        }
        self.tap(hand, pixel);
        self.frames(2);
    }

    /// The events of a click, with no frame before or after them.
    pub(crate) fn tap(&mut self, hand: Hand, pixel: Vec2) {
        if hand == Hand::Touch {
            self.finger(0, TouchPhase::Started, pixel);
            self.finger(0, TouchPhase::Ended, pixel);
        } else {
            self.put_mouse(pixel);
            self.mouse_button(ButtonState::Pressed);
            self.mouse_button(ButtonState::Released);
        }
    }

    /// Scrolls what is under a pixel down by so many.
    pub(crate) fn scroll(&mut self, over: Vec2, pixels: f32) {
        self.move_mouse(over);
        self.send(MouseWheel {
            unit: MouseScrollUnit::Pixel,
            x: 0.0,
            y: pixels,
            window: self.window,
            phase: TouchPhase::Moved,
        });
    }

    pub(crate) fn drag(&mut self, from: Vec2, to: Vec2) {
        self.move_mouse(from);
        self.mouse_button(ButtonState::Pressed);
        self.frames(1);
        self.move_mouse(from.midpoint(to));
        self.move_mouse(to);
        self.mouse_button(ButtonState::Released);
        self.frames(2);
    }

    pub(crate) fn swipe(&mut self, from: Vec2, to: Vec2) {
        for (phase, pixel) in [
            (TouchPhase::Started, from),
            (TouchPhase::Moved, from.midpoint(to)),
            (TouchPhase::Moved, to),
            (TouchPhase::Ended, to),
        ] {
            self.finger(0, phase, pixel);
            self.frames(1);
        }
        self.frames(1);
    }

    /// Presses or releases a key, named as in the prompts.
    pub(crate) fn key(&mut self, name: &str, state: ButtonState) {
        let logical_key = match name {
            "↑" => Key::ArrowUp,
            "↓" => Key::ArrowDown,
            "←" => Key::ArrowLeft,
            "→" => Key::ArrowRight,
            "Enter" => Key::Enter,
            "Esc" => Key::Escape,
            "Tab" => Key::Tab,
            "Cmd" => Key::Super,
            letter => Key::Character(letter.to_lowercase().into()),
        };
        let key_code = match name {
            "Cmd" => KeyCode::SuperLeft,
            _ => KeyCode::Unidentified(NativeKeyCode::Xkb(name.chars().map(u32::from).sum())),
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        });
    }

    /// Types into the field that has the keyboard.
    pub(crate) fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            let (key_code, logical_key) =
                (KeyCode::KeyA, Key::Character(letter.to_string().into()));
            for state in [ButtonState::Pressed, ButtonState::Released] {
                self.send(KeyboardInput {
                    key_code,
                    logical_key: logical_key.clone(),
                    state,
                    text: None,
                    repeat: false,
                    window: self.window,
                });
            }
        }
        self.frames(3);
    }

    pub(crate) fn plug_in(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.connect(
            pad,
            GamepadConnection::Connected {
                name: "Pad".into(),
                vendor_id: None,
                product_id: None,
            },
        );
        *self.pad.insert(pad)
    }

    pub(crate) fn connect(&mut self, pad: Entity, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(pad, connection);
        self.app
            .world_mut()
            .write_message(RawGamepadEvent::from(event.clone()));
        self.app.world_mut().write_message(event);
        self.frames(2);
    }

    pub(crate) fn pad_button(&mut self, button: GamepadButton, value: f32) {
        let pad = self.pad.unwrap_or_else(|| self.plug_in());
        self.app.world_mut().write_message(RawGamepadEvent::from(
            RawGamepadButtonChangedEvent::new(pad, button, value),
        ));
    }

    pub(crate) fn pad_axis(&mut self, axis: GamepadAxis, value: f32) {
        let pad = self.pad.unwrap_or_else(|| self.plug_in());
        self.app
            .world_mut()
            .write_message(RawGamepadEvent::from(RawGamepadAxisChangedEvent::new(
                pad, axis, value,
            )));
    }

    /// Taps the key or the gamepad's button for a command.
    pub(crate) fn give(&mut self, hand: Hand, command: Command) {
        let bindings = self.resource::<Bindings>();
        if hand == Hand::Gamepad {
            let (button, _) = *bindings
                .buttons()
                .iter()
                .find(|bound| bound.1 == command)
                .unwrap();
            [1.0, 0.0]
                .into_iter()
                .for_each(|value| self.pad_button(button, value));
        } else {
            let name = bindings
                .label(command, Device::Keyboard)
                .unwrap()
                .to_owned();
            [ButtonState::Pressed, ButtonState::Released]
                .into_iter()
                .for_each(|state| self.key(&name, state));
        }
        self.frames(1);
    }

    /// Presses the button, or picks the value, that bears a label.
    #[track_caller]
    pub(crate) fn choose(&mut self, hand: Hand, label: &str) {
        self.frames(3);
        let widgets = self.widgets().0;
        let labels: Vec<_> = widgets.iter().map(|widget| &widget.label).collect();
        let index = labels
            .iter()
            .rposition(|other| *other == label)
            .unwrap_or_else(|| panic!("no {label:?} among {labels:?}"));
        if hand.points() {
            self.click_widget(hand, index);
        } else if widgets[index].role == Role::PointerOnly {
            let row = widgets[..index]
                .iter()
                .rposition(|widget| widget.role == Role::Adjustable)
                .unwrap();
            self.steer_to(hand, row);
            let values = widgets[row + 1..]
                .iter()
                .take_while(|widget| widget.role == Role::PointerOnly)
                .count();
            (1..values).for_each(|_| self.give(hand, Command::Left));
            (row + 1..index).for_each(|_| self.give(hand, Command::Right));
        } else {
            self.steer_to(hand, index);
            self.give(hand, Command::Confirm);
        }
        self.frames(3);
    }

    /// Clicks a widget, after turning the wheel until it is in view.
    #[track_caller]
    fn click_widget(&mut self, hand: Hand, index: usize) {
        for _ in 0..60 {
            let widget = self.widgets().0.swap_remove(index);
            let [rect, clip] =
                [widget.rect, widget.clip].map(|area| self.resource::<Layout>().to_pixels(area));
            if clip.contains(rect.center()) {
                return self.click(hand, rect.center());
            }
            let way = (clip.center().y - rect.center().y).clamp(-200.0, 200.0);
            self.scroll(Vec2::new(rect.center().x, clip.center().y), way);
            self.frames(5);
        }
        panic!("{:?} cannot be scrolled into view", self.widgets().0[index]);
    }

    /// Moves the focus to a widget with the four directions alone.
    #[track_caller]
    fn steer_to(&mut self, hand: Hand, index: usize) {
        for _ in 0..120 {
            let (widgets, focused) = self.widgets();
            let command = match focused {
                Some(focused) if focused == index => return,
                Some(focused) => {
                    let (here, there) = (&widgets[focused], &widgets[index]);
                    let beside = here.clip == there.clip
                        && here.rect.y_range().contains(there.rect.center().y);
                    [
                        [Command::Up, Command::Down],
                        [Command::Left, Command::Right],
                    ][usize::from(beside)][usize::from(index > focused)]
                }
                None if self.resource::<Focus>().has_page() => Command::Down,
                None => Command::Panel,
            };
            self.give(hand, command);
            self.frames(1);
        }
        panic!(
            "the focus cannot get to widget {index} of {:#?}",
            self.widgets()
        );
    }

    /// Where the widget with a label is.
    #[track_caller]
    pub(crate) fn pixel_of_widget(&mut self, label: &str) -> Vec2 {
        let widget = self
            .widgets()
            .0
            .into_iter()
            .rfind(|it| it.label == label)
            .expect(label);
        self.resource::<Layout>().to_pixels(widget.rect).center()
    }

    /// Opens the menu during a game.
    pub(crate) fn open_menu(&mut self, hand: Hand) {
        if hand.points() {
            self.choose(hand, "Menu")
        } else {
            self.give(hand, Command::Menu)
        }
    }
}
