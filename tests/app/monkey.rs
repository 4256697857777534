//! Random input from every device: nothing panics, no screen is stuck, and the scene keeps to the rules.

use bevy::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tabuleiro_engine::Level;
use tabuleiro_rules::disc;

use super::driver::Driver;
use super::hands::Hand;
use super::reversi::computer;
use crate::backgammon::Entry;
use crate::input::Command::{self, *};
use crate::schedule::Screen;
use crate::session::Player;
use crate::ui::{Focus, Layout, Pasted};

const COMMANDS: [Command; 20] = [
    Up, Down, Left, Right, Confirm, Confirm, Confirm, Confirm, Back, Previous, Next, Next, Next,
    Alternate, Undo, Redo, Hint, Panel, Menu, TopView,
];
const WINDOWS: [(f32, f32); 5] = [
    (1280.0, 800.0),
    (390.0, 844.0),
    (844.0, 390.0),
    (320.0, 320.0),
    (2560.0, 1440.0),
];
const TEXTS: [&str; 6] = [
    "f5d6c3",
    "f5 f5",
    "4HPwATDgc/ABMA:cIkFAAAAAAAA",
    "#v=1&game=acoso",
    "{\"format\":",
    "ñ😀\u{0}/..",
];

struct Monkey {
    driver: Driver,
    rng: ChaCha8Rng,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among.choose(&mut self.rng).unwrap().clone()
    }

    fn pixel(&mut self) -> Vec2 {
        self.driver.resource::<Layout>().window_pixels()
            * Vec2::new(self.rng.random(), self.rng.random())
    }

    fn act(&mut self) {
        let (pointer, buttons) = (
            self.pick(&[Hand::Mouse, Hand::Touch]),
            self.pick(&[Hand::Keyboard, Hand::Gamepad]),
        );
        let (pixel, other, command, text) = (
            self.pixel(),
            self.pixel(),
            self.pick(&COMMANDS),
            self.pick(&TEXTS),
        );
        match self.rng.random_range(0..200) {
            0 => self.start_any_game(),
            1 => {
                let (width, height) = self.pick(&WINDOWS);
                self.driver.resize(width, height);
            }
            2 => {
                self.driver
                    .app
                    .world_mut()
                    .write_message(Pasted(text.into()));
            }
            3 => self.driver.type_text(text),
            4..8 => self.driver.drag(pixel, other),
            8..25 => self.driver.click(pointer, pixel),
            25..65 => {
                let widget = self
                    .driver
                    .widgets()
                    .0
                    .choose(&mut self.rng)
                    .map(|widget| widget.rect);
                let pixel = widget.map_or(pixel, |rect| {
                    self.driver.resource::<Layout>().to_pixels(rect).center()
                });
                self.driver.click(pointer, pixel);
            }
            _ => self.driver.give(buttons, command),
        }
    }

    fn start_any_game(&mut self) {
        let disc_games: Vec<_> = disc::Setup::all().iter().map(disc::Setup::name).collect();
        let disc_game = self.pick(&disc_games);
        let game = self.pick(&[
            disc_game.as_str(),
            &disc_game,
            "backgammon",
            "backgammon+match-3",
        ]);
        let players =
            [(); 2].map(|()| self.pick(&[Player::Person, Player::Person, computer(Level::Easy)]));
        self.driver.start(game, &players, "");
    }

    /// Back closes every page; then play is paused, to compare the scene with the rules.
    fn check(&mut self) {
        let driver = &mut self.driver;
        for _ in 0..12 {
            driver.give(Hand::Gamepad, Back);
            driver.frames(1);
        }
        assert_eq!(driver.resource::<Focus>().page(), None);
        assert!(!driver.widgets().0.is_empty());

        let screen = *driver.resource::<State<Screen>>().get();
        driver
            .resource_mut::<NextState<Screen>>()
            .set(Screen::Title);
        driver.frames(2);
        driver.settle();
        if driver.session().purpose.is_free_play() {
            match driver.session().position().as_disc() {
                Some(_) => driver.assert_discs_match_rules(),
                // A checker that is picked up is not at rest in its place.
                None if driver.resource::<Entry>().selected().is_some() => {}
                None => {
                    let draft = driver
                        .resource::<Entry>()
                        .draft()
                        .map(|draft| *draft.board());
                    driver.assert_checkers(&draft.unwrap_or(*driver.backgammon().board()));
                }
            }
        }
        driver.resource_mut::<NextState<Screen>>().set(screen);
    }
}

/// `TABULEIRO_MONKEY` is the number of inputs.
#[test]
#[ignore = "no two runs are alike, since a search ends in whichever frame it will"]
fn random_input_breaks_nothing() {
    let inputs = std::env::var("TABULEIRO_MONKEY").map_or(3000, |inputs| inputs.parse().unwrap());
    let mut monkey = Monkey {
        driver: Driver::new(),
        rng: ChaCha8Rng::seed_from_u64(inputs),
    };
    for _ in 0..inputs / 100 {
        (0..100).for_each(|_| monkey.act());
        monkey.check();
    }
}
