//! Each game as data: how it differs from Reversi.

use super::bits::{self, Bits};
use super::{Board, Colour, GameOption, Piece, Setup, Square, Stock, Variant};
use crate::Side;

/// Which discs a line holds, and which disc closes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flanking {
    /// Discs of the other face, closed by the placed face.
    Face,
    /// Discs of the other face, closed by the placed face and colour.
    FaceAndColour,
    /// Discs of other colours, closed by the placed colour.
    Colour,
    /// As `FaceAndColour`, but the line passes over other discs and over friendly kings.
    Reaching,
}

/// What a side scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The discs that show its face, and its bonuses.
    Discs,
    /// The discs of one colour that show its face.
    Colour(Colour),
    /// The discs of its seats' colours that show its face.
    OwnColours,
    /// The squares around its worse-off king that are not hostile. Such games are played with the die.
    King,
}

/// How many of each [`Stock`] each seat holds.
pub(super) type Hands = [[u8; Stock::ALL.len()]; 4];

/// The rules of one game with its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ruleset {
    /// The game.
    pub variant: Variant,
    /// The squares along a side of the board.
    pub size: u8,
    /// How many seats play.
    pub seats: u8,
    /// How lines are formed.
    pub flanking: Flanking,
    /// What is scored.
    pub goal: Goal,
    /// The discs are coloured, and all come from limited hands.
    pub coloured: bool,
    /// A disc may be placed with the opponent's face up.
    pub either_face: bool,
    /// A flanked enemy disc turns grey first.
    pub half_flips: bool,
    /// The winner scores the empty squares.
    pub tournament: bool,
    /// The king steps after every colour turn.
    pub restless: bool,
    /// Only orthogonal squares count around a king.
    pub orthogonal: bool,
    pub(super) dealt: Hands,
}

impl Ruleset {
    pub(super) fn of(setup: &Setup) -> Ruleset {
        use GameOption::*;
        let pairs = setup.has(Pairs);
        let reversi = Ruleset {
            variant: setup.variant(),
            size: 8,
            seats: if pairs { 4 } else { 2 },
            flanking: Flanking::Face,
            goal: Goal::Discs,
            coloured: false,
            either_face: setup.has(EitherFace),
            half_flips: false,
            tournament: setup.has(Tournament),
            restless: setup.has(Restless),
            orthogonal: setup.has(Orthogonal),
            dealt: Hands::default(),
        };
        match setup.variant() {
            Variant::Reversi | Variant::YinYang | Variant::Mapello | Variant::BlackHole => reversi,
            Variant::Desdemona => Ruleset {
                half_flips: true,
                ..reversi
            },
            Variant::Immutables => Ruleset {
                dealt: [[0, 0, 0, 0, 2]; 4],
                ..reversi
            },
            Variant::Campana if pairs => Ruleset {
                size: 10,
                coloured: true,
                goal: Goal::OwnColours,
                dealt: one_colour_each(&Colour::ALL, 24),
                ..reversi
            },
            Variant::Campana => Ruleset {
                size: 10,
                coloured: true,
                goal: Goal::Colour(chosen_colour(setup)),
                dealt: every_colour_each(12),
                ..reversi
            },
            Variant::Dominio => Ruleset {
                coloured: true,
                either_face: true,
                flanking: match (setup.has(ByFace), setup.has(ByColour)) {
                    (true, _) => Flanking::Face,
                    (_, true) => Flanking::Colour,
                    _ => Flanking::FaceAndColour,
                },
                dealt: one_colour_each(&[Colour::Red, Colour::Blue], 30),
                ..reversi
            },
            Variant::Acoso => Ruleset {
                size: 10,
                coloured: true,
                either_face: true,
                flanking: Flanking::Reaching,
                goal: Goal::King,
                dealt: every_colour_each(if pairs { 6 } else { 12 }),
                ..reversi
            },
        }
    }

    /// The squares on which pieces may stand.
    #[inline]
    pub const fn area(&self) -> Bits {
        if self.size == 8 {
            bits::SMALL_BOARD
        } else {
            bits::LARGE_BOARD
        }
    }

    /// The board with this game's four centre discs.
    pub(super) fn centre_discs(&self) -> Board {
        use Colour::*;
        use Side::{First, Second};
        let coloured = |(colour, face)| Piece::Coloured { colour, face };
        let pieces = match self.variant {
            Variant::Dominio => {
                [(Red, First), (Blue, Second), (Blue, Second), (Red, First)].map(coloured)
            }
            Variant::Campana | Variant::Acoso => [
                (Green, Second),
                (Red, First),
                (Blue, First),
                (Yellow, Second),
            ]
            .map(coloured),
            _ => [Second, First, First, Second].map(Piece::Disc),
        };
        let centre = bits::rectangle(self.size / 2 - 1, self.size / 2 + 1);
        let mut board = Board::default();
        for (square, piece) in Square::all_in(centre).zip(pieces) {
            board.put(square, piece);
        }
        board
    }
}

fn chosen_colour(setup: &Setup) -> Colour {
    [
        (GameOption::Green, Colour::Green),
        (GameOption::Blue, Colour::Blue),
        (GameOption::Yellow, Colour::Yellow),
    ]
    .into_iter()
    .find_map(|(option, colour)| setup.has(option).then_some(colour))
    .unwrap_or(Colour::Red)
}

fn every_colour_each(count: u8) -> Hands {
    [[count, count, count, count, 0]; 4]
}

fn one_colour_each(colours: &[Colour], count: u8) -> Hands {
    let mut hands = Hands::default();
    for (hand, colour) in hands.iter_mut().zip(colours) {
        hand[colour.index()] = count;
    }
    hands
}
