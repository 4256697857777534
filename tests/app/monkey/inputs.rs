//! What the monkey does. No input waits for the one before it to have its effect.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::gamepad::GamepadConnection;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use tabuleiro_engine::Level;
use tabuleiro_rules::{Action, Rules, Setup, backgammon, disc};

use super::Monkey;
use crate::base::Command::*;
use crate::base::{Command, Device, Language, Settings};
use crate::games::backgammon::Case;
use crate::games::discs::geometry::Geometry;
use crate::play::{Orders, Player};
use crate::tests::driver::new_session;
use crate::tests::hands::Hand;
use crate::tests::marathon::random_action;
use crate::ui::clipboard::Pasted;
use crate::ui::{Bindings, Focus, Layout};

/// Each kind of input, and how often it comes.
const KINDS: [(&str, u32, fn(&mut Monkey)); 15] = [
    ("command", 330, Monkey::give_command),
    ("undo or redo", 50, Monkey::undo),
    ("any key", 40, Monkey::press_any_key),
    ("any gamepad button", 30, Monkey::press_any_button),
    ("stick or plug", 10, Monkey::handle_gamepad),
    ("click on a widget", 290, Monkey::click_widget),
    ("click on a legal move", 120, Monkey::click_move),
    ("click anywhere", 50, Monkey::click_anywhere),
    ("drag", 15, Monkey::drag),
    ("pinch", 5, Monkey::pinch),
    ("wheel", 20, Monkey::turn_wheel),
    ("text", 15, Monkey::type_or_paste),
    ("resize", 10, Monkey::resize),
    ("switch of language", 7, Monkey::switch_language),
    ("switch of game", 8, Monkey::switch_game),
];
pub(crate) const KIND_COUNT: usize = KINDS.len();

const COMMANDS: [Command; 20] = [
    Up, Down, Down, Left, Right, Confirm, Confirm, Confirm, Confirm, Confirm, Back, Previous, Next,
    Next, Next, Alternate, Hint, Panel, Menu, TopView,
];
const KEYS: &str = "↑ ↓ ← → Enter Esc Tab Q E X Z Y , . H M T 0 A D W S + - F G R 1 Ç";
const WINDOWS: [(f32, f32); 6] = [
    (1280.0, 800.0),
    (1280.0, 800.0),
    (375.0, 553.0),
    (844.0, 390.0),
    (320.0, 320.0),
    (2560.0, 1440.0),
];
const TEXTS: [&str; 9] = [
    "Ana",
    "f5d6c3",
    "f5 f5",
    "d3c3b3d2e1d6d7e3f4",
    "f5d6c3\nf5 f5\nd3c3b3d2e1d6d7e3f4",
    "4HPwATDgc/ABMA:cIkFAAAAAAAA",
    "#v=1&game=acoso",
    "{\"format\":",
    "ñ😀\u{0}/..",
];

impl Monkey {
    pub(super) fn act(&mut self) {
        let (name, _, act) = KINDS.choose_weighted(&mut self.rng, |it| it.1).unwrap();
        self.tour.note_input(name);
        act(self);
    }

    fn pixel(&mut self) -> Vec2 {
        self.driver.resource::<Layout>().window_pixels()
            * Vec2::new(self.rng.random(), self.rng.random())
    }

    fn click(&mut self, pixel: Vec2) {
        let hand = self.pick(&[Hand::Mouse, Hand::Touch]);
        if hand == Hand::Mouse && self.rng.random_ratio(1, 4) {
            self.driver.move_mouse(pixel);
        }
        self.driver.tap(hand, pixel);
        self.driver.frames(1);
    }

    /// Gives a command with a device that has it, as the keys are bound now.
    fn give(&mut self, command: Command) {
        let bindings = self.driver.resource::<Bindings>();
        let mut hands = vec![Device::Keyboard, Device::Gamepad];
        hands.retain(|&hand| bindings.label(command, hand).is_some());
        match hands.choose(&mut self.rng) {
            Some(&hand) => self.driver.give(hand, command),
            None => self.press_any_key(),
        }
    }

    fn give_command(&mut self) {
        let command = self.pick(&COMMANDS);
        self.give(command);
    }

    fn undo(&mut self) {
        let command = self.pick(&[Undo, Undo, Redo]);
        self.give(command);
    }

    fn press_any_key(&mut self) {
        let key = self.pick(&Vec::from_iter(KEYS.split(' ')));
        self.driver.key(key, Pressed);
        self.hold();
        self.driver.key(key, Released);
        self.driver.frames(1);
    }

    fn press_any_button(&mut self) {
        let button = self.pick(&GamepadButton::all());
        self.driver.pad_button(button, 1.0);
        self.hold();
        self.driver.pad_button(button, 0.0);
        self.driver.frames(1);
    }

    /// Now and then, waits long enough for a key to repeat.
    fn hold(&mut self) {
        let frames = self.pick(&[0, 0, 0, 0, 1, 6]);
        self.driver.frames(frames);
    }

    fn handle_gamepad(&mut self) {
        if let Some(pad) = self.driver.pad.take_if(|_| self.rng.random_ratio(1, 5)) {
            return self.driver.connect(pad, GamepadConnection::Disconnected);
        }
        let axis = self.pick(&GamepadAxis::all());
        for value in [self.rng.random_range(-1.0..=1.0), 0.0] {
            self.driver.pad_axis(axis, value);
            self.driver.frames(1);
        }
    }

    /// Favours the widgets that it has pressed least, which leads it to the remote pages.
    fn click_widget(&mut self) {
        let mut widgets = self.driver.widgets().0;
        widgets.shuffle(&mut self.rng);
        if self.rng.random_ratio(2, 3) {
            widgets.sort_by_key(|widget| *self.tour.presses(&widget.label));
        }
        let Some(widget) = widgets.first() else {
            return self.click_anywhere();
        };
        let [rect, clip] =
            [widget.rect, widget.clip].map(|it| self.driver.resource::<Layout>().to_pixels(it));
        if clip.contains(rect.center()) {
            *self.tour.presses(&widget.label) += 1;
            self.click(rect.center());
        } else {
            // One that no scrolling reaches must not stay the favourite for ever.
            *self.tour.presses(&widget.label) += u32::from(self.rng.random_ratio(1, 4));
            let over = Vec2::new(rect.center().x, clip.center().y);
            self.driver.scroll(over, clip.center().y - rect.center().y);
            self.driver.frames(2);
        }
    }

    /// Clicks where a legal action would be entered, whoever's turn it is.
    fn click_move(&mut self) {
        let world = self.driver.app.world();
        let covered = world.resource::<Focus>().has_page();
        let (has_board, has_case) = (
            world.contains_resource::<Geometry>(),
            world.contains_resource::<Case>(),
        );
        let actions = self.driver.session().position().legal_actions();
        let pixels = match actions.choose(&mut self.rng).filter(|_| !covered) {
            Some(Action::Disc(action)) if has_board => {
                let from = match action {
                    disc::Action::Move { from, .. } => Some(*from),
                    _ => None,
                };
                (from.into_iter().chain(action.target()))
                    .map(|square| self.driver.pixel_of_square(square))
                    .collect()
            }
            Some(Action::Backgammon(backgammon::Action::Play(play))) if has_case => {
                (play.steps().iter().flat_map(|step| [step.from, step.to]))
                    .map(|place| self.driver.pixel_of_place(place))
                    .collect()
            }
            _ => Vec::new(),
        };
        if pixels.is_empty() {
            self.click_widget();
        }
        pixels.into_iter().for_each(|pixel| self.click(pixel));
    }

    fn click_anywhere(&mut self) {
        let pixel = self.pixel();
        self.click(pixel);
    }

    fn drag(&mut self) {
        let (from, to) = (self.pixel(), self.pixel());
        self.driver.drag(from, to);
    }

    fn pinch(&mut self) {
        let last = self.pick(&[TouchPhase::Ended, TouchPhase::Canceled]);
        for phase in [TouchPhase::Started, TouchPhase::Moved, last] {
            for finger in [1, 2] {
                let pixel = self.pixel();
                self.driver.finger(finger, phase, pixel);
            }
            self.driver.frames(1);
        }
    }

    fn turn_wheel(&mut self) {
        let pixel = self.pixel();
        self.driver.move_mouse(pixel);
        self.driver.send(MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: self.rng.random_range(-5.0..5.0),
            window: self.driver.window,
            phase: TouchPhase::Moved,
        });
    }

    fn type_or_paste(&mut self) {
        let text = self.pick(&TEXTS);
        if self.driver.resource::<Focus>().is_typing() || self.rng.random() {
            return self.driver.type_text(text);
        }
        let pasted = Pasted(text.into());
        self.driver.app.world_mut().write_message(pasted);
        self.driver.frames(1);
    }

    fn resize(&mut self) {
        let any = [(); 2].map(|()| self.rng.random_range(320..2000) as f32);
        let usual = self.pick(&WINDOWS);
        let (width, height) = self.pick(&[usual, usual, any.into()]);
        self.driver.set_size(width, height);
        self.driver.frames(1);
    }

    fn switch_language(&mut self) {
        let language = self.pick(Language::ALL);
        self.driver.resource_mut::<Settings>().language = Some(language);
        self.driver.frames(1);
    }

    /// Starts any game against anyone: at its start, in its middle, or just before its end.
    fn switch_game(&mut self) {
        let disc_game = self.pick(&disc::Setup::all()).name();
        let names = ["reversi", "backgammon", "backgammon+match-3"];
        let name = self.pick(&names);
        let setup: Setup = self.pick(&[name, &disc_game]).parse().unwrap();
        let level = self.pick(&[Level::Easy, Level::Medium, Level::Hard, Level::Master]);
        let computer = Player::Computer(level.into());
        let players = (0..setup.start().seats())
            .map(|_| self.pick(&[Player::Person, Player::Person, computer]))
            .collect();
        let mut session = new_session(setup, players);
        let mut ahead = session.record().clone();
        for _ in 0..self.pick(&[0, 30, 300]) {
            if let Some(action) = random_action(&ahead, &mut self.rng) {
                ahead.game.play(action).unwrap();
            }
        }
        let line = ahead.game.line();
        for step in &line[..line.len().saturating_sub(self.rng.random_range(1..4))] {
            session.referee.enter(*step.action(), default()).unwrap();
        }
        self.driver.resource_mut::<Orders>().start(session);
        self.driver.frames(1);
    }
}
