//! The board stays in view and clear of the panels.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::driver::Driver;
use super::hands::Hand;
use super::squares::square;
use crate::base::{Command, Intent};
use crate::scene::Framing;
use crate::ui::Layout;

impl Driver {
    #[track_caller]
    pub(crate) fn assert_clear_of_panels(&mut self, subject: Vec3) {
        let framing = *self.resource::<Framing>();
        let middle = framing.middle * f32::from(subject == framing.whole);
        for corner in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
            let pixel = self.pixel_of(middle + subject * Vec3::new(corner.0, 1.0, corner.1));
            let layout = self.resource::<Layout>();
            let window = Rect::from_corners(Vec2::ZERO, layout.window_pixels());
            assert!(
                window.contains(pixel) && !layout.covers(pixel),
                "a corner is at {pixel} in {window:?}"
            );
        }
    }

    fn board_width(&mut self) -> f32 {
        self.pixel_of_square(square("a4"))
            .distance(self.pixel_of_square(square("h4")))
    }
}

#[test]
fn the_board_is_clear_of_the_panels_in_any_window_and_from_any_side() {
    let mut driver = Driver::playing("reversi", &[], "");
    for (width, height) in [
        (1280.0, 800.0),
        (390.0, 844.0),
        (844.0, 390.0),
        (320.0, 480.0),
        (700.0, 700.0),
        (3440.0, 1440.0),
        (900.0, 1600.0),
    ] {
        driver.resize(width, height);
        for turn in [Vec2::ZERO, Vec2::new(0.8, -9.0), Vec2::new(2.0, 9.0)] {
            driver.app.world_mut().write_message(Intent::Orbit(turn));
            driver.frames(10);
            driver.assert_clear_of_panels(driver.resource::<Framing>().whole);
        }
        driver
            .app
            .world_mut()
            .write_message(Intent::Command(Command::ZoomStep));
        driver.frames(10);
        driver.assert_clear_of_panels(driver.resource::<Framing>().core);
        driver
            .app
            .world_mut()
            .write_message(Intent::Command(Command::ResetView));
    }
}

#[test]
fn a_drag_orbits_and_a_pinch_zooms_and_neither_plays() {
    let mut driver = Driver::playing("reversi", &[], "");
    let (start, width) = (driver.pixel_of_square(square("f5")), driver.board_width());
    for (id, phase, x) in [
        (1, TouchPhase::Started, 0.0),
        (2, TouchPhase::Started, -60.0),
        (2, TouchPhase::Moved, -120.0),
        (2, TouchPhase::Ended, -120.0),
        (1, TouchPhase::Ended, 0.0),
    ] {
        driver.finger(id, phase, start + Vec2::X * x);
        driver.frames(3);
    }
    assert!(driver.board_width() > 1.1 * width);

    let start = driver.pixel_of_square(square("f5"));
    driver.drag(start, start + Vec2::X * 200.0);
    driver.frames(10);
    assert!(driver.pixel_of_square(square("f5")).distance(start) > 30.0);
    assert_eq!(driver.moves(), "");
}

#[test]
fn the_top_view_shows_a_square_board() {
    let mut driver = Driver::playing("reversi", &[], "");
    driver.choose(Hand::Mouse, "Top");
    driver.frames(10);
    let [a1, h1, a8] = ["a1", "h1", "a8"].map(|name| driver.pixel_of_square(square(name)));
    assert!((h1 - a1).perp().distance(a8 - a1) < 1.0, "{a1} {h1} {a8}");
}
