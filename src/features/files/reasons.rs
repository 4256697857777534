//! Why a file holds no game, in the player's language.

use tabuleiro_rules::formats::{Problem, ReadError};

use crate::base::{Phrase, phrase};
use crate::games::why_no_record;

pub(crate) fn why_no_game(error: &ReadError) -> Phrase {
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
