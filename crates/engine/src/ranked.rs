//! An action with what the search thinks of it.

use tabuleiro_rules::Action;

/// A legal action and its value. Each family's player gives its own kind of action as `A`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ranked<A = Action> {
    /// The action.
    pub action: A,
    /// What it is worth to the side that plays it: discs, points or equity.
    pub value: f32,
    /// The value is proven, not estimated.
    pub exact: bool,
    /// The play that is expected to follow. It may be empty.
    pub line: Vec<A>,
    /// How many moves, or in backgammon how many rolls, the search looked ahead.
    pub depth: u32,
    /// The value is the opening book's, and nothing was searched.
    pub booked: bool,
}

impl<A> Ranked<A> {
    /// An action with an estimated value and no line.
    pub fn new(action: A, value: f32) -> Self {
        Ranked {
            action,
            value,
            exact: false,
            line: Vec::new(),
            depth: 0,
            booked: false,
        }
    }

    /// The same, with the value marked as proven or not.
    #[must_use]
    pub fn with_exact(self, exact: bool) -> Self {
        Ranked { exact, ..self }
    }

    /// The same, with the play that is expected to follow.
    #[must_use]
    pub fn with_line(self, line: Vec<A>) -> Self {
        Ranked { line, ..self }
    }
}

impl<A: Into<Action>> Ranked<A> {
    pub(crate) fn widen(self) -> Ranked {
        Ranked {
            action: self.action.into(),
            value: self.value,
            exact: self.exact,
            line: self.line.into_iter().map(A::into).collect(),
            depth: self.depth,
            booked: self.booked,
        }
    }
}
