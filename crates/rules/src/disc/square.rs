//! Squares and their names.

use std::fmt;
use std::str::FromStr;

use super::bits::{self, Bits, STRIDE};

/// A square of a board up to 10×10. Squares sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square at a column and a row, both from 0 at the top left; `None` beyond 10×10.
    pub const fn new(col: u8, row: u8) -> Option<Square> {
        if col < 10 && row < 10 {
            Some(Square((row + 1) * STRIDE + col + 1))
        } else {
            None
        }
    }

    /// The column, from 0 for `a`.
    pub const fn col(self) -> u8 {
        self.0 % STRIDE - 1
    }

    /// The row, from 0 for the top row, `1`.
    pub const fn row(self) -> u8 {
        self.0 / STRIDE - 1
    }

    /// The set that holds this square alone.
    #[doc(hidden)]
    #[inline]
    pub const fn bit(self) -> Bits {
        1 << self.0
    }

    /// The place of this square in a set, below 128.
    #[doc(hidden)]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The squares of a set, in reading order; the ring around a map is left out.
    #[doc(hidden)]
    #[inline]
    pub fn all_in(set: Bits) -> impl Iterator<Item = Square> {
        let mut rest = set & bits::LARGE_BOARD;
        std::iter::from_fn(move || {
            let first = (rest != 0).then(|| Square(rest.trailing_zeros() as u8));
            rest &= rest.wrapping_sub(1);
            first
        })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.col()), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not the name of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a letter from a to j and a number from 1 to 10")]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (letter, row) = match *text.as_bytes() {
            [letter, digit @ b'1'..=b'9'] => (letter, digit - b'1'),
            [letter, b'1', b'0'] => (letter, 9),
            _ => return Err(ParseSquareError),
        };
        Square::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), row).ok_or(ParseSquareError)
    }
}
