//! Whether one action is legal, and if not, the rule that it breaks.

use super::moves::KING_STARTS;
use super::{Phase, Position};
use crate::disc::bits::{self, Bits};
use crate::disc::{Action, Cell, Colour, Illegal, Placed, Square, Stock};

impl Position {
    /// Tells whether an action is legal, without playing it.
    ///
    /// # Errors
    ///
    /// The rule that the action breaks.
    pub fn check(&self, action: &Action) -> Result<(), Illegal> {
        match (self.phase, *action) {
            (Phase::Over, _) => Err(Illegal::GameOver),
            (_, Action::Resign(_)) | (Phase::Roll, Action::Die(_)) => Ok(()),
            (Phase::Roll, _) => Err(Illegal::MustRoll),
            (_, Action::Pass) => require(self.must_pass(), Illegal::MayNotPass),
            (Phase::Flank, Action::Place { square, placed }) => self.check_flank(square, placed),
            (Phase::Flank, _) => Err(Illegal::NotInThisGame),
            (_, Action::Die(_)) => Err(Illegal::NotTimeToRoll),
            (
                Phase::PlaceKing,
                Action::Place {
                    square,
                    placed: Placed::King,
                },
            ) => self.check_landing(square, KING_STARTS, Illegal::KingBesideCentre),
            (Phase::PlaceKing, _) => Err(Illegal::MustPlaceKing),
            (Phase::Place(rolled), action) => self.check_rolled_placement(rolled, action),
            (Phase::Slide(colour), Action::Move { from, to })
                if self.board.colours[colour.index()] & from.bit() != 0 =>
            {
                self.check_landing(
                    to,
                    bits::orthogonal_neighbours(from.bit()),
                    Illegal::NotOrthogonal,
                )
            }
            (Phase::Slide(colour), _) => Err(Illegal::MustSlide(colour)),
            (Phase::StepKing, Action::Move { from, to }) if self.king(self.seat) == Some(from) => {
                self.check_landing(to, bits::neighbours(from.bit()), Illegal::NotNeighbour)
            }
            (Phase::StepKing, _) => Err(Illegal::MustStepKing),
            (Phase::Pass, _) => Err(Illegal::MustPass),
        }
    }

    /// Whether a pass is the only legal action.
    pub fn must_pass(&self) -> bool {
        let mut stuck = self.phase != Phase::Over;
        self.for_each_choice(|_| stuck = false);
        stuck
    }

    fn check_flank(&self, square: Square, placed: Placed) -> Result<(), Illegal> {
        self.check_piece(placed)?;
        let lines = self.lines(self.seat, placed);
        self.check_landing(
            square,
            lines.squares_facing_enemy(),
            Illegal::TouchesNoEnemy,
        )?;
        require(lines.flanked_from(square) != 0, Illegal::LineNotClosed)
    }

    fn check_piece(&self, placed: Placed) -> Result<(), Illegal> {
        let exists = match placed {
            Placed::Disc => !self.rules.coloured,
            Placed::Immutable => self.rules.dealt[self.seat.index()][Stock::Immutable.index()] > 0,
            Placed::Coloured { .. } => self.rules.coloured,
            Placed::King => false,
        };
        require(exists, Illegal::NotInThisGame)?;
        if let Some(stock) = placed.stock() {
            require(
                self.in_hand(self.seat, stock) > 0,
                Illegal::NoneInHand(stock),
            )?;
        }
        match placed {
            Placed::Coloured { face, .. } if face != self.seat.side() => {
                require(self.rules.either_face, Illegal::WrongFace)
            }
            _ => Ok(()),
        }
    }

    fn check_rolled_placement(&self, rolled: Colour, action: Action) -> Result<(), Illegal> {
        let Action::Place {
            square,
            placed: Placed::Coloured { colour, face },
        } = action
        else {
            return Err(Illegal::MustPlace(rolled));
        };
        require(colour == rolled, Illegal::MustPlace(rolled))?;
        let reason = match self.flipping_placements(colour) {
            [0, 0] => Illegal::MustTouchDisc,
            _ => Illegal::MustFlip,
        };
        self.check_landing(square, self.rolled_placements(colour)[face.index()], reason)
    }

    /// A piece may land on a square that is free and among the `allowed`.
    fn check_landing(
        &self,
        square: Square,
        allowed: Bits,
        otherwise: Illegal,
    ) -> Result<(), Illegal> {
        require(self.rules.area() & square.bit() != 0, Illegal::OffBoard)?;
        match self.board.cell(square) {
            Cell::Wall => Err(Illegal::Wall),
            Cell::Piece(_) => Err(Illegal::Occupied),
            Cell::Empty | Cell::Bonus => require(allowed & square.bit() != 0, otherwise),
        }
    }
}

fn require(holds: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
