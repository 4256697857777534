//! What is particular to each device.

use bevy::input::ButtonState;
use bevy::input::gamepad::GamepadConnection;
use bevy::prelude::*;

use super::driver::Driver;
use super::hands::Hand;
use super::squares::square;
use crate::base::{Command, Device, Intent};
use crate::scene::Drawing;
use crate::ui::{Focus, Layout};

#[test]
fn the_cursor_moves_relative_to_the_camera() {
    let mut driver = Driver::playing("reversi", &[], "");
    for _ in 0..4 {
        for (command, way) in [
            (Command::Up, Vec2::NEG_Y),
            (Command::Right, Vec2::X),
            (Command::Down, Vec2::Y),
            (Command::Left, Vec2::NEG_X),
        ] {
            let before = driver.pixel_of_square(driver.cursor());
            driver.give(Hand::Gamepad, command);
            let moved = driver.pixel_of_square(driver.cursor()) - before;
            assert!(
                moved.normalize().dot(way) > 0.8,
                "{command:?} moved the cursor by {moved}"
            );
        }
        driver
            .app
            .world_mut()
            .write_message(Intent::Orbit(Vec2::X * 1.6));
        driver.frames(10);
    }
}

#[test]
fn a_held_key_or_stick_repeats_until_it_is_let_go() {
    let mut driver = Driver::playing("reversi", &[], "");
    assert_eq!(driver.cursor(), square("d3"));
    driver.key("↓", ButtonState::Pressed);
    driver.frames(3);
    assert_eq!(driver.cursor(), square("d4"));
    driver.frames(20);
    assert_eq!(driver.cursor(), square("d8"));
    driver.key("↓", ButtonState::Released);
    driver.pad_axis(GamepadAxis::LeftStickY, 1.0);
    driver.frames(5);
    driver.pad_axis(GamepadAxis::LeftStickY, 0.0);
    driver.frames(20);
    assert_eq!(driver.cursor(), square("d6"));
}

#[test]
fn the_cursor_jumps_between_legal_squares() {
    let mut driver = Driver::playing("reversi", &[], "");
    for (command, name) in [
        (Command::Next, "c4"),
        (Command::Next, "f5"),
        (Command::Next, "e6"),
        (Command::Next, "d3"),
        (Command::Previous, "e6"),
    ] {
        driver.give(Hand::Gamepad, command);
        assert_eq!(driver.cursor(), square(name));
    }
}

#[test]
fn two_players_have_a_gamepad_each_and_share_the_one_that_is_left() {
    let mut driver = Driver::playing("reversi", &[], "");
    let (black, white) = (driver.plug_in(), driver.plug_in());
    driver.give(Hand::Gamepad, Command::Confirm);
    assert_eq!(driver.moves(), "", "white's gamepad may not move for black");
    driver.pad = Some(black);
    driver.play_square(Hand::Gamepad, square("f5"));
    driver.play_square(Hand::Gamepad, square("d6"));
    assert_eq!(driver.moves(), "f5");
    driver.pad = Some(white);
    driver.play_square(Hand::Gamepad, square("d6"));
    driver.connect(black, GamepadConnection::Disconnected);
    driver.assert_told("Gamepad disconnected");
    driver.play_square(Hand::Gamepad, square("c3"));
    assert_eq!(driver.moves(), "f5 d6 c3");
}

#[test]
fn prompts_follow_the_device_that_was_used_last() {
    let mut driver = Driver::playing("reversi", &[], "");
    for (hand, name) in [
        (Hand::Gamepad, "a1"),
        (Hand::Mouse, "b1"),
        (Hand::Keyboard, "c1"),
        (Hand::Touch, "d1"),
    ] {
        driver.play_square(hand, square(name));
        assert_eq!(*driver.resource::<Device>(), hand);
    }
}

#[test]
fn a_page_keeps_every_device_from_the_board() {
    let mut driver = Driver::playing("reversi", &[], "");
    driver.open_menu(Hand::Keyboard);
    driver.give(Hand::Keyboard, Command::Confirm);
    driver.open_menu(Hand::Mouse);
    driver.play_square(Hand::Mouse, square("c4"));
    assert_eq!(driver.moves(), "");
    driver.give(Hand::Gamepad, Command::Back);
    assert!(!driver.resource::<Focus>().has_page());
}

#[test]
fn an_idle_table_is_not_drawn_but_hears_a_gamepad() {
    let mut driver = Driver::playing("reversi", &[], "");
    driver.plug_in();
    driver.frames(50);
    let is_drawn = |driver: &mut Driver| driver.all::<Camera>()[0].0.is_active;
    assert!(driver.resource::<Drawing>().is_idle() && !is_drawn(&mut driver));
    driver.give(Hand::Gamepad, Command::Confirm);
    assert!(is_drawn(&mut driver));
    assert_eq!(driver.moves(), "d3");
}

#[test]
fn a_press_that_is_held_for_seconds_is_still_a_click() {
    let mut driver = Driver::playing("reversi", &[], "");
    let press_slowly = |driver: &mut Driver, pixel| {
        driver.move_mouse(pixel);
        driver.mouse_button(ButtonState::Pressed);
        driver.frames(30);
        driver.mouse_button(ButtonState::Released);
        driver.frames(3);
    };
    let f5 = driver.pixel_of_square(square("f5"));
    press_slowly(&mut driver, f5);
    assert_eq!(driver.moves(), "f5");

    let widgets = driver.widgets().0;
    let undo = widgets.iter().find(|it| it.label == "Undo").unwrap().rect;
    let undo = driver.resource::<Layout>().to_pixels(undo).center();
    press_slowly(&mut driver, undo);
    assert_eq!(driver.moves(), "");
}

#[test]
fn a_key_whose_release_cmd_hides_acts_once() {
    let mut driver = Driver::playing("reversi", &[], "f5 d6 c3 d3 c4");
    for (presses, left) in [(["Cmd", "Z"], 4), (["Z", "Cmd"], 3)] {
        for key in presses {
            driver.key(key, ButtonState::Pressed);
            driver.frames(1);
        }
        driver.frames(20);
        driver.key("Cmd", ButtonState::Released);
        driver.frames(20);
        assert_eq!(driver.session().game().ply(), left);
    }
}
