//! What the table is waiting for.

use tabuleiro_rules::backgammon::{self, Phase, Win};
use tabuleiro_rules::{Actor, Position, Rules, Seat, Side};

/// What comes next in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// Play is over.
    Nothing,
    /// The dice fall.
    Roll,
    /// This seat has no move, and the referee passes for it.
    Pass(Seat),
    /// This seat cannot play its roll, and hands the dice over once it has seen that.
    Blocked(Seat),
    /// This seat picks up the dice, with no double to consider.
    PickUp(Seat),
    /// This seat moves, or chooses between rolling and doubling.
    Choice(Seat),
    /// This seat answers the other side.
    Answer(Seat, Offer),
    /// A game of a match or a session is over, and any seat may go on from it.
    NextGame,
}

/// What one side has put to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// To play on for twice the stake.
    Double,
    /// To lose the game so heavily.
    Resignation(Win),
}

impl Due {
    /// What is due in a position.
    pub fn of(position: &Position) -> Due {
        let seat = match position.actor() {
            Some(Actor::Seat(seat)) => seat,
            Some(Actor::Chance) => return Due::Roll,
            None => return Due::Nothing,
        };
        match position {
            Position::Disc(position) if position.must_pass() => Due::Pass(seat),
            Position::Disc(_) => Due::Choice(seat),
            Position::Backgammon(position) => match position.phase() {
                Phase::BetweenGames => Due::NextGame,
                Phase::Doubled => Due::Answer(seat, Offer::Double),
                Phase::Resigning { win, .. } => Due::Answer(seat, Offer::Resignation(win)),
                Phase::BeforeRoll if !position.may_double() => Due::PickUp(seat),
                _ if position.forced_play() == Some(backgammon::Action::pass()) => {
                    Due::Blocked(seat)
                }
                _ => Due::Choice(seat),
            },
        }
    }

    /// The seat without which play cannot go on.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Due::Blocked(seat) | Due::PickUp(seat) | Due::Choice(seat) | Due::Answer(seat, _) => {
                Some(seat)
            }
            Due::Nothing | Due::Roll | Due::Pass(_) | Due::NextGame => None,
        }
    }

    /// The side whose time runs. An offer to resign costs the other side none.
    pub fn thinker(self) -> Option<Side> {
        match self {
            Due::Blocked(_) | Due::Answer(_, Offer::Resignation(_)) => None,
            _ => self.seat().map(Seat::side),
        }
    }
}

/// The seat that must act, or else the one for which the dice fall.
pub fn seat_on_turn(position: &Position) -> Seat {
    match (position.actor(), position) {
        (Some(Actor::Seat(seat)), _) => seat,
        (_, Position::Disc(position)) => position.seat_to_move(),
        (_, Position::Backgammon(position)) => position.turn().seat(),
    }
}
