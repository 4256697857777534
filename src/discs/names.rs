//! What the sides, the seats and the pieces are called.

use tabuleiro_rules::disc::{Colour, Placed, Position};
use tabuleiro_rules::{Rules, Seat, Side};

use crate::text::{Phrase, phrase};

pub fn side_name(position: &Position, side: Side) -> Phrase {
    if position.ruleset().coloured {
        face_name(side)
    } else {
        phrase!(["black", "white"][side.index()])
    }
}

fn face_name(face: Side) -> Phrase {
    phrase!(["side-plain", "side-ringed"][face.index()])
}

/// A seat goes by its side's name, unless it shares that with a partner.
pub fn seat_name(position: &Position, seat: Seat) -> Phrase {
    match position.seats() {
        2 => side_name(position, seat.side()),
        _ => phrase!("player-number", number = seat.index() + 1),
    }
}

pub fn colour_name(colour: Colour) -> Phrase {
    phrase!(format!("colour-{colour}"))
}

/// Such as "a red disc".
pub fn disc_of(colour: Colour) -> Phrase {
    phrase!(format!("a-disc-{colour}"))
}

pub fn piece_name(piece: Placed) -> Phrase {
    match piece {
        Placed::Disc => phrase!("piece-disc"),
        Placed::Immutable => phrase!("piece-immutable"),
        Placed::King => phrase!("piece-king"),
        Placed::Coloured { colour, face } => phrase!(
            ["piece-plain", "piece-ringed"][face.index()],
            colour = colour_name(colour)
        ),
    }
}
