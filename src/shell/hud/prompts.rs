//! The strip that says what the keys or buttons do, for the device that was used last.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::PROMPTS;
use crate::base::{Command, Device, Words, t};
use crate::play::Purpose;
use crate::play::Session;
use crate::ui::{AddSection, Bindings, Focus, Ui, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_section(PROMPTS, 100, common_prompts);
}

/// Adds prompts to the strip.
#[derive(SystemParam)]
pub(crate) struct Prompter<'w> {
    bindings: Res<'w, Bindings>,
    device: Res<'w, Device>,
    focus: Res<'w, Focus>,
    words: Res<'w, Words>,
}

impl Prompter<'_> {
    /// Names the keys for something done on the table, while the table has the focus.
    pub(crate) fn on_table(&self, ui: &mut Ui, commands: &[Command], message: &str) {
        if !self.focus.is_on_panel() {
            self.anywhere(ui, commands, message);
        }
    }

    fn anywhere(&self, ui: &mut Ui, commands: &[Command], message: &str) {
        if !self.focus.has_page() {
            let keys: Vec<_> = commands
                .iter()
                .filter_map(|&command| self.bindings.label(command, *self.device))
                .collect();
            widgets::prompt(ui, &keys, &t!(self.words, message));
        }
    }
}

fn common_prompts(
    InMut(ui): InMut<Ui>,
    (purpose, session): (Res<State<Purpose>>, Res<Session>),
    prompter: Prompter,
) {
    let gestures: &[_] = match *prompter.device {
        Device::Mouse => &[
            ("gesture-click", "prompt-play"),
            ("gesture-drag", "prompt-orbit"),
            ("gesture-wheel", "prompt-zoom"),
        ],
        Device::Touch => &[
            ("gesture-tap", "prompt-play"),
            ("gesture-two-fingers", "prompt-orbit"),
            ("gesture-pinch", "prompt-zoom"),
        ],
        Device::Keyboard | Device::Gamepad => &[],
    };
    for &(gesture, effect) in gestures {
        widgets::prompt(
            ui,
            &[&t!(prompter.words, gesture)],
            &t!(prompter.words, effect),
        );
    }
    if prompter.focus.is_on_panel() {
        prompter.anywhere(ui, &[Command::Confirm], "prompt-choose");
        prompter.anywhere(ui, &[Command::Back], "prompt-board");
    }
    prompter.anywhere(ui, &[Command::Menu], "menu");
    prompter.on_table(ui, &[Command::Panel], "prompt-panel");
    if purpose.is_free_play() && !session.is_afar() {
        prompter.anywhere(ui, &[Command::Undo], "undo");
        prompter.anywhere(ui, &[Command::Hint], "hint");
    }
    prompter.anywhere(ui, &[Command::TopView], "prompt-view");
}
