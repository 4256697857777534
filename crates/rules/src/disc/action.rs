//! Actions and their tokens.

use std::fmt;
use std::str::FromStr;

use super::{Colour, DieFace, Square, Stock};
use crate::Side;

/// What a player puts on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Placed {
    /// An ordinary disc of the player's side.
    Disc,
    /// One of the player's immutable discs.
    Immutable,
    /// A coloured disc.
    Coloured {
        /// Its colour.
        colour: Colour,
        /// The face that is up: plain for the first side, marked for the second.
        face: Side,
    },
    /// The player's king.
    King,
}

impl Placed {
    /// The limited stock that this piece comes from, if any.
    pub const fn stock(self) -> Option<Stock> {
        match self {
            Placed::Immutable => Some(Stock::Immutable),
            Placed::Coloured { colour, .. } => Some(Stock::Colour(colour)),
            Placed::Disc | Placed::King => None,
        }
    }
}

/// A decision or a roll in a disc game. It prints as its token, and parses from it in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Places a piece: `f5`, `f5:i`, `f5:rp` or `d4:k`.
    Place {
        /// Where it goes.
        square: Square,
        /// What goes there.
        placed: Placed,
    },
    /// Steps a king or slides a disc: `c4-c5`.
    Move {
        /// Where the piece stands.
        from: Square,
        /// Where it goes.
        to: Square,
    },
    /// Does nothing, for want of a legal move: `pass`.
    Pass,
    /// The die falls: `die:r` or `die:k`.
    Die(DieFace),
    /// A side gives up, on its turn or not: `resign:1` or `resign:2`.
    Resign(Side),
}

impl Action {
    /// The square on which a piece lands, if one does.
    pub const fn target(self) -> Option<Square> {
        match self {
            Action::Place { square, .. } | Action::Move { to: square, .. } => Some(square),
            Action::Pass | Action::Die(_) | Action::Resign(_) => None,
        }
    }
}

const FACE_LETTERS: [u8; 2] = *b"pm";

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Action::Place { square, placed } => match placed {
                Placed::Disc => write!(f, "{square}"),
                Placed::Immutable => write!(f, "{square}:i"),
                Placed::King => write!(f, "{square}:k"),
                Placed::Coloured { colour, face } => {
                    let [colour, face] =
                        [colour.letter(), FACE_LETTERS[face.index()]].map(char::from);
                    write!(f, "{square}:{colour}{face}")
                }
            },
            Action::Move { from, to } => write!(f, "{from}-{to}"),
            Action::Pass => f.write_str("pass"),
            Action::Die(DieFace::King) => f.write_str("die:k"),
            Action::Die(DieFace::Colour(colour)) => {
                write!(f, "die:{}", char::from(colour.letter()))
            }
            Action::Resign(side) => write!(f, "resign:{}", side.index() + 1),
        }
    }
}

/// The text is not the token of any action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{token:?} is not a move: write one like f5, f5:i, f5:rp, d4:k, c4-c5, die:r or pass")]
#[non_exhaustive]
pub struct ParseActionError {
    /// The text, cut short if it was long.
    pub token: String,
}

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(&text.to_ascii_lowercase()).ok_or_else(|| ParseActionError {
            token: crate::text::excerpt(text),
        })
    }
}

fn parse(token: &str) -> Option<Action> {
    if let Some((from, to)) = token.split_once('-') {
        return Some(Action::Move {
            from: from.parse().ok()?,
            to: to.parse().ok()?,
        });
    }
    let (head, detail) = match token.split_once(':') {
        Some((head, detail)) => (head, Some(detail.as_bytes())),
        None => (token, None),
    };
    Some(match (head, detail) {
        ("pass", None) => Action::Pass,
        ("resign", Some(b"1")) => Action::Resign(Side::First),
        ("resign", Some(b"2")) => Action::Resign(Side::Second),
        ("die", Some(b"k")) => Action::Die(DieFace::King),
        ("die", Some(&[letter])) => Action::Die(DieFace::Colour(Colour::from_letter(letter)?)),
        _ => Action::Place {
            square: head.parse().ok()?,
            placed: parse_placed(detail)?,
        },
    })
}

fn parse_placed(detail: Option<&[u8]>) -> Option<Placed> {
    Some(match detail {
        None => Placed::Disc,
        Some(b"i") => Placed::Immutable,
        Some(b"k") => Placed::King,
        Some(&[colour, face]) => Placed::Coloured {
            colour: Colour::from_letter(colour)?,
            face: Side::BOTH
                .into_iter()
                .find(|side| FACE_LETTERS[side.index()] == face)?,
        },
        Some(_) => return None,
    })
}
