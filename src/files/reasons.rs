//! Why a file or a link is refused, in the player's language.

use tabuleiro_platform::files::{Cause, FileError};
use tabuleiro_rules::formats::{Problem, ReadError};
use tabuleiro_rules::{Illegal, MoveError, RecordError, SetupError, backgammon, disc};

use crate::backgammon::id_reason;
use crate::editor::why_no_map;
use crate::storage::why_malformed;
use crate::text::{Phrase, phrase};

pub fn why_not_opened(FileError { name, cause }: &FileError) -> Phrase {
    match cause {
        Cause::NoDialog => why(cause),
        _ if name.is_empty() => phrase!("files-paste-failed", reason = why(cause)),
        _ => phrase!(
            "files-open-failed",
            file = name.as_str(),
            reason = why(cause)
        ),
    }
}

pub fn why_not_saved(FileError { name, cause }: &FileError) -> Phrase {
    phrase!(
        "files-save-failed",
        file = name.as_str(),
        reason = why(cause)
    )
}

fn why(cause: &Cause) -> Phrase {
    match cause {
        Cause::TooLarge if cfg!(target_arch = "wasm32") => phrase!("files-too-large-for-browser"),
        Cause::TooLarge => phrase!("files-too-large"),
        Cause::Missing => phrase!("files-missing"),
        Cause::Folder => phrase!("files-folder"),
        Cause::Forbidden => phrase!("files-forbidden"),
        Cause::Full => phrase!("files-disk-full"),
        Cause::NoDialog => phrase!("files-no-dialog"),
        Cause::Other(reason) => phrase!("files-system-says", reason = reason.as_str()),
    }
}

pub fn why_no_game(error: &ReadError) -> Phrase {
    let score = |[first, second]: [u32; 2]| format!("{first}–{second}");
    match error.problem {
        Problem::NoGame => phrase!("files-no-game"),
        Problem::UnknownFormat => phrase!("files-unknown-format"),
        Problem::TooLarge => phrase!("files-too-large"),
        Problem::GameTooLong => phrase!("files-game-too-long"),
        Problem::TooManyGames(count) => phrase!("files-too-many-games", count = count),
        Problem::CutShort => phrase!("files-cut-short"),
        Problem::BrokenJson(_) => phrase!("damage-on-line", line = error.line.unwrap_or(1)),
        Problem::BoardSize(size) => phrase!("files-board-size", size = size),
        Problem::OtherGame(ref name) => phrase!("files-other-game", name = name.as_str()),
        Problem::OutOfTurn(number) => phrase!("files-out-of-turn", number = number),
        Problem::MarkedIllegal(number) => phrase!("files-marked-illegal", number = number),
        Problem::WrongPoints { stated, played } => {
            phrase!("files-wrong-points", stated = stated, played = played)
        }
        Problem::WrongScore { stated, played } => phrase!(
            "files-wrong-score",
            stated = score(stated),
            played = score(played)
        ),
        Problem::Record(ref error) => why_no_record(error),
        ref problem => other(problem),
    }
}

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

fn broken_rule(illegal: &Illegal) -> Phrase {
    match illegal {
        Illegal::Disc(illegal) => crate::discs::reason(*illegal),
        Illegal::Backgammon(illegal) => crate::backgammon::reason(*illegal),
        _ => other(illegal),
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
