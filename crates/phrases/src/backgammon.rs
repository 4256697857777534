//! Why a move or a position is refused.

use tabuleiro_rules::backgammon::{BAR, IdError, Illegal, OFF};

use crate::{Phrase, phrase};

/// The rule that a step or an action breaks.
pub fn broken_checker_rule(illegal: Illegal) -> Phrase {
    match illegal {
        Illegal::NoChecker { point: OFF | BAR } => phrase!("backgammon-illegal-no-checker"),
        Illegal::NoChecker { point } => phrase!("backgammon-illegal-not-yours", point = point),
        Illegal::BarFirst => phrase!("backgammon-illegal-bar-first"),
        Illegal::Blocked { point } => phrase!("backgammon-illegal-blocked", point = point),
        Illegal::WrongDirection => phrase!("backgammon-illegal-direction"),
        Illegal::NoSuchDie { distance } => phrase!("backgammon-illegal-no-die", pips = distance),
        Illegal::NotAllHome => phrase!("backgammon-illegal-not-home"),
        Illegal::HigherPointFirst => phrase!("backgammon-illegal-higher-point"),
        Illegal::MustPlayBothDice => phrase!("backgammon-illegal-both-dice"),
        Illegal::MustPlayHigherDie => phrase!("backgammon-illegal-higher-die"),
        Illegal::NoDiceLeft => phrase!("backgammon-illegal-no-dice-left"),
        _ => phrase!("backgammon-illegal-now"),
    }
}

/// Why a GNU Backgammon ID or an XGID cannot be played from.
pub fn id_reason(error: &IdError) -> Phrase {
    match *error {
        IdError::Unrecognised => phrase!("backgammon-id-unrecognised"),
        IdError::TooManyCheckers { count } => phrase!("backgammon-id-too-many", count = count),
        IdError::SharedPoint { point } => phrase!("backgammon-id-shared", point = point),
        IdError::BothClosedOut => phrase!("backgammon-id-closed-out"),
        IdError::GameOver => phrase!("backgammon-id-game-over"),
        IdError::MatchTooLong(points) => phrase!("backgammon-id-too-long", points = points),
        IdError::MatchOver => phrase!("backgammon-id-match-over"),
        IdError::CubeTooHigh => phrase!("backgammon-id-cube"),
        IdError::Crawford => phrase!("backgammon-id-crawford"),
        IdError::Double => phrase!("backgammon-id-double"),
        _ => phrase!("backgammon-id-damaged"),
    }
}
