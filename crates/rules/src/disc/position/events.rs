//! Telling what an action did, or would do.

use super::Position;
use super::moves::piece_of;
use crate::disc::{Action, Cell, Event, Flip, Square};

impl Position {
    /// The discs that an action would turn over, in reading order; none if it is illegal.
    pub fn flips(&self, action: &Action) -> Vec<Flip> {
        match self.check(action) {
            Ok(()) => self.clone().play_and_list_flips(*action),
            Err(_) => Vec::new(),
        }
    }

    pub(super) fn play_and_tell(&mut self, action: Action) -> Vec<Event> {
        let seat = self.seat;
        let mut events = Vec::from_iter(self.announce(action));
        let bonus = action
            .target()
            .filter(|&square| self.cell(square) == Cell::Bonus);
        events.extend(bonus.map(|square| Event::BonusTaken { seat, square }));
        let flips = self.play_and_list_flips(action);
        if let Some(origin) = action.target().filter(|_| !flips.is_empty()) {
            events.push(Event::Flipped { origin, flips });
        }
        events.extend(self.result().map(Event::Ended));
        events
    }

    fn announce(&self, action: Action) -> Option<Event> {
        let seat = self.seat;
        Some(match action {
            Action::Place { square, placed } => Event::Placed {
                seat,
                square,
                piece: piece_of(seat, placed),
            },
            Action::Move { from, to } => Event::Moved {
                seat,
                from,
                to,
                piece: self.board.piece(from)?,
            },
            Action::Pass => Event::Passed(seat),
            Action::Die(face) => Event::Rolled { seat, face },
            Action::Resign(side) => Event::Resigned(side),
        })
    }

    fn play_and_list_flips(&mut self, action: Action) -> Vec<Flip> {
        let before = self.board;
        let flanked = self.play_unchecked(action);
        let flip = |square| {
            Some(Flip {
                square,
                from: before.piece(square)?,
                to: self.board.piece(square)?,
            })
        };
        Square::all_in(flanked).filter_map(flip).collect()
    }
}
