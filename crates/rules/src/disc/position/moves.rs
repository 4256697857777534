//! Which actions are legal.

use super::{Phase, Position};
use crate::disc::bits::{self, Bits};
use crate::disc::lines::Lines;
use crate::disc::{Action, Colour, DieFace, Flanking, Piece, Placed, Square, Stock};
use crate::{Seat, Side};

/// Where a king may start: the centre discs' neighbours.
pub(super) const KING_STARTS: Bits = bits::rectangle(3, 7);

impl Position {
    /// Visits every legal action without allocating.
    #[doc(hidden)]
    #[inline]
    pub fn for_each_legal(&self, mut visit: impl FnMut(Action)) {
        let mut found = false;
        self.for_each_choice(|action| {
            found = true;
            visit(action);
        });
        if !found && self.phase != Phase::Over {
            visit(Action::Pass);
        }
    }

    /// The squares on which a seat could place some disc so that it flips, in a game without the die.
    #[doc(hidden)]
    #[inline]
    pub fn mobility(&self, seat: Seat) -> Bits {
        let mut all = 0;
        self.for_each_flanking(seat, |_, squares| all |= squares);
        all
    }

    /// The empty squares from which a seat's disc would flip something.
    #[inline]
    fn flanking_squares(&self, seat: Seat, placed: Placed) -> Bits {
        self.lines(seat, placed).flanking_squares() & self.empty()
    }

    #[inline]
    pub(super) fn lines(&self, seat: Seat, placed: Placed) -> Lines {
        Lines::new(
            &self.board,
            self.rules.flanking,
            seat.side(),
            piece_of(seat, placed),
        )
    }

    /// Visits every legal action but a pass.
    #[inline]
    pub(super) fn for_each_choice(&self, mut visit: impl FnMut(Action)) {
        let mut place = |placed, squares| {
            Square::all_in(squares).for_each(|square| visit(Action::Place { square, placed }));
        };
        match self.phase {
            Phase::Flank => self.for_each_flanking(self.seat, place),
            Phase::PlaceKing => place(Placed::King, KING_STARTS & self.empty()),
            Phase::Place(colour) => {
                for (face, squares) in Side::BOTH.into_iter().zip(self.rolled_placements(colour)) {
                    place(Placed::Coloured { colour, face }, squares);
                }
            }
            Phase::Slide(colour) => self.for_each_move(
                self.board.colours[colour.index()],
                bits::orthogonal_neighbours,
                visit,
            ),
            Phase::StepKing => self.for_each_move(
                self.king(self.seat).map_or(0, Square::bit),
                bits::neighbours,
                visit,
            ),
            Phase::Roll => DieFace::ODDS
                .into_iter()
                .for_each(|(face, _)| visit(Action::Die(face))),
            Phase::Pass | Phase::Over => {}
        }
    }

    /// Visits each piece that a seat may place, with the squares from which it flips something.
    #[inline]
    fn for_each_flanking(&self, seat: Seat, mut visit: impl FnMut(Placed, Bits)) {
        if !self.rules.coloured {
            let squares = self.flanking_squares(seat, Placed::Disc);
            visit(Placed::Disc, squares);
            if self.in_hand(seat, Stock::Immutable) > 0 {
                visit(Placed::Immutable, squares);
            }
            return;
        }
        let faces = [seat.side(), seat.side().other()];
        for face in faces
            .into_iter()
            .take(1 + usize::from(self.rules.either_face))
        {
            // Where colour plays no part in flanking, one colour's squares serve for all.
            let mut shared = None;
            for colour in Colour::ALL
                .into_iter()
                .filter(|&colour| self.in_hand(seat, Stock::Colour(colour)) > 0)
            {
                let placed = Placed::Coloured { colour, face };
                let squares = shared.unwrap_or_else(|| self.flanking_squares(seat, placed));
                shared = (self.rules.flanking == Flanking::Face).then_some(squares);
                visit(placed, squares);
            }
        }
    }

    /// Where a disc of the rolled colour may go, for each face.
    pub(super) fn rolled_placements(&self, colour: Colour) -> [Bits; 2] {
        match self.flipping_placements(colour) {
            [0, 0] => [bits::neighbours(self.board.discs()) & self.empty(); 2],
            flipping => flipping,
        }
    }

    pub(super) fn flipping_placements(&self, colour: Colour) -> [Bits; 2] {
        Side::BOTH.map(|face| self.flanking_squares(self.seat, Placed::Coloured { colour, face }))
    }

    fn for_each_move(&self, pieces: Bits, reach: fn(Bits) -> Bits, mut visit: impl FnMut(Action)) {
        let empty = self.empty();
        for from in Square::all_in(pieces & reach(empty)) {
            Square::all_in(reach(from.bit()) & empty)
                .for_each(|to| visit(Action::Move { from, to }));
        }
    }
}

/// The piece that stands on the board once a seat has placed it.
#[inline]
pub(super) fn piece_of(seat: Seat, placed: Placed) -> Piece {
    match placed {
        Placed::Disc => Piece::Disc(seat.side()),
        Placed::Immutable => Piece::Immutable(seat.side()),
        Placed::Coloured { colour, face } => Piece::Coloured { colour, face },
        Placed::King => Piece::King(seat),
    }
}
