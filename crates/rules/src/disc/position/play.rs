//! How a legal action changes the position.

use super::moves::piece_of;
use super::{Phase, Position};
use crate::disc::bits::Bits;
use crate::disc::lines::Lines;
use crate::disc::{Action, DieFace, IDLE_TURN_LIMIT, Piece, Square, Stock};
use crate::{Ending, Rules, Seat};

impl Position {
    /// Plays an action that is known to be legal, and gives the squares that it flanked.
    ///
    /// An illegal action leaves a meaningless position.
    #[doc(hidden)]
    #[inline]
    pub fn play_unchecked(&mut self, action: Action) -> Bits {
        let flanked = match action {
            Action::Place { square, placed } => {
                if let Some(stock) = placed.stock() {
                    let left = &mut self.hands[self.seat.index()][stock.index()];
                    *left = left.saturating_sub(1);
                }
                self.land(square, piece_of(self.seat, placed))
            }
            Action::Move { from, to } => self
                .board
                .lift(from)
                .map_or(0, |piece| self.land(to, piece)),
            Action::Pass => 0,
            Action::Die(face) => {
                self.roll(face);
                return 0;
            }
            Action::Resign(side) => {
                self.resigned = Some(side);
                self.end(Ending::Resigned);
                return 0;
            }
        };
        self.count_idle_turn(action);
        self.advance();
        self.end_if_over();
        flanked
    }

    #[inline]
    fn land(&mut self, square: Square, piece: Piece) -> Bits {
        let side = self.seat.side();
        let flanked =
            Lines::new(&self.board, self.rules.flanking, side, piece).flanked_from(square);
        self.board.put(square, piece);
        if self.rules.half_flips {
            self.board.half_flip(flanked, side);
        } else {
            self.board.flip(flanked);
        }
        if self.board.bonuses & square.bit() != 0 {
            self.board.bonuses ^= square.bit();
            self.bonuses_taken[side.index()] += 1;
        }
        flanked
    }

    fn roll(&mut self, face: DieFace) {
        self.rolled = Some(face);
        self.phase = match face {
            DieFace::King if self.rules.restless => Phase::Pass,
            DieFace::King => Phase::StepKing,
            DieFace::Colour(colour) if self.in_hand(self.seat, Stock::Colour(colour)) > 0 => {
                Phase::Place(colour)
            }
            DieFace::Colour(colour) => Phase::Slide(colour),
        };
    }

    /// A turn is one roll, so the step that follows a restless king's colour turn is not counted.
    fn count_idle_turn(&mut self, action: Action) {
        let second_part = self.rules.restless && self.phase == Phase::StepKing;
        if matches!(action, Action::Place { .. }) {
            self.idle_turns = 0;
        } else if self.rolled.is_some() && !second_part {
            self.idle_turns += 1;
        }
    }

    #[inline]
    fn advance(&mut self) {
        if self.rules.restless && matches!(self.phase, Phase::Place(_) | Phase::Slide(_)) {
            self.phase = Phase::StepKing;
            return;
        }
        // The number of seats is a power of two.
        self.seat = Seat::ALL[(self.seat.index() + 1) & (self.seats() - 1)];
        self.rolled = None;
        self.phase = match self.phase {
            Phase::Flank => Phase::Flank,
            _ if self.king(self.seat).is_none() => Phase::PlaceKing,
            _ => Phase::Roll,
        };
    }

    #[inline]
    pub(super) fn end_if_over(&mut self) {
        match self.phase {
            Phase::PlaceKing | Phase::Over => {}
            Phase::Flank if self.all_seats().any(|seat| self.mobility(seat) != 0) => {}
            Phase::Flank => self.end(Ending::Finished),
            _ if self.all_seats().any(|seat| self.king_room(seat) == 0) => {
                self.end(Ending::Captured)
            }
            _ if self.empty() == 0 => self.end(Ending::Finished),
            _ if self.idle_turns >= IDLE_TURN_LIMIT => self.end(Ending::Stalled),
            _ => {}
        }
    }

    fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.phase = Phase::Over;
        self.rolled = None;
    }
}
