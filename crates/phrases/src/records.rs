//! Why a move, a set-up or a record of any game is refused.

use tabuleiro_rules::{Illegal, MoveError, RecordError, SetupError, backgammon, disc};

use crate::{
    Phrase, broken_checker_rule, broken_disc_rule, id_reason, phrase, why_malformed, why_no_map,
};

/// The rule that an action breaks.
pub fn broken_rule(illegal: &Illegal) -> Phrase {
    match illegal {
        Illegal::Disc(illegal) => broken_disc_rule(*illegal),
        Illegal::Backgammon(illegal) => broken_checker_rule(*illegal),
        _ => other(illegal),
    }
}

/// Why a stored game or a link cannot be read.
pub fn why_no_record(error: &RecordError) -> Phrase {
    match error {
        RecordError::Newer(_) => phrase!("files-newer"),
        RecordError::Malformed(detail) => {
            phrase!("files-malformed", reason = why_malformed(detail))
        }
        RecordError::Setup(error) => why_no_setup(error),
        RecordError::Move(MoveError::Unreadable { number, .. }) => {
            phrase!("files-unreadable-move", number = *number)
        }
        RecordError::Move(MoveError::Illegal {
            number,
            token,
            reason,
        }) => {
            phrase!(
                "files-illegal-move",
                number = *number,
                token = token.as_str(),
                reason = broken_rule(reason)
            )
        }
        _ => other(error),
    }
}

fn why_no_setup(error: &SetupError) -> Phrase {
    match error {
        SetupError::Disc(disc::SetupError::UnknownGame(name)) => {
            phrase!("files-other-game", name = name.as_str())
        }
        SetupError::Disc(disc::SetupError::UnknownOption { option, .. })
        | SetupError::Backgammon(backgammon::SetupError::UnknownOption(option)) => {
            phrase!("files-unknown-option", option = option.as_str())
        }
        SetupError::Backgammon(backgammon::SetupError::Start(error)) => id_reason(error),
        SetupError::Backgammon(backgammon::SetupError::MatchLength) => {
            phrase!("files-match-length")
        }
        SetupError::Start(_) => phrase!("files-bad-obf"),
        SetupError::Map(error) => phrase!("files-bad-map", reason = why_no_map(*error)),
        SetupError::Disc(disc::SetupError::Conflict(one, other)) => {
            phrase!(
                "files-rival-options",
                one = one.name(),
                other = other.name()
            )
        }
        SetupError::Disc(disc::SetupError::TakesNoMap(_) | disc::SetupError::TakesNoStart(_))
        | SetupError::NotForBackgammon => phrase!("files-fixed-start"),
        SetupError::Backgammon(backgammon::SetupError::MoneyOption) => {
            phrase!("files-money-options")
        }
        SetupError::Backgammon(backgammon::SetupError::TwoFormats) => phrase!("files-two-lengths"),
        SetupError::Backgammon(backgammon::SetupError::CubeInUse) => phrase!("files-cube-in-use"),
        SetupError::Backgammon(backgammon::SetupError::LargestCube) => phrase!("files-cube-limit"),
        SetupError::Backgammon(backgammon::SetupError::NotBackgammon) => {
            phrase!("damage-at", word = "game")
        }
        _ => other(error),
    }
}

/// For a kind of error that a later version of the rules may add.
fn other(error: impl ToString) -> Phrase {
    phrase!("verbatim", text = error.to_string())
}
