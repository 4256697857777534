//! The settings, as they take effect and as they are stored.

mod controls;
mod looks;
mod motion;
mod window;

use tabuleiro_platform::Store;

use super::driver::Driver;
use super::hands::Hand;
use crate::base::{Quality, Settings, Speed, Theme};
use crate::ui::Focus;

impl Driver {
    /// Presses something on the page of looks, from the table, and comes back.
    fn set_look(&mut self, hand: Hand, label: &str) {
        self.open_menu(hand);
        for label in ["Settings", "Look and motion", label] {
            self.choose(hand, label);
        }
        self.resource_mut::<Focus>().close_all();
        self.frames(3);
    }
}

fn with_file(name: &str, text: &str) -> Driver {
    let store = Store::in_memory();
    store.write(name, text).unwrap();
    Driver::with_store(store)
}

#[test]
fn what_each_device_chooses_is_there_after_a_restart() {
    let store = Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    driver.start("reversi", &[], "");
    for (hand, label) in [
        (Hand::Gamepad, "Lacquer"),
        (Hand::Keyboard, "Low"),
        (Hand::Touch, "Fast"),
        (Hand::Mouse, "Reduce motion"),
        (Hand::Gamepad, "130%"),
    ] {
        driver.set_look(hand, label);
    }
    driver.await_saving();
    let expected = Settings {
        theme: Theme::Lacquer,
        quality: Some(Quality::Low),
        speed: Speed::Fast,
        reduced_motion: Some(true),
        ui_scale: 130,
        ..Settings::default()
    };
    assert_eq!(*Driver::with_store(store).resource::<Settings>(), expected);
}

#[test]
fn unknown_names_and_wild_numbers_cost_no_other_setting() {
    let file = r#"{"format":"tabuleiro-settings","version":2,"volume":30,"language":"tlh",
        "theme":"neon","quality":7,"speed":null,"ui_scale":0}"#;
    let driver = with_file("settings.json", file);
    let settings = driver.resource::<Settings>();
    assert_eq!(
        (settings.volume, settings.theme, settings.ui_factor()),
        (30, Theme::Club, 0.8)
    );
    assert_eq!(driver.told(), [""; 0]);
}
