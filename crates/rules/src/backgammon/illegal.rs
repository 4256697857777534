//! Why an action or a step is refused.

use super::Phase;

/// The rule that forbids something. Points are in the mover's numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The action belongs to another moment than this one.
    #[error("that cannot be done now: {}", .0.awaited())]
    NotNow(Phase),
    /// The mover has no checker there.
    #[error("there is no checker of yours to move at {}", super::notation::Place(*point))]
    NoChecker {
        /// The place.
        point: u8,
    },
    /// A checker waits on the bar.
    #[error("checkers on the bar must enter first")]
    BarFirst,
    /// The opponent holds a point on which the checker must land.
    #[error("the {point}-point is blocked by two or more checkers")]
    Blocked {
        /// The point.
        point: u8,
    },
    /// The step does not lead toward home.
    #[error("checkers move toward their home board, from higher points to lower")]
    WrongDirection,
    /// The dice that are left do not make this distance.
    #[error("no die left moves {distance} pips")]
    NoSuchDie {
        /// The pips asked for.
        distance: u8,
    },
    /// Bearing off has not begun.
    #[error("all fifteen checkers must be home before one is borne off")]
    NotAllHome,
    /// The die is larger than the point, and a checker stands farther back.
    #[error("a larger die bears off only from the highest occupied point")]
    HigherPointFirst,
    /// A die would be left over that could have been played.
    #[error("both dice must be played, or as much of a double as possible")]
    MustPlayBothDice,
    /// Only one die can be played, and this is the lower.
    #[error("when only one die can be played, it must be the higher")]
    MustPlayHigherDie,
    /// Every die that can be played has been.
    #[error("no die is left to play")]
    NoDiceLeft,
    /// The text is not a play.
    #[error("a play reads like `bar/22 13/7* 6/off(2)`")]
    Unreadable,
    /// The side is closed out, so it passes or doubles without rolling.
    #[error("a player who is closed out does not roll")]
    ClosedOut,
    /// The set-up has no cube.
    #[error("this game is played without the cube")]
    NoCube,
    /// It is the Crawford game.
    #[error("nobody may double in the Crawford game")]
    Crawford,
    /// The opponent owns the cube.
    #[error("only the owner of the cube may redouble")]
    NotCubeOwner,
    /// The stake would pass its limit.
    #[error("the cube cannot pass its limit")]
    CubeAtLimit,
    /// The set-up has no beavers.
    #[error("beavers are not allowed in this game")]
    NoBeavers,
    /// Only a money session can be ended at will.
    #[error("a match goes on until it is won")]
    MatchUnfinished,
}
