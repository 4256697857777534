//! Changing keys and buttons.

use bevy::input::ButtonState;
use bevy::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tabuleiro_platform::Store;

use super::with_file;
use crate::base::Command::*;
use crate::base::{Command, Stored};
use crate::shell::menus::PAUSE;
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;
use crate::ui::input::bindings::Control;
use crate::ui::{Bindings, Focus, Socket};

const ESSENTIAL: [Command; 8] = [Up, Down, Left, Right, Confirm, Back, Panel, Menu];

impl Driver {
    fn tap_key(&mut self, name: &str) {
        self.key(name, ButtonState::Pressed);
        self.key(name, ButtonState::Released);
        self.frames(3);
    }

    fn tap_button(&mut self, button: GamepadButton) {
        self.pad_button(button, 1.0);
        self.pad_button(button, 0.0);
        self.frames(3);
    }

    fn open_controls(&mut self, hand: Hand) {
        self.open_menu(hand);
        self.choose(hand, "Settings");
        self.choose(hand, "Controls");
    }

    fn bound<const N: usize>(&self, hand: Hand, commands: [Command; N]) -> [&str; N] {
        commands.map(|it| {
            self.resource::<Bindings>()
                .label(it, hand)
                .unwrap_or_default()
        })
    }

    fn page_title(&self) -> &str {
        self.resource::<Focus>()
            .page()
            .map_or("", |page| page.title)
    }
}

#[test]
fn a_new_key_works_at_once_and_after_a_restart_and_the_old_one_does_not() {
    let store = Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    driver.start("reversi", &[], "f5 d6");
    driver.open_controls(Hand::Keyboard);
    driver.choose(Hand::Keyboard, "Undo 1");
    driver.tap_key("U");
    assert_eq!(driver.page_title(), "controls");
    (0..3).for_each(|_| driver.tap_key("Esc"));
    driver.tap_key("Z");
    assert_eq!(driver.moves(), "f5 d6");
    driver.tap_key("U");
    assert_eq!(driver.moves(), "f5");
    driver.await_saving();
    assert_eq!(
        Driver::with_store(store).bound(Hand::Keyboard, [Undo, Redo]),
        ["U", "Y"]
    );
}

#[test]
fn a_key_in_use_is_swapped_or_taken_unless_it_cannot_be_spared() {
    let mut driver = Driver::playing("reversi", &[], "");
    driver.open_controls(Hand::Mouse);
    for (socket, key, told) in [
        ("Undo 1", "H", "H was in use, so “Hint” now has Z."),
        ("Undo 2", "T", "“View from above” no longer has T."),
        ("Redo 2", "M", "“Menu” has only M"),
    ] {
        driver.choose(Hand::Mouse, socket);
        driver.tap_key(key);
        driver.assert_told(told);
    }
    assert_eq!(
        driver.bound(Hand::Keyboard, [Undo, Hint, TopView, Menu]),
        ["H", "Z", "", "M"]
    );
    driver.choose(Hand::Mouse, "Reset to the defaults");
    assert_eq!(*driver.resource::<Bindings>(), Bindings::default());
}

#[test]
fn a_gamepad_alone_can_swap_its_own_confirm_and_back() {
    let mut driver = Driver::playing("reversi", &[], "");
    driver.open_controls(Hand::Gamepad);
    driver.choose(Hand::Gamepad, "Play, choose 1");
    driver.tap_button(GamepadButton::East);
    assert_eq!(driver.bound(Hand::Gamepad, [Confirm, Back]), ["B", "A"]);
    assert_eq!(driver.page_title(), "controls");
    (0..3).for_each(|_| driver.tap_button(GamepadButton::South));
    driver.tap_button(GamepadButton::East);
    assert_eq!(driver.moves(), "d3");
}

#[test]
fn every_device_can_cancel() {
    let mut driver = Driver::playing("reversi", &[], "");
    driver.open_controls(Hand::Mouse);
    let ways_out: [(_, fn(&mut Driver)); 4] = [
        ("Keyboard", |driver| driver.tap_key("Esc")),
        ("Keyboard", |driver| driver.tap_button(GamepadButton::East)),
        ("Gamepad", |driver| driver.choose(Hand::Touch, "Cancel")),
        ("Gamepad", |driver| driver.frames(61)),
    ];
    for (device, cancel) in ways_out {
        driver.choose(Hand::Mouse, device);
        driver.choose(Hand::Mouse, "Menu 1");
        assert_eq!(driver.page_title(), "controls-change");
        cancel(&mut driver);
        assert_eq!(driver.page_title(), "controls");
        assert_eq!(*driver.resource::<Bindings>(), Bindings::default());
    }
}

#[test]
fn no_series_of_changes_leaves_a_device_unable_or_is_stored_wrongly() {
    use GamepadButton::{DPadUp, East, North, Select, South, Start};
    let commands = [&ESSENTIAL[..], &[Hint, Undo, ZoomStep, ResetView]].concat();
    let keys = ["↑", "Enter", "Space", "Tab", "M", "H", "K", "Backspace"]
        .map(|it| Control::Key(it.into()));
    let buttons = [DPadUp, East, North, Select, South, Start].map(Control::Button);
    let (mut bindings, mut rng) = (Bindings::default(), ChaCha8Rng::seed_from_u64(1));
    for _ in 0..500 {
        let (device, controls) = *[(Hand::Keyboard, &keys[..]), (Hand::Gamepad, &buttons[..])]
            .choose(&mut rng)
            .unwrap();
        let (command, index) = (*commands.choose(&mut rng).unwrap(), rng.random_range(0..2));
        let socket = Socket {
            command,
            device,
            index,
        };
        if !socket.is_fixed() {
            bindings.bind(socket, controls.choose(&mut rng).unwrap().clone());
        }
        assert!(
            ESSENTIAL
                .iter()
                .all(|&it| bindings.label(it, device).is_some()),
            "{bindings:?}"
        );
        assert_eq!(bindings.label(Back, Hand::Keyboard), Some("Esc"));
        let stored = bindings.to_json();
        assert_eq!(Bindings::from_json(&stored).unwrap().to_json(), stored);
    }
}

#[test]
fn a_file_keeps_what_makes_sense_and_cannot_lock_anyone_out() {
    let file = r#"{"format":"tabuleiro-controls","version":1,"pedals":{},
        "keys":{"undo":["u",7,"Banana"],"teleport":["K"],"redo":"?","hint":[],"top-view":["Esc","M"],"confirm":["あ"]},
        "buttons":{"confirm":[],"hint":["A"],"menu":["Turbo"]}}"#;
    let mut driver = with_file("controls.json", file);
    assert_eq!(driver.told(), [""; 0]);
    assert_eq!(
        driver.bound(Hand::Keyboard, [Undo, Redo, Hint, Back, Menu]),
        ["U", "Y", "", "Esc", "M"]
    );
    assert_eq!(driver.bound(Hand::Gamepad, [Confirm, Menu]), ["A", "Start"]);

    driver.start("reversi", &[], "");
    driver.tap_key("Enter");
    driver.tap_key("Esc");
    assert_eq!(
        (driver.moves().as_str(), driver.page_title()),
        ("", PAUSE.title)
    );
    driver.tap_key("Enter");
    assert_eq!(
        driver.page_title(),
        "",
        "a spare Enter still works in a menu"
    );
}

#[test]
fn escape_undoes_what_is_half_made_before_it_opens_the_menu() {
    let mut driver = Driver::new();
    driver.start_at("4HPwATDgc/ABMA:cIkFAAAAAAAA");
    let start = driver.drafted();
    driver.move_checker(Hand::Mouse, 8, 5);
    driver.choose_place(Hand::Mouse, 6);
    (0..2).for_each(|_| driver.tap_key("Esc"));
    assert_eq!((driver.drafted(), driver.page_title()), (start, ""));
    driver.give(Hand::Gamepad, Back);
    assert_eq!(driver.page_title(), "");
    driver.tap_key("Esc");
    assert_eq!(driver.page_title(), PAUSE.title);
    driver.tap_key("Esc");
    assert_eq!(driver.page_title(), "");
}
