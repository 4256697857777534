//! Flanking: the one rule that every disc game shares.

use super::bits::{Bits, in_all_directions, shift};
use super::{Board, Flanking, Piece, Square};
use crate::Side;

/// The part that each piece on the board plays in the lines from one disc.
#[derive(Clone, Copy, Default)]
pub(super) struct Lines {
    /// Discs that flip when flanked.
    flipping: Bits,
    /// Pieces that a line passes over unchanged.
    passed: Bits,
    /// Discs that close a line.
    closing: Bits,
    /// Passed pieces, the farthest of which closes a line if nothing else does.
    wild: Bits,
}

impl Lines {
    /// The lines from `piece` when the side `mover` plays it. A king has none.
    #[inline]
    pub(super) fn new(board: &Board, flanking: Flanking, mover: Side, piece: Piece) -> Lines {
        let (face, same_colour) = match piece {
            Piece::Disc(face) | Piece::Immutable(face) => (face, Bits::MAX),
            Piece::Coloured { colour, face } => (face, board.colours[colour.index()]),
            Piece::Grey | Piece::Wild | Piece::King(_) => return Lines::default(),
        };
        let same_face = board.faces[face.index()];
        let other_face = board.faces[face.other().index()];
        let (flipping, passed, closing) = match flanking {
            Flanking::Face => (other_face | board.grey, board.wild, same_face),
            Flanking::FaceAndColour => (other_face, 0, same_face & same_colour),
            Flanking::Colour => (board.discs() & !same_colour, 0, same_colour),
            Flanking::Reaching => (
                other_face,
                same_face & !same_colour | board.kings_of(mover),
                same_face & same_colour,
            ),
        };
        Lines {
            flipping,
            passed,
            closing,
            wild: board.wild,
        }
    }

    /// The squares, empty or not, from which the disc would flip something.
    #[inline]
    pub(super) fn flanking_squares(&self) -> Bits {
        self.squares_facing(self.closing | self.wild)
    }

    /// The squares from which a line, closed or not, runs over a disc that could flip.
    pub(super) fn squares_facing_enemy(&self) -> Bits {
        in_all_directions(|step| shift(flood(self.flipping, self.passed, step), step))
    }

    /// Walks every line backward at once, from its `ends`.
    #[inline(always)]
    fn squares_facing(&self, ends: Bits) -> Bits {
        in_all_directions(
            #[inline(always)]
            |step| {
                let last_flipped = shift(flood(ends, self.passed, step), step) & self.flipping;
                shift(flood(last_flipped, self.flipping | self.passed, step), step)
            },
        )
    }

    /// The discs that the disc flanks from a square.
    #[inline]
    pub(super) fn flanked_from(&self, square: Square) -> Bits {
        let origin = square.bit();
        self.flipping
            & in_all_directions(
                #[inline(always)]
                |step| self.closed_run(origin, step),
            )
    }

    #[inline(always)]
    fn closed_run(&self, origin: Bits, step: i32) -> Bits {
        let (mut run, mut up_to_wild) = (0, 0);
        let mut next = shift(origin, step);
        while next & (self.flipping | self.passed) != 0 {
            if next & self.wild != 0 {
                up_to_wild = run;
            }
            run |= next;
            next = shift(next, step);
        }
        if next & self.closing != 0 {
            run
        } else {
            up_to_wild
        }
    }
}

/// `from`, and all that it reaches in one direction over the squares of `over`.
#[inline(always)]
fn flood(from: Bits, over: Bits, step: i32) -> Bits {
    let mut reached = from;
    let mut front = shift(from, step) & over;
    while front != 0 {
        reached |= front;
        front = shift(front, step) & over;
    }
    reached
}
