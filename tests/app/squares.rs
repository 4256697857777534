//! Playing on the squares of a disc game, and checking the scene against the rules.

use bevy::prelude::*;
use tabuleiro_rules::disc::{Cell, Position, Square};

use super::driver::Driver;
use super::hands::Hand;
use crate::discs::{Cursor, Geometry, OnBoard};
use crate::input::Command;

impl Driver {
    pub fn discs(&self) -> &Position {
        self.session().position().as_disc().unwrap()
    }

    pub fn pixel_of_square(&mut self, square: Square) -> Vec2 {
        self.pixel_of(self.resource::<Geometry>().centre(square))
    }

    pub fn cursor(&self) -> Square {
        self.resource::<Cursor>().square.unwrap()
    }

    /// Clicks a square, or steers the cursor there and confirms.
    pub fn play_square(&mut self, hand: Hand, square: Square) {
        if hand.points() {
            let pixel = self.pixel_of_square(square);
            return self.click(hand, pixel);
        }
        let from = self.cursor();
        let legs = [
            (from.col(), square.col(), Command::Right),
            (square.col(), from.col(), Command::Left),
            (from.row(), square.row(), Command::Down),
            (square.row(), from.row(), Command::Up),
        ];
        for (start, end, way) in legs {
            (start..end).for_each(|_| self.give(hand, way));
        }
        self.give(hand, Command::Confirm);
    }

    /// Once all is still, each square holds just what the rules say, lying as it should.
    #[track_caller]
    pub fn assert_discs_match_rules(&mut self) {
        self.settle();
        let mut shown = self.all::<OnBoard>();
        shown.sort_by_key(|(on, _)| on.square);
        let geometry = *self.resource::<Geometry>();
        let held = |square| match self.discs().cell(square) {
            Cell::Piece(piece) => Some((square, piece, geometry.resting(square))),
            _ => None,
        };
        let expected: Vec<_> = self.discs().squares().filter_map(held).collect();
        assert_eq!(
            shown
                .iter()
                .map(|&(on, place)| (on.square, on.piece, place))
                .collect::<Vec<_>>(),
            expected
        );
    }
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}
