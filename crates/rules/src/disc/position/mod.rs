//! The state of a disc game, and what can be asked of it.

mod check;
mod events;
mod moves;
mod play;
mod score;

use super::bits::Bits;
use super::ruleset::Hands;
use super::{
    Action, Bitboard, Board, Cell, Colour, DieFace, Event, Goal, Illegal, Obf, Ruleset, Setup,
    Square, Stock, Variant,
};
use crate::{Actor, Ending, Outcome, Rules, Seat, Side};

/// What the seat to move has to do. Whenever it cannot, it passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Place any disc in hand so that it flips something: every turn of a game without the die.
    Flank,
    /// Place its king.
    PlaceKing,
    /// Roll the die.
    Roll,
    /// Place a disc of the rolled colour.
    Place(Colour),
    /// Slide a disc of the rolled colour, having none in hand.
    Slide(Colour),
    /// Step its king.
    StepKing,
    /// Pass, having rolled the king in a game of restless kings.
    Pass,
    /// Nothing: the game is over.
    Over,
}

/// A position of any disc game. It owns no heap memory, so a clone is a plain copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Ruleset,
    board: Board,
    hands: Hands,
    bonuses_taken: [u8; 2],
    seat: Seat,
    phase: Phase,
    rolled: Option<DieFace>,
    idle_turns: u8,
    ending: Option<Ending>,
    resigned: Option<Side>,
}

impl Position {
    /// The position in which a game starts.
    pub fn new(setup: &Setup) -> Position {
        let rules = Ruleset::of(setup);
        let (board, side) = match (setup.map(), setup.custom_start()) {
            (Some(map), _) => (map.board(), Side::First),
            (_, Some(start)) => (start.board(), start.to_move()),
            _ => (rules.centre_discs(), Side::First),
        };
        let mut position = Position {
            rules,
            board,
            hands: rules.dealt,
            bonuses_taken: [0; 2],
            seat: side.seat(),
            phase: if rules.goal == Goal::King {
                Phase::PlaceKing
            } else {
                Phase::Flank
            },
            rolled: None,
            idle_turns: 0,
            ending: None,
            resigned: None,
        };
        position.end_if_over();
        position
    }

    /// The game being played.
    pub fn variant(&self) -> Variant {
        self.rules.variant
    }

    /// The squares along a side of the board: 8 or 10.
    pub fn size(&self) -> u8 {
        self.rules.size
    }

    /// Every square of the board, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        Square::all_in(self.rules.area())
    }

    /// What a square holds. A square beyond the board reads as a wall.
    pub fn cell(&self, square: Square) -> Cell {
        if self.rules.area() & square.bit() == 0 {
            Cell::Wall
        } else {
            self.board.cell(square)
        }
    }

    /// Whose turn it is; while the die is to fall, whose roll.
    #[inline]
    pub fn seat_to_move(&self) -> Seat {
        self.seat
    }

    /// What that seat has to do.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The roll being played.
    pub fn rolled(&self) -> Option<DieFace> {
        self.rolled
    }

    /// What a seat has left of each limited stock that it was dealt, zeros included.
    pub fn hand(&self, seat: Seat) -> Vec<(Stock, u8)> {
        let dealt = |stock: &Stock| {
            seat.index() < self.seats() && self.rules.dealt[seat.index()][stock.index()] > 0
        };
        Stock::ALL
            .into_iter()
            .filter(dealt)
            .map(|stock| (stock, self.in_hand(seat, stock)))
            .collect()
    }

    /// How many pieces of one stock a seat has left.
    #[inline]
    pub fn in_hand(&self, seat: Seat, stock: Stock) -> u8 {
        self.hands[seat.index()][stock.index()]
    }

    /// How many bonuses a side has taken.
    pub fn bonuses(&self, side: Side) -> u8 {
        self.bonuses_taken[side.index()]
    }

    /// The one colour that counts, in Campaña for two.
    pub fn chosen_colour(&self) -> Option<Colour> {
        match self.rules.goal {
            Goal::Colour(colour) => Some(colour),
            _ => None,
        }
    }

    /// Where a seat's king stands, once it is placed.
    pub fn king(&self, seat: Seat) -> Option<Square> {
        self.board.kings[seat.index()]
    }

    /// The squares that count around a seat's king and are not yet hostile to it.
    pub fn free_around_king(&self, seat: Seat) -> Vec<Square> {
        Square::all_in(self.king_room(seat)).collect()
    }

    /// How many turns in a row have gone by without a placement, in Acoso.
    pub fn idle_turns(&self) -> u8 {
        self.idle_turns
    }

    /// The position in OBF, if the game is classic Reversi.
    pub fn to_obf(&self) -> Option<Obf> {
        (self.variant() == Variant::Reversi).then(|| Obf::from_board(&self.board, self.seat.side()))
    }

    /// The position in the fast form, if the game is classic Reversi.
    pub fn to_bitboard(&self) -> Option<Bitboard> {
        self.to_obf().map(Obf::bitboard)
    }

    /// The pieces as sets of squares, for the engine.
    #[doc(hidden)]
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules as data, for the engine.
    #[doc(hidden)]
    #[inline]
    pub fn ruleset(&self) -> &Ruleset {
        &self.rules
    }

    /// The squares on which a piece could still land.
    #[doc(hidden)]
    #[inline]
    pub fn empty(&self) -> Bits {
        self.rules.area() & !self.board.occupied()
    }

    fn all_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::ALL.into_iter().take(self.seats())
    }
}

impl Rules for Position {
    type Action = Action;
    type Event = Event;
    type Illegal = Illegal;

    #[inline]
    fn seats(&self) -> usize {
        self.rules.seats.into()
    }

    #[inline]
    fn actor(&self) -> Option<Actor> {
        match self.phase {
            Phase::Over => None,
            Phase::Roll => Some(Actor::Chance),
            _ => Some(Actor::Seat(self.seat)),
        }
    }

    fn legal_actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.for_each_legal(|action| actions.push(action));
        actions
    }

    fn chances(&self) -> Vec<(Action, u32)> {
        match self.phase {
            Phase::Roll => DieFace::ODDS
                .map(|(face, weight)| (Action::Die(face), weight))
                .into(),
            _ => Vec::new(),
        }
    }

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Illegal> {
        self.check(action)?;
        Ok(self.play_and_tell(*action))
    }

    fn score(&self) -> Option<[u32; 2]> {
        self.points()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.result()
    }
}
