//! What stands on a square, what waits in a hand, and what the die shows.

use std::fmt;

use crate::{Seat, Side};

/// The colour of a disc in Campaña, Dominio and Acoso.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Written `r`.
    Red,
    /// Written `g`.
    Green,
    /// Written `b`.
    Blue,
    /// Written `y`.
    Yellow,
}

impl Colour {
    /// Every colour, in the order of the seats that hold them in Campaña for pairs.
    pub const ALL: [Colour; 4] = [Colour::Red, Colour::Green, Colour::Blue, Colour::Yellow];

    /// This colour's place in [`Colour::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The colour's English name, in lower case.
    pub const fn name(self) -> &'static str {
        ["red", "green", "blue", "yellow"][self.index()]
    }

    pub(super) const fn letter(self) -> u8 {
        self.name().as_bytes()[0]
    }

    pub(super) fn from_letter(letter: u8) -> Option<Colour> {
        Colour::ALL.into_iter().find(|c| c.letter() == letter)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// What Acoso's die can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DieFace {
    /// A disc of this colour is to be played.
    Colour(Colour),
    /// The king is to step. Two of the six faces show it.
    King,
}

impl DieFace {
    /// Every result of a roll, with the number of faces that show it.
    pub const ODDS: [(DieFace, u32); 5] = [
        (DieFace::Colour(Colour::Red), 1),
        (DieFace::Colour(Colour::Green), 1),
        (DieFace::Colour(Colour::Blue), 1),
        (DieFace::Colour(Colour::Yellow), 1),
        (DieFace::King, 2),
    ];
}

/// Something that stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// An ordinary disc: black for the first side, white for the second.
    Disc(Side),
    /// A half-turned disc in Desdemona, the enemy of both sides.
    Grey,
    /// A disc with one side's colour on both faces.
    Immutable(Side),
    /// A yin-yang disc, which counts as either side's and never flips.
    Wild,
    /// A disc with one colour on both faces.
    Coloured {
        /// Its colour, which never changes.
        colour: Colour,
        /// The face that is up: plain for the first side, marked for the second.
        face: Side,
    },
    /// A seat's king in Acoso.
    King(Seat),
}

/// What a square holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing.
    Empty,
    /// A wall: nobody plays here.
    Wall,
    /// Nothing yet, and a bonus for whoever plays here.
    Bonus,
    /// A piece.
    Piece(Piece),
}

/// A kind of piece of which a seat holds a limited number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stock {
    /// Immutable discs.
    Immutable,
    /// Discs of one colour.
    Colour(Colour),
}

impl Stock {
    pub(super) const ALL: [Stock; 5] = [
        Stock::Colour(Colour::Red),
        Stock::Colour(Colour::Green),
        Stock::Colour(Colour::Blue),
        Stock::Colour(Colour::Yellow),
        Stock::Immutable,
    ];

    pub(super) const fn index(self) -> usize {
        match self {
            Stock::Colour(colour) => colour.index(),
            Stock::Immutable => Colour::ALL.len(),
        }
    }
}

impl fmt::Display for Stock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Stock::Immutable => "immutable",
            Stock::Colour(colour) => colour.name(),
        })
    }
}
