//! The size of the interface, small windows and full screen.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowMode;

use crate::base::Settings;
use crate::scene::Framing;
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;
use crate::tests::squares::square;
use crate::ui::{Focus, Layout};

const WINDOWS: [(f32, f32); 3] = [(1280.0, 800.0), (390.0, 844.0), (844.0, 390.0)];

impl Driver {
    /// Nothing sticks out sideways, and with `whole` nothing has to be scrolled to.
    #[track_caller]
    fn assert_widgets_fit(&mut self, whole: bool) {
        let window = self.resource::<Layout>().window.expand(0.5);
        for widget in self.widgets().0 {
            let (rect, room) = (widget.rect, widget.clip.expand(0.5).intersect(window));
            let across = room.left() <= rect.left() && rect.right() <= room.right();
            assert!(
                across && (!whole || room.contains_rect(rect)),
                "{widget:?} in {window:?}"
            );
        }
    }
}

#[test]
fn at_either_extreme_of_size_the_board_is_clear_and_a_tap_finds_its_square() {
    let mut driver = Driver::new();
    for (scale, (width, height)) in [80, 150]
        .into_iter()
        .flat_map(|it| WINDOWS.map(|size| (it, size)))
    {
        driver.resource_mut::<Settings>().ui_scale = scale;
        driver.start("reversi", &[], "");
        driver.resize(width, height);
        driver.settle();
        driver.assert_clear_of_panels(driver.resource::<Framing>().whole);
        driver.play_square(Hand::Touch, square("f5"));
        assert_eq!(driver.moves(), "f5");
        for label in [
            "Menu",
            "Settings",
            "Look and motion",
            "Close",
            "Controls",
            "Close",
            "Close",
            "New game",
        ] {
            driver.assert_widgets_fit(false);
            driver.choose(Hand::Touch, label);
        }
        driver.assert_widgets_fit(false);
        let points = driver.resource::<Layout>().window.width();
        assert_eq!(
            points < width,
            scale > 100,
            "{points} points in {width} pixels"
        );
    }
}

#[test]
fn the_main_menu_needs_no_scrolling() {
    let mut driver = Driver::new();
    for (width, height) in WINDOWS {
        driver.resize(width, height);
        driver.assert_widgets_fit(true);
    }
}

#[test]
fn on_a_phone_the_squares_take_nearly_all_the_width() {
    let mut driver = Driver::playing("reversi", &[], "");
    driver.resize(390.0, 844.0);
    let [a1, b1, a2] = ["a1", "b1", "a2"].map(|name| driver.pixel_of_square(square(name)));
    let smallest = Vec2::new(b1.x - a1.x, a2.y - a1.y);
    assert!(smallest.x > 41.0 && smallest.y > 39.0, "{smallest}");
}

#[test]
fn f11_and_the_switch_both_change_the_window() {
    let mut driver = Driver::playing("reversi", &[], "");
    let mode = |driver: &Driver| {
        driver
            .app
            .world()
            .get::<Window>(driver.window)
            .unwrap()
            .mode
    };
    driver.send(KeyboardInput {
        key_code: KeyCode::F11,
        logical_key: Key::F11,
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window: driver.window,
    });
    driver.frames(40);
    assert!(driver.resource::<Settings>().full_screen && mode(&driver) != WindowMode::Windowed);
    driver.set_look(Hand::Gamepad, "Full screen");
    assert_eq!(mode(&driver), WindowMode::Windowed);
}

#[test]
fn a_tap_within_one_frame_gives_a_field_the_keyboard() {
    let mut driver = Driver::playing("backgammon", &[], "");
    for label in ["Menu", "Position ID", "GNU Backgammon ID or XGID"] {
        driver.choose(Hand::Touch, label);
    }
    assert!(driver.resource::<Focus>().is_typing());
}
