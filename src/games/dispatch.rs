//! Hands a question to the family that it is about.

use tabuleiro_rules::{Action, Position, Step, disc};

use super::answers::Family;
use crate::base::{Phrase, phrase};
use crate::play::Spot;

pub(crate) fn family(position: &Position) -> &dyn Family {
    match position {
        Position::Disc(position) => position,
        Position::Backgammon(position) => position,
    }
}

/// What an action is called in a position where it is legal.
pub(crate) fn action_name(position: &Position, action: Action) -> Phrase {
    let name = family(position).action_name(action);
    name.unwrap_or_else(|| phrase!("verbatim", text = action.to_string()))
}

/// Where an action can still be pointed at once it is played. Checkers have left their places.
pub(crate) fn landing(action: Action) -> Option<Spot> {
    Some(Spot::Square(action.as_disc()?.target()?))
}

/// How many pieces a step turned over.
pub(crate) fn flips_of(step: &Step) -> usize {
    let flips = step.events().iter().map(|event| match event.as_disc() {
        Some(disc::Event::Flipped { flips, .. }) => flips.len(),
        _ => 0,
    });
    flips.sum()
}
