//! The distance between neighbouring squares or points, through the real camera and layout.

use bevy::prelude::*;
use tabuleiro_engine::Level;
use tabuleiro_referee::Method;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{BAR, OFF};

use super::PHONES;
use crate::features::coach::review::Reviewer;
use crate::features::curriculum::{Course, lessons};
use crate::features::lessons::class::{Class, Classroom};
use crate::games::backgammon::Case;
use crate::games::backgammon::scene::cube::DoublingCube;
use crate::games::backgammon::scene::dice::Die;
use crate::games::discs::die::ColourDie;
use crate::games::discs::geometry::Geometry;
use crate::play::{Orders, Player};
use crate::shell::new_game::Choices;
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;
use crate::tests::reversi::computer;
use crate::ui::Layout;

/// A phone on its side, and a tablet both ways.
const OTHERS: [(Vec2, f32); 3] = [
    (Vec2::new(664.0, 340.0), 0.72),
    (Vec2::new(768.0, 950.0), 1.3),
    (Vec2::new(1024.0, 700.0), 1.0),
];

impl Driver {
    /// The least distance between neighbours, once all that is played with has been seen to be in view.
    fn pitch(&mut self, what: &str) -> f32 {
        let mut things: Vec<(Vec3, f32)> = Vec::new();
        let mut neighbours = Vec::new();
        if let Some(&board) = self.app.world().get_resource::<Geometry>() {
            let places = (-1..11).flat_map(|x| (-1..11).map(move |y| IVec2::new(x, y)));
            for place in places.filter(|&it| board.holds(it)) {
                things.push((board.centre_of(place), 0.5));
                let next = [place + IVec2::X, place + IVec2::Y]
                    .into_iter()
                    .filter(|&it| board.holds(it));
                neighbours.extend(next.map(|it| [place, it].map(|it| board.centre_of(it))));
            }
        } else {
            let case = *self.resource::<Case>();
            for (side, place) in Side::BOTH
                .into_iter()
                .flat_map(|side| (OFF..=BAR).map(move |it| (side, it)))
            {
                things.extend((0..5).map(|index| {
                    (
                        case.checker(side, place, index).translation,
                        0.45 * f32::from(place != OFF),
                    )
                }));
            }
            let foot = |point| case.foot(Side::First, point).translation;
            neighbours.extend((1..24).map(|point| [foot(point), foot(point + 1)]));
        }
        things.extend(self.all::<Die>().iter().map(|it| (it.1.translation, 0.36)));
        things.extend(
            self.all::<ColourDie>()
                .iter()
                .map(|it| (it.1.translation, 0.36)),
        );
        things.extend(
            self.all::<DoublingCube>()
                .iter()
                .map(|it| (it.1.translation, 0.43)),
        );
        for (middle, reach) in things {
            for way in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
                let (pixel, layout) = (
                    self.pixel_of(middle + way * reach),
                    self.resource::<Layout>(),
                );
                let window = Rect::from_corners(Vec2::ZERO, layout.window_pixels());
                assert!(
                    window.contains(pixel) && !layout.covers(pixel),
                    "{what}: {middle} is hidden"
                );
            }
        }
        let apart = |[one, other]: [Vec3; 2]| self.pixel_of(one).distance(self.pixel_of(other));
        neighbours.into_iter().map(apart).fold(f32::MAX, f32::min)
    }

    #[track_caller]
    fn assert_fits(&mut self, what: &str, sizes: &[(Vec2, f32)]) {
        for &(size, least) in sizes {
            self.resize(size.x, size.y);
            self.finger(0, bevy::input::touch::TouchPhase::Canceled, Vec2::ZERO);
            self.settle();
            self.frames(8);
            let what = format!("{what} at {size}");
            let pitch = self.pitch(&what);
            println!("{what}: {pitch:.1}");
            assert!(pitch >= least, "{what}: {pitch} px apart, not {least}");
            let is_compact = self.resource::<Layout>().is_compact();
            for widget in self.widgets().0.into_iter().filter(|_| is_compact) {
                let area = self.resource::<Layout>().to_pixels(widget.rect);
                assert!(
                    area.size().min_element() > 43.9,
                    "{what}: {widget:?} is small"
                );
            }
        }
    }

    #[track_caller]
    fn assert_fits_all(&mut self, what: &str, least: [f32; 2]) {
        let others = OTHERS.map(|(size, share)| (size, share * least[0]));
        self.assert_fits(what, &[&others[..], &on_phones(least)].concat());
    }

    fn start_with_clocks(&mut self, game: &str, moves: &str) {
        self.start(game, &[Player::Person, computer(Level::Easy)], moves);
        self.tamper(|session| {
            session
                .referee
                .set_clocks(Some(Method::ALL[1].presets()[1]))
        });
    }
}

fn on_phones(least: [f32; 2]) -> [(Vec2, f32); 2] {
    [0, 1].map(|phone| (PHONES[phone], least[phone]))
}

#[test]
fn in_play_the_board_comes_first() {
    let mut driver = Driver::new();
    for (game, moves, least) in [
        ("reversi", "f5 d6", [44.0, 40.0]),
        ("immutables", "", [44.0, 40.0]),
        ("mapello", "", [35.0, 32.0]),
        ("dominio+by-colour", "", [35.0, 32.0]),
        ("acoso+restless", "e7:k d5:k die:r", [35.0, 32.0]),
        ("backgammon+match-5", "dice:31", [34.0, 27.0]),
        ("backgammon", "dice:13 8/5,6/5", [34.0, 27.0]),
        ("backgammon", "dice:31 8/5,6/5 double", [34.0, 27.0]),
    ] {
        driver.start_with_clocks(game, moves);
        driver.assert_fits_all(game, least);
    }
}

#[test]
fn so_it_does_in_analysis_in_a_review_and_behind_the_move_list() {
    let mut driver = Driver::new();
    let backgammon =
        "#v=1&game=backgammon&moves=dice:31_6/3,3/2_roll_dice:21_24/23,13/11_roll_dice:64";
    for (game, least) in [
        ("f5d6c3f4f6d3f3b2c6", [40.0, 32.0]),
        (backgammon, [26.0, 21.0]),
    ] {
        driver.paste_game(game);
        driver.choose(Hand::Touch, "Values");
        driver.assert_fits_all("analysis", least);
        driver.choose(Hand::Touch, "Moves");
        driver.assert_fits("the move list", &on_phones(least));
        driver.choose_all(Hand::Touch, &["Close", "Review"]);
        driver.until("the review", |it| {
            it.resource::<Reviewer>().study().unwrap().is_complete()
        });
        driver.choose_all(Hand::Touch, &["Close", "Errors"]);
        driver.assert_fits_all("a review", least);
    }
}

#[test]
fn so_it_does_in_the_editor() {
    let mut driver = Driver::new();
    driver.resource_mut::<Choices>().setup = "mapello".parse().unwrap();
    driver.choose_all(Hand::Touch, &["New game", "Choose a map", "Map editor"]);
    driver.assert_fits_all("the editor", [35.0, 32.0]);
}

#[test]
fn so_it_does_in_every_lesson() {
    let mut driver = Driver::new();
    for lesson in lessons() {
        let class = Class::begin(lesson, 0, &mut driver.resource_mut::<Orders>());
        driver.resource_mut::<Classroom>().0 = Some(class);
        driver.await_turn();
        let least = match driver.app.world().get_resource::<Geometry>() {
            _ if lesson.course() == Course::Backgammon => [26.0, 21.0],
            Some(board) if board.half() < 5.0 => [40.0, 32.0],
            _ => [30.0, 23.0],
        };
        driver.assert_fits(&lesson.id, &on_phones(least));
    }
}

#[test]
fn on_a_desktop_the_case_fills_its_space() {
    let mut driver = Driver::playing("backgammon", &[], "dice:31");
    driver.assert_fits("a desktop", &[(Vec2::new(1280.0, 800.0), 46.0)]);
}
