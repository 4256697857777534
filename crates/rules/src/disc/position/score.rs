//! Scores and results.

use std::cmp::Ordering;

use super::Position;
use crate::disc::bits::{self, Bits};
use crate::disc::{BONUS_POINTS, Goal};
use crate::{Ending, Outcome, Seat, Side};

impl Position {
    /// The discs that score for a side whenever they show its face.
    #[doc(hidden)]
    #[inline]
    pub fn scoring_discs(&self, side: Side) -> Bits {
        let colours = &self.board.colours;
        match self.rules.goal {
            Goal::Discs => self.board.discs(),
            Goal::Colour(colour) => colours[colour.index()],
            Goal::OwnColours => colours[side.index()] | colours[side.index() + 2],
            Goal::King => 0,
        }
    }

    /// The squares that count around a seat's king and are not hostile to it.
    #[doc(hidden)]
    #[inline]
    pub fn king_room(&self, seat: Seat) -> Bits {
        let Some(king) = self.king(seat) else {
            return 0;
        };
        let around = if self.rules.orthogonal {
            bits::orthogonal_neighbours(king.bit())
        } else {
            bits::neighbours(king.bit())
        };
        let enemy = seat.side().other();
        around & self.rules.area() & !self.board.faces[enemy.index()] & !self.board.kings_of(enemy)
    }

    pub(super) fn points(&self) -> Option<[u32; 2]> {
        if self.rules.goal == Goal::King {
            return Some([
                self.least_room(Side::First)?,
                self.least_room(Side::Second)?,
            ]);
        }
        let counted = Side::BOTH.map(|side| {
            let discs = self.scoring_discs(side) & self.board.faces[side.index()];
            discs.count_ones() + BONUS_POINTS * u32::from(self.bonuses(side))
        });
        if self.rules.tournament && self.ending == Some(Ending::Finished) {
            return Some(award_empties(counted, self.empty().count_ones()));
        }
        Some(counted)
    }

    /// `None`, the least of all, while one of the side's kings is still in hand.
    fn least_room(&self, side: Side) -> Option<u32> {
        let room = |seat| self.king(seat).map(|_| self.king_room(seat).count_ones());
        self.all_seats()
            .filter(|seat| seat.side() == side)
            .map(room)
            .min()?
    }

    pub(super) fn result(&self) -> Option<Outcome> {
        let ending = self.ending?;
        let score = self.points().unwrap_or_default();
        let winner = self.resigned.map(Side::other).or(Side::leading(score));
        Some(Outcome {
            winner,
            score,
            ending,
        })
    }
}

fn award_empties([first, second]: [u32; 2], empties: u32) -> [u32; 2] {
    match first.cmp(&second) {
        Ordering::Greater => [first + empties, second],
        Ordering::Less => [first, second + empties],
        Ordering::Equal => [first + empties / 2, second + empties / 2],
    }
}
