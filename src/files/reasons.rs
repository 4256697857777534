//! Why a file or a link is refused, in the player's language.
//!
//! What has no message of its own is passed on in English, inside a sentence that has one.

use tabuleiro_platform::FileError;
use tabuleiro_rules::formats::{Problem, ReadError};
use tabuleiro_rules::{Illegal, MoveError, RecordError, SetupError, backgammon, disc};

use crate::backgammon::id_reason;
use crate::text::{Phrase, phrase};

pub fn why_no_file(error: &FileError) -> Phrase {
    let (file, reason) = match error {
        FileError::TooLarge { name } => (name.as_str(), phrase!("files-too-large")),
        FileError::Io { name, reason } => {
            (name.as_str(), phrase!("verbatim", text = reason.as_str()))
        }
        _ => return other(error),
    };
    phrase!("files-open-failed", file = file, reason = reason)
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
        RecordError::Malformed(detail) => phrase!("files-malformed", detail = detail.as_str()),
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
        SetupError::Map(error) => phrase!("files-bad-map", detail = error.to_string()),
        _ => phrase!("files-bad-options", detail = error.to_string()),
    }
}

fn other(error: impl ToString) -> Phrase {
    phrase!("verbatim", text = error.to_string())
}
