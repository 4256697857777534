//! What the sides, the seats, the pieces and the moves are called.

use tabuleiro_phrases::colour_name;
use tabuleiro_rules::disc::{Action, Placed, Position};
use tabuleiro_rules::{Rules, Seat, Side};

use crate::base::{Phrase, phrase};

pub(crate) fn side_name(position: &Position, side: Side) -> Phrase {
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
pub(crate) fn seat_name(position: &Position, seat: Seat) -> Phrase {
    match position.seats() {
        2 => side_name(position, seat.side()),
        _ => phrase!("player-number", number = seat.index() + 1),
    }
}

pub(crate) fn piece_name(piece: Placed) -> Phrase {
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

/// A seat's action as a move list has it. The face is named only where it may not be the seat's own.
pub(crate) fn action_name(seat: Seat, action: Action) -> Phrase {
    let (square, piece) = match action {
        Action::Pass => return phrase!("move-pass"),
        Action::Resign(_) => return phrase!("move-resigns"),
        Action::Move { from, to } => return phrase!("verbatim", text = format!("{from} → {to}")),
        Action::Place {
            placed: Placed::Disc,
            ..
        }
        | Action::Die(_) => {
            return phrase!("verbatim", text = action.to_string());
        }
        Action::Place {
            square,
            placed: Placed::Coloured { colour, face },
        } if face == seat.side() => (square, colour_name(colour)),
        Action::Place { square, placed } => (square, piece_name(placed)),
    };
    phrase!("move-of-piece", square = square.to_string(), piece = piece)
}
