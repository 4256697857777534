//! One position type over every family of games.

use std::fmt;
use std::str::FromStr;

use crate::{Actor, Outcome, Rules, backgammon, disc};

/// A position of any game.
#[derive(Clone, Debug, PartialEq)]
#[allow(
    clippy::large_enum_variant,
    reason = "a disc position is a few hundred bytes, and boxing it would allocate at every move"
)]
pub enum Position {
    /// Reversi or one of its variants.
    Disc(disc::Position),
    /// Backgammon.
    Backgammon(backgammon::Position),
}

/// An action in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// In a disc game.
    Disc(disc::Action),
    /// In backgammon.
    Backgammon(backgammon::Action),
}

/// Something that happened in any game.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// In a disc game.
    Disc(disc::Event),
    /// In backgammon.
    Backgammon(backgammon::Event),
}

/// Why an action was refused, in any game.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// It breaks a rule of a disc game.
    #[error(transparent)]
    Disc(#[from] disc::Illegal),
    /// It breaks a rule of backgammon.
    #[error(transparent)]
    Backgammon(#[from] backgammon::Illegal),
    /// It belongs to another family of games.
    #[error("that move belongs to another game")]
    WrongGame,
}

/// The text is not the token of an action.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseActionError {
    /// Not in a disc game.
    #[error(transparent)]
    Disc(#[from] disc::ParseActionError),
    /// Not in backgammon.
    #[error(transparent)]
    Backgammon(#[from] backgammon::ParseActionError),
}

/// Evaluates one expression for whichever family a value belongs to.
macro_rules! in_any_family {
    ($kind:ident, $value:expr, $inner:ident => $body:expr) => {
        match $value {
            $kind::Disc($inner) => $body,
            $kind::Backgammon($inner) => $body,
        }
    };
}

/// Converts each family's type to and from the enum over them.
macro_rules! conversions {
    ($($kind:ident),*) => {$(
        impl From<disc::$kind> for $kind {
            fn from(inner: disc::$kind) -> Self {
                $kind::Disc(inner)
            }
        }

        impl From<backgammon::$kind> for $kind {
            fn from(inner: backgammon::$kind) -> Self {
                $kind::Backgammon(inner)
            }
        }

        impl $kind {
            /// The value inside, if it belongs to a disc game.
            pub fn as_disc(&self) -> Option<&disc::$kind> {
                match self {
                    $kind::Disc(inner) => Some(inner),
                    $kind::Backgammon(_) => None,
                }
            }

            /// The value inside, if it belongs to backgammon.
            pub fn as_backgammon(&self) -> Option<&backgammon::$kind> {
                match self {
                    $kind::Backgammon(inner) => Some(inner),
                    $kind::Disc(_) => None,
                }
            }
        }
    )*};
}

conversions!(Position, Action, Event);

impl Position {
    /// Reads a token as an action of this position's family, legal or not.
    ///
    /// # Errors
    ///
    /// The text is no token of that family.
    pub fn parse_action(&self, token: &str) -> Result<Action, ParseActionError> {
        Ok(match self {
            Position::Disc(_) => Action::Disc(token.trim().parse()?),
            Position::Backgammon(_) => Action::Backgammon(token.trim().parse()?),
        })
    }
}

impl Rules for Position {
    type Action = Action;
    type Event = Event;
    type Illegal = Illegal;

    fn seats(&self) -> usize {
        in_any_family!(Position, self, position => position.seats())
    }

    fn actor(&self) -> Option<Actor> {
        in_any_family!(Position, self, position => position.actor())
    }

    fn legal_actions(&self) -> Vec<Action> {
        in_any_family!(Position, self, position => wrap(position.legal_actions()))
    }

    fn chances(&self) -> Vec<(Action, u32)> {
        in_any_family!(Position, self, position => {
            position.chances().into_iter().map(|(roll, weight)| (roll.into(), weight)).collect()
        })
    }

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Illegal> {
        match (self, action) {
            (Position::Disc(position), Action::Disc(action)) => Ok(wrap(position.apply(action)?)),
            (Position::Backgammon(position), Action::Backgammon(action)) => {
                Ok(wrap(position.apply(action)?))
            }
            _ => Err(Illegal::WrongGame),
        }
    }

    fn score(&self) -> Option<[u32; 2]> {
        in_any_family!(Position, self, position => position.score())
    }

    fn outcome(&self) -> Option<Outcome> {
        in_any_family!(Position, self, position => position.outcome())
    }
}

fn wrap<Inner, Outer: From<Inner>>(items: Vec<Inner>) -> Vec<Outer> {
    items.into_iter().map(Outer::from).collect()
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        in_any_family!(Action, self, action => action.fmt(f))
    }
}

/// Tries each family in turn, so `pass` is a disc game's. Prefer [`Position::parse_action`], which knows the family.
impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(token: &str) -> Result<Self, Self::Err> {
        token
            .parse()
            .map(Action::Disc)
            .or_else(|_| Ok(Action::Backgammon(token.parse()?)))
    }
}
