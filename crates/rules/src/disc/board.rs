//! The pieces on a board, as sets of squares.

use super::bits::Bits;
use super::{Cell, Colour, Piece, Square};
use crate::{Seat, Side};

/// Where everything stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// The discs that show each side's face.
    pub faces: [Bits; 2],
    /// The discs of each colour.
    pub colours: [Bits; 4],
    /// Discs that show neither face.
    pub grey: Bits,
    /// The discs of `faces` that never change sides.
    pub immutable: Bits,
    /// Yin-yang discs, and jokers in the ring.
    pub wild: Bits,
    /// Walls.
    pub walls: Bits,
    /// Bonuses not yet taken.
    pub bonuses: Bits,
    /// Each seat's king.
    pub kings: [Option<Square>; 4],
}

impl Board {
    /// The discs that show either face.
    #[inline]
    pub fn discs(&self) -> Bits {
        self.faces[0] | self.faces[1]
    }

    /// The squares of a side's kings.
    #[inline]
    pub fn kings_of(&self, side: Side) -> Bits {
        let bit = |seat: usize| self.kings[seat].map_or(0, Square::bit);
        bit(side.index()) | bit(side.index() + 2)
    }

    /// The squares on which nothing more can be put.
    #[inline]
    pub fn occupied(&self) -> Bits {
        // The first seat's king is placed first: without it there are none.
        let kings = self.kings[0].map_or(0, |_| {
            self.kings_of(Side::First) | self.kings_of(Side::Second)
        });
        self.discs() | self.grey | self.wild | self.walls | kings
    }

    pub(super) fn cell(&self, square: Square) -> Cell {
        match self.piece(square) {
            Some(piece) => Cell::Piece(piece),
            None if self.walls & square.bit() != 0 => Cell::Wall,
            None if self.bonuses & square.bit() != 0 => Cell::Bonus,
            None => Cell::Empty,
        }
    }

    pub(super) fn piece(&self, square: Square) -> Option<Piece> {
        let is_in = |set: Bits| set & square.bit() != 0;
        if let Some(face) = Side::BOTH
            .into_iter()
            .find(|side| is_in(self.faces[side.index()]))
        {
            return Some(
                match Colour::ALL
                    .into_iter()
                    .find(|colour| is_in(self.colours[colour.index()]))
                {
                    Some(colour) => Piece::Coloured { colour, face },
                    None if is_in(self.immutable) => Piece::Immutable(face),
                    None => Piece::Disc(face),
                },
            );
        }
        if is_in(self.grey) {
            return Some(Piece::Grey);
        }
        if is_in(self.wild) {
            return Some(Piece::Wild);
        }
        Seat::ALL
            .into_iter()
            .find(|seat| self.kings[seat.index()] == Some(square))
            .map(Piece::King)
    }

    /// Puts a piece on an empty square.
    #[inline]
    pub(super) fn put(&mut self, square: Square, piece: Piece) {
        let bit = square.bit();
        match piece {
            Piece::Disc(side) => self.faces[side.index()] |= bit,
            Piece::Grey => self.grey |= bit,
            Piece::Wild => self.wild |= bit,
            Piece::King(seat) => self.kings[seat.index()] = Some(square),
            Piece::Immutable(side) => {
                self.faces[side.index()] |= bit;
                self.immutable |= bit;
            }
            Piece::Coloured { colour, face } => {
                self.faces[face.index()] |= bit;
                self.colours[colour.index()] |= bit;
            }
        }
    }

    /// Takes a king or a coloured disc off its square.
    pub(super) fn lift(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece(square)?;
        if let Piece::King(seat) = piece {
            self.kings[seat.index()] = None;
        }
        for set in self.faces.iter_mut().chain(&mut self.colours) {
            *set &= !square.bit();
        }
        Some(piece)
    }

    /// Turns discs over, to their other face.
    #[inline]
    pub(super) fn flip(&mut self, flanked: Bits) {
        let changing = flanked & !self.immutable;
        self.faces[0] ^= changing;
        self.faces[1] ^= changing;
    }

    /// Turns discs half over toward a side: enemy to grey, grey to its own.
    #[inline]
    pub(super) fn half_flip(&mut self, flanked: Bits, side: Side) {
        self.faces[side.index()] |= flanked & self.grey;
        self.faces[side.other().index()] &= !flanked;
        self.grey ^= flanked;
    }
}
