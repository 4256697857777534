//! Tells why a move was refused.

use bevy::prelude::*;
use tabuleiro_phrases::broken_rule;
use tabuleiro_rules::{Illegal, backgammon, disc};

use crate::base::{Notice, Phase, Play, Sound};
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
