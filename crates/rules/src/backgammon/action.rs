//! What a player or the dice can do, and its token.

use std::fmt;
use std::str::FromStr;

use super::notation::{Place, parse_place};
use super::{Dice, Play, Step, Win};
use crate::Side;
use crate::text::excerpt;

/// A decision or a roll. Its token has no spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `roll`: the side on roll picks up its dice instead of doubling.
    Roll,
    /// `dice:31`: the dice fall. This is chance's only action.
    Dice(Dice),
    /// `8/5,6/5`: a whole turn's steps; `pass` when there are none.
    Play(Play),
    /// `double`: offers to double the stake.
    Double,
    /// `take`: accepts a double, and owns the cube.
    Take,
    /// `drop`: refuses a double, and loses the present stake.
    Drop,
    /// `beaver`: takes, redoubles at once and keeps the cube.
    Beaver,
    /// `resign:2:gammon`: either side offers to lose this game.
    Resign {
        /// Who would lose.
        side: Side,
        /// How heavily.
        win: Win,
    },
    /// `accept`: accepts a resignation.
    Accept,
    /// `refuse`: refuses a resignation; play goes on where it was.
    Refuse,
    /// `award:1:4`: the game goes to a side for so many points, whatever the board says. Match
    /// files need it for a game that was settled, or whose record breaks off. It is never listed.
    Award {
        /// Who wins.
        side: Side,
        /// The points won.
        points: u16,
    },
    /// `next`: sets up the next game of a match or session.
    NextGame,
    /// `end`: ends a money session between games.
    EndSession,
}

impl Action {
    /// The turn of a side that cannot move, or is closed out and does not double.
    pub fn pass() -> Action {
        Action::Play(Play::default())
    }
}

/// The text is not a backgammon token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a backgammon action such as `roll`, `dice:31`, `8/5,6/5` or `double`")]
pub struct ParseActionError(String);

const fn win_word(win: Win) -> &'static str {
    match win {
        Win::Single => "single",
        Win::Gammon => "gammon",
        Win::Backgammon => "backgammon",
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Roll => f.write_str("roll"),
            Action::Dice(dice) => write!(f, "dice:{dice}"),
            Action::Play(play) if play.steps().is_empty() => f.write_str("pass"),
            Action::Play(play) => {
                let token = |step: &Step| format!("{}/{}", Place(step.from), Place(step.to));
                let steps: Vec<String> = play.steps().iter().map(token).collect();
                f.write_str(&steps.join(","))
            }
            Action::Double => f.write_str("double"),
            Action::Take => f.write_str("take"),
            Action::Drop => f.write_str("drop"),
            Action::Beaver => f.write_str("beaver"),
            Action::Resign { side, win } => {
                write!(f, "resign:{}:{}", side.index() + 1, win_word(*win))
            }
            Action::Award { side, points } => write!(f, "award:{}:{points}", side.index() + 1),
            Action::Accept => f.write_str("accept"),
            Action::Refuse => f.write_str("refuse"),
            Action::NextGame => f.write_str("next"),
            Action::EndSession => f.write_str("end"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Action, ParseActionError> {
        let action = match text.to_ascii_lowercase().as_str() {
            "roll" => Some(Action::Roll),
            "pass" => Some(Action::pass()),
            "double" => Some(Action::Double),
            "take" => Some(Action::Take),
            "drop" => Some(Action::Drop),
            "beaver" => Some(Action::Beaver),
            "accept" => Some(Action::Accept),
            "refuse" => Some(Action::Refuse),
            "next" => Some(Action::NextGame),
            "end" => Some(Action::EndSession),
            token => match token.split_once(':') {
                Some(("dice", digits)) => Dice::from_digits(digits).map(Action::Dice),
                Some(("resign", offer)) => parse_resignation(offer),
                Some(("award", award)) => parse_award(award),
                Some(_) => None,
                None => parse_steps(token).map(Action::Play),
            },
        };
        action.ok_or_else(|| ParseActionError(excerpt(text)))
    }
}

fn split_side(text: &str) -> Option<(Side, &str)> {
    match text.split_once(':')? {
        ("1", rest) => Some((Side::First, rest)),
        ("2", rest) => Some((Side::Second, rest)),
        _ => None,
    }
}

fn parse_award(award: &str) -> Option<Action> {
    let (side, points) = split_side(award)?;
    let points = points.parse().ok()?;
    Some(Action::Award { side, points })
}

fn parse_resignation(offer: &str) -> Option<Action> {
    let (side, word) = split_side(offer)?;
    let win = Win::ALL.into_iter().find(|&win| win_word(win) == word)?;
    Some(Action::Resign { side, win })
}

fn parse_steps(token: &str) -> Option<Play> {
    let step = |text: &str| {
        let (from, to) = text.trim_end_matches('*').split_once('/')?;
        let (from, to) = (parse_place(from)?, parse_place(to)?);
        Some(Step { from, to })
    };
    Play::new(&token.split(',').map(step).collect::<Option<Vec<_>>>()?)
}
