//! Playing on the squares of a disc game, and checking the scene against the rules.

use bevy::prelude::*;
use tabuleiro_rules::disc::{Action, Cell, Position, Square};

use super::driver::Driver;
use super::hands::Hand;
use crate::base::{Command, Words};
use crate::games::discs::cursor::Cursor;
use crate::games::discs::geometry::{Geometry, place_of};
use crate::games::discs::held::Held;
use crate::games::discs::names::piece_name;
use crate::games::discs::pieces::OnBoard;
use crate::games::discs::shown::Thing;

impl Driver {
    pub(crate) fn discs(&self) -> &Position {
        self.session().position().as_disc().unwrap()
    }

    pub(crate) fn pixel_of_square(&mut self, square: Square) -> Vec2 {
        self.pixel_of(self.resource::<Geometry>().centre_of(place_of(square)))
    }

    pub(crate) fn cursor(&self) -> Square {
        let place = self.resource::<Cursor>().place;
        self.resource::<Geometry>().square(place).unwrap()
    }

    /// Clicks a place, or steers the cursor there and confirms.
    pub(crate) fn pick_place(&mut self, hand: Hand, place: IVec2) {
        if hand.points() {
            let pixel = self.pixel_of(self.resource::<Geometry>().centre_of(place));
            return self.click(hand, pixel);
        }
        let way = place - self.resource::<Cursor>().place;
        let legs = [
            (way.x, Command::Right),
            (-way.x, Command::Left),
            (way.y, Command::Down),
            (-way.y, Command::Up),
        ];
        for (steps, command) in legs {
            (0..steps).for_each(|_| self.give(hand, command));
        }
        self.give(hand, Command::Confirm);
    }

    pub(crate) fn play_square(&mut self, hand: Hand, square: Square) {
        self.pick_place(hand, place_of(square));
    }

    /// Takes the piece for an action, unless it is in hand already, and plays it.
    #[track_caller]
    pub(crate) fn play_action(&mut self, hand: Hand, action: Action) {
        match action {
            Action::Place { placed, .. } => {
                for _ in 0..8 {
                    if self.resource::<Held>().piece == Some(placed) {
                        break;
                    } else if hand.points() {
                        self.choose(hand, &self.resource::<Words>().say(&piece_name(placed)));
                    } else {
                        self.give(hand, Command::Alternate);
                    }
                }
            }
            Action::Move { from, .. } if self.resource::<Held>().from != Some(from) => {
                self.play_square(hand, from);
            }
            _ => {}
        }
        self.play_square(hand, action.target().unwrap());
    }

    /// Once all is still, each square holds just what the rules say, lying as it should.
    #[track_caller]
    pub(crate) fn assert_discs_match_rules(&mut self) {
        self.settle();
        self.assert_discs_match_rules_now();
    }

    #[track_caller]
    pub(crate) fn assert_discs_match_rules_now(&mut self) {
        let geometry = *self.resource::<Geometry>();
        let on_square = |(on, at): (OnBoard, _)| Some((geometry.square(on.place)?, on.thing, at));
        let mut shown: Vec<_> = self.all().into_iter().filter_map(on_square).collect();
        shown.sort_by_key(|&(square, ..)| square);
        let held = |square| {
            let thing = match self.discs().cell(square) {
                Cell::Empty => return None,
                Cell::Wall => Thing::Wall,
                Cell::Bonus => Thing::Bonus,
                Cell::Piece(piece) => Thing::Piece(piece),
            };
            Some((square, thing, geometry.resting(place_of(square))))
        };
        let expected: Vec<_> = self.discs().squares().filter_map(held).collect();
        assert_eq!(shown, expected);
    }
}

pub(crate) fn square(name: &str) -> Square {
    name.parse().unwrap()
}
