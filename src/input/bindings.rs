//! The commands, and the keys and buttons that give them.

use bevy::prelude::*;

use super::Device;

/// What one key or button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    /// The previous square or checker that can be played.
    Previous,
    /// The next one.
    Next,
    /// The other piece in hand, or the other die.
    Alternate,
    Undo,
    Redo,
    /// One step back in the move list.
    Earlier,
    /// One step forward in it.
    Later,
    Hint,
    /// Moves the focus between the table and the panel.
    Panel,
    Menu,
    TopView,
    ResetView,
    OrbitLeft,
    OrbitRight,
    OrbitUp,
    OrbitDown,
    ZoomIn,
    ZoomOut,
    /// The next of a few distances, for a device with no buttons to spare.
    ZoomStep,
}

impl Command {
    /// The way that it moves a cursor on the screen, with `y` up.
    pub fn direction(self) -> Option<Vec2> {
        match self {
            Command::Up => Some(Vec2::Y),
            Command::Down => Some(Vec2::NEG_Y),
            Command::Left => Some(Vec2::NEG_X),
            Command::Right => Some(Vec2::X),
            _ => None,
        }
    }

    pub(super) fn repeats(self) -> bool {
        use self::Command::*;
        self.direction().is_some()
            || matches!(self, Previous | Next | Undo | Redo | Earlier | Later)
    }
}

/// Keys go by what is printed on them, so that the prompts are right in any layout.
#[derive(Resource)]
pub struct Bindings {
    keys: Vec<(String, Command)>,
    buttons: Vec<(GamepadButton, Command)>,
}

impl Default for Bindings {
    fn default() -> Self {
        use self::Command::*;
        use GamepadButton as Pad;
        #[rustfmt::skip]
        let keys = [
            ("↑", Up), ("↓", Down), ("←", Left), ("→", Right), ("Enter", Confirm), ("Space", Confirm),
            ("Esc", Back), ("Backspace", Back), ("Q", Previous), ("E", Next), ("X", Alternate),
            ("Z", Undo), ("Y", Redo), (",", Earlier), ("PgUp", Earlier), (".", Later), ("PgDn", Later),
            ("H", Hint), ("Tab", Panel), ("M", Menu), ("T", TopView), ("0", ResetView),
            ("A", OrbitLeft), ("D", OrbitRight), ("W", OrbitUp), ("S", OrbitDown),
            ("+", ZoomIn), ("=", ZoomIn), ("-", ZoomOut),
        ];
        #[rustfmt::skip]
        let buttons = vec![
            (Pad::DPadUp, Up), (Pad::DPadDown, Down), (Pad::DPadLeft, Left), (Pad::DPadRight, Right),
            (Pad::South, Confirm), (Pad::East, Back), (Pad::West, Alternate), (Pad::North, Hint),
            (Pad::LeftTrigger, Previous), (Pad::RightTrigger, Next),
            (Pad::LeftTrigger2, Undo), (Pad::RightTrigger2, Redo),
            (Pad::Select, Panel), (Pad::Start, Menu), (Pad::LeftThumb, ZoomStep), (Pad::RightThumb, TopView),
        ];
        Bindings {
            keys: keys.map(|(key, command)| (key.to_owned(), command)).into(),
            buttons,
        }
    }
}

impl Bindings {
    pub(super) fn for_key(&self, name: &str) -> Option<Command> {
        self.keys
            .iter()
            .find(|(key, _)| key == name)
            .map(|&(_, command)| command)
    }

    pub fn buttons(&self) -> &[(GamepadButton, Command)] {
        &self.buttons
    }

    /// What is printed on the key or button for a command, if the device has one.
    pub fn label(&self, command: Command, device: Device) -> Option<&str> {
        match device {
            Device::Gamepad => self
                .buttons
                .iter()
                .find(|bound| bound.1 == command)
                .map(|bound| button_name(bound.0)),
            Device::Keyboard => self
                .keys
                .iter()
                .find(|bound| bound.1 == command)
                .map(|bound| bound.0.as_str()),
            Device::Mouse | Device::Touch => None,
        }
    }
}

fn button_name(button: GamepadButton) -> &'static str {
    match button {
        GamepadButton::South => "A",
        GamepadButton::East => "B",
        GamepadButton::West => "X",
        GamepadButton::North => "Y",
        GamepadButton::LeftTrigger => "LB",
        GamepadButton::RightTrigger => "RB",
        GamepadButton::LeftTrigger2 => "LT",
        GamepadButton::RightTrigger2 => "RT",
        GamepadButton::Select => "Select",
        GamepadButton::Start => "Start",
        GamepadButton::LeftThumb => "L3",
        GamepadButton::RightThumb => "R3",
        GamepadButton::DPadUp => "↑",
        GamepadButton::DPadDown => "↓",
        GamepadButton::DPadLeft => "←",
        GamepadButton::DPadRight => "→",
        _ => "?",
    }
}
