//! The review, the analysis mode, the tutor and the puzzles.

mod analysis;
mod board;
mod kept;
mod openings;
mod puzzles;
mod review;
mod tutor;

use bevy::prelude::*;
use tabuleiro_engine::Level;
use tabuleiro_engine::review::Review;
use tabuleiro_rules::backgammon::Setup;

use super::backgammon::player::xgid;
use super::driver::{Driver, Heard};
use super::hands::Hand;
use crate::features::coach::review::Reviewer;
use crate::games::discs::markers::Marker;
use crate::games::discs::marks::Mark;
use crate::play::{Highlight, Player};
use crate::ui::{self};

const HANDS: [Hand; 4] = [Hand::Mouse, Hand::Touch, Hand::Keyboard, Hand::Gamepad];

/// White's last move, b2, lets Black into the corner for nothing.
const CORNER_GIVEN: &str = "f5 d6 c3 f4 f6 d3 f3 b2";

/// The person has the second seat: White, or in a backgammon position the side on roll.
fn as_second() -> [Player; 2] {
    [Player::Computer(Level::Easy.into()), Player::Person]
}

/// A last roll that wins 26 times in 36, so that not doubling costs 0.444.
fn last_roll() -> Setup {
    Setup::from_id(&xgid(&[(2, 2)], &[(1, 2)], "00")).unwrap()
}

/// An opening 3-1, which makes the five-point.
fn three_one() -> Setup {
    let start = [(24, 2), (13, 5), (8, 3), (6, 5)];
    Setup::from_id(&xgid(&start, &start, "31")).unwrap()
}

impl Driver {
    fn ask_coach(&mut self, hand: Hand, label: &str) {
        self.open_menu(hand);
        self.choose(hand, "Coach");
        self.choose(hand, label);
    }

    /// Waits for the review's end, at which its summary opens.
    #[track_caller]
    fn await_review(&mut self) -> Review {
        self.until("the review", |driver| {
            let study = driver.resource::<Reviewer>().study();
            study.is_some_and(|study| study.is_complete())
        });
        self.frames(4);
        self.resource::<Reviewer>().study().unwrap().review.clone()
    }

    /// What the coach's card says, which is also what a screen reader gets.
    fn card(&mut self) -> String {
        self.frames(2);
        let mut heard = self.resource::<Heard>().0.iter();
        heard.rfind(|it| !self.told().contains(it)).unwrap().clone()
    }

    #[track_caller]
    fn assert_card(&mut self, parts: &[&str]) {
        let card = self.card();
        assert!(
            parts.iter().all(|part| card.contains(part)),
            "{card:?} lacks one of {parts:?}"
        );
    }

    /// The squares that are lit in one way.
    fn lit(&mut self, highlight: Highlight) -> Vec<String> {
        self.settle();
        let name = |IVec2 { x, y }| format!("{}{}", char::from(b'a' + x as u8), y + 1);
        let markers = self.all::<Marker>().into_iter();
        let lit = markers.filter(|(marker, _)| marker.1 == Mark::Highlight(highlight));
        lit.map(|(marker, _)| name(marker.0)).collect()
    }
}
