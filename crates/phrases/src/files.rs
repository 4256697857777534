//! Why a file holds no game.

use tabuleiro_rules::formats::{Problem, ReadError};

use crate::{Phrase, phrase, why_no_record};

/// Why a file, or one game of it, cannot be read.
pub fn why_no_game(error: &ReadError) -> Phrase {
    let score = |[first, second]: [u32; 2]| format!("{first}–{second}");
    match error.problem {
        Problem::NoGame => phrase!("files-no-game"),
        Problem::UnknownFormat => phrase!("files-unknown-format"),
        Problem::ClosedFormat(program) => phrase!("files-closed-format", program = program),
        Problem::LateSetUp => phrase!("files-late-set-up"),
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
        ref problem => phrase!("verbatim", text = problem.to_string()),
    }
}

/// Serde and the rules explain in English, but quote the field or the value that is at fault.
pub fn why_malformed(explanation: &str) -> Phrase {
    // What follows is a list of what would have been right.
    let fault = explanation.split(", expected").next().unwrap_or_default();
    let quoted = fault.split(['`', '"']).nth(1);
    match quoted.map(|word| word.chars().take(40).collect::<String>()) {
        Some(word) if fault.starts_with("missing field") => phrase!("damage-missing", word = word),
        Some(word) => phrase!("damage-at", word = word),
        None => phrase!("damage-unknown"),
    }
}
