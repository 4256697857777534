//! Why a move, a set-up or a record of any game is refused, in the player's language.

use bevy::prelude::*;
use tabuleiro_rules::{Illegal, MoveError, RecordError, SetupError, backgammon, disc};

use super::backgammon::{broken_checker_rule, id_reason};
use super::discs::{broken_disc_rule, why_no_map};
use crate::base::{Notice, Phase, Phrase, Play, Sound, phrase, why_malformed};
use crate::play::{Purpose, Refused};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, explain.in_set(Phase::React));
}

fn explain(
    (mut refusals, purpose): (MessageReader<Refused>, Res<State<Purpose>>),
    (mut notices, mut sounds): (MessageWriter<Notice>, MessageWriter<Play>),
) {
    for refused in refusals.read() {
        // Whoever teaches gives the reason in their own way.
        if *purpose != Purpose::Lesson {
            notices.write(Notice::info(broken_rule(&refused.illegal)));
        }
        sounds.write(Sound::Refuse.into());
    }
}

pub(crate) fn broken_rule(illegal: &Illegal) -> Phrase {
    match illegal {
        Illegal::Disc(illegal) => broken_disc_rule(*illegal),
        Illegal::Backgammon(illegal) => broken_checker_rule(*illegal),
        _ => other(illegal),
    }
}

/// What lessons call a rule.
pub(crate) fn rule_name(illegal: &Illegal) -> &'static str {
    use backgammon::Illegal::*;
    use disc::Illegal::{LineNotClosed, TouchesNoEnemy};
    match illegal {
        Illegal::Disc(TouchesNoEnemy | LineNotClosed) => "no-flank",
        Illegal::Backgammon(Blocked { .. }) => "blocked",
        Illegal::Backgammon(BarFirst) => "bar-first",
        Illegal::Backgammon(MustPlayHigherDie) => "higher-die",
        Illegal::Backgammon(NotAllHome) => "not-all-home",
        Illegal::Backgammon(HigherPointFirst) => "higher-point",
        _ => "other",
    }
}

pub(crate) fn why_no_record(error: &RecordError) -> Phrase {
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
