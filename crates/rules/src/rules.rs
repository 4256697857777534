//! What every game's position can do.

use crate::{Actor, Side};

/// A position of some game, and the rules that lead on from it.
pub trait Rules: Clone {
    /// A decision or a roll. It prints as, and parses from, its token.
    type Action: Clone + PartialEq + std::fmt::Display + std::str::FromStr;
    /// One thing that happened because of an action.
    type Event;
    /// Why an action was refused.
    type Illegal: std::error::Error;

    /// How many seats play: 2 or 4.
    fn seats(&self) -> usize;

    /// Who must act now, or `None` once play is over.
    fn actor(&self) -> Option<Actor>;

    /// What the actor may do; empty once play is over. Resigning is allowed but never listed.
    fn legal_actions(&self) -> Vec<Self::Action>;

    /// The possible rolls with their relative weights; empty unless chance is the actor.
    fn chances(&self) -> Vec<(Self::Action, u32)>;

    /// Applies an action and tells what happened, in order.
    ///
    /// # Errors
    ///
    /// An illegal action leaves the position as it was.
    fn apply(&mut self, action: &Self::Action) -> Result<Vec<Self::Event>, Self::Illegal>;

    /// The score so far, first side first; `None` while the game has none yet.
    fn score(&self) -> Option<[u32; 2]>;

    /// The result, once play is over.
    fn outcome(&self) -> Option<Outcome>;
}

/// How play ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The winning side, or `None` for a draw.
    pub winner: Option<Side>,
    /// The final score, first side first.
    pub score: [u32; 2],
    /// What brought the end.
    pub ending: Ending,
}

/// What brought play to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It was played out: nobody can move, or the match is won.
    Finished,
    /// The loser resigned.
    Resigned,
    /// A king was captured.
    Captured,
    /// Too many turns went by without a placement.
    Stalled,
}
