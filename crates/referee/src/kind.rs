//! What an action is to a referee, whatever the game.

use tabuleiro_rules::{Action, Side, backgammon, disc};

/// The part that an action has in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A move, a double, or the answer to an offer.
    Move,
    /// The turn of a seat that cannot move.
    Pass,
    /// Picking up the dice instead of doubling.
    PickUp,
    /// What the dice show.
    Roll,
    /// This side gives up, or offers to.
    Resignation(Side),
    /// A game is given to this side, whatever the board says.
    Award(Side),
    /// Setting up the next game of a match or a session.
    NextGame,
    /// Ending a money session.
    EndSession,
}

impl Kind {
    /// The kind of an action.
    pub fn of(action: &Action) -> Kind {
        use backgammon::Action as Checkers;
        match *action {
            Action::Disc(disc::Action::Die(_)) | Action::Backgammon(Checkers::Dice(_)) => {
                Kind::Roll
            }
            Action::Disc(disc::Action::Resign(side))
            | Action::Backgammon(Checkers::Resign { side, .. }) => Kind::Resignation(side),
            Action::Disc(disc::Action::Pass) => Kind::Pass,
            Action::Backgammon(Checkers::Play(play)) if play.steps().is_empty() => Kind::Pass,
            Action::Backgammon(Checkers::Roll) => Kind::PickUp,
            Action::Backgammon(Checkers::Award { side, .. }) => Kind::Award(side),
            Action::Backgammon(Checkers::NextGame) => Kind::NextGame,
            Action::Backgammon(Checkers::EndSession) => Kind::EndSession,
            Action::Disc(_) | Action::Backgammon(_) => Kind::Move,
        }
    }

    /// Whether it is more than a roll or the setting up of the next game.
    pub fn is_turn(self) -> bool {
        !matches!(self, Kind::PickUp | Kind::Roll | Kind::NextGame)
    }

    /// Whether a table can do it by itself.
    pub fn is_routine(self) -> bool {
        self == Kind::Pass || !self.is_turn()
    }
}
