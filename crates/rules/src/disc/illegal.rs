//! Why an action is refused.

use super::{Colour, Stock};

/// The rule that an action breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// Nothing follows the end.
    #[error("the game is over")]
    GameOver,
    /// The square lies beyond this game's board.
    #[error("that square is off the board")]
    OffBoard,
    /// A piece stands there already.
    #[error("that square is occupied")]
    Occupied,
    /// The square is a wall.
    #[error("nobody plays on a wall")]
    Wall,
    /// No line of discs that could flip starts beside the square.
    #[error("that square touches no disc that it could flip")]
    TouchesNoEnemy,
    /// Such a line starts there, but nothing closes it.
    #[error("nothing closes a line from that square, so nothing would flip")]
    LineNotClosed,
    /// The game has no such piece, die or kind of move.
    #[error("this game has no such move")]
    NotInThisGame,
    /// The seat holds none of that piece.
    #[error("there is no {0} disc in hand")]
    NoneInHand(Stock),
    /// The game lets a player show only their own face.
    #[error("a disc is placed with its player's own face up")]
    WrongFace,
    /// The roll calls for placing a disc of this colour, and something else was played.
    #[error("the roll calls for placing a {0} disc")]
    MustPlace(Colour),
    /// The placement flips nothing, while another would.
    #[error("the disc must flip something when it can")]
    MustFlip,
    /// Nothing can flip, and the square touches no disc.
    #[error("the disc must touch another disc")]
    MustTouchDisc,
    /// Kings are placed before anything else.
    #[error("the king must be placed first")]
    MustPlaceKing,
    /// The square is too far out for a king to start on.
    #[error("a king starts beside the four centre discs")]
    KingBesideCentre,
    /// The seat must step its own king.
    #[error("the player must step their own king")]
    MustStepKing,
    /// The seat has no disc of the rolled colour left, and must slide one on the board.
    #[error("the player must slide a {0} disc on the board")]
    MustSlide(Colour),
    /// A king's step is longer than one square.
    #[error("a king steps to a neighbouring square")]
    NotNeighbour,
    /// A slide is diagonal, or longer than one square.
    #[error("a disc slides one square up, down, left or right")]
    NotOrthogonal,
    /// A move exists.
    #[error("a player who can move may not pass")]
    MayNotPass,
    /// The roll allows no move.
    #[error("the player must pass")]
    MustPass,
    /// The turn begins with a roll.
    #[error("the die must be rolled first")]
    MustRoll,
    /// A player is to act, not the die.
    #[error("it is not time to roll")]
    NotTimeToRoll,
}
