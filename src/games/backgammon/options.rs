//! How a player likes the case laid out, and what may happen by itself.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_referee::Source;

use crate::base::{AddPreferences, Phase, Stored};
use crate::play::{Change, Orders, Purpose, Session, starts};

pub(super) fn plugin(app: &mut App) {
    app.add_preferences::<Options>("backgammon.json");
    let adopt = adopt_source.run_if(starts).run_if(in_state(Purpose::Play));
    app.add_systems(Update, adopt.in_set(Phase::React));
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    /// Whether the nearer player has the black checkers.
    pub play_black: bool,
    /// Whether the nearer player moves clockwise, and so bears off on the left.
    pub clockwise: bool,
    /// Where the dice of the next new game come from.
    pub dice: Source,
    /// Whether a click picks a checker up, and another puts it down.
    pub two_steps: bool,
    /// Roll without being asked, when there is no double to consider.
    pub automatic_rolls: bool,
    pub quick_dice: bool,
    /// Play a roll that leaves no choice.
    pub forced_moves: bool,
    /// Bear off once no checker can be hit any more.
    pub automatic_bear_off: bool,
}

impl Stored for Options {
    const FORMAT: &'static str = "tabuleiro-backgammon";
    const VERSION: u64 = 2;
}

fn adopt_source((session, options): (Res<Session>, Res<Options>), mut orders: ResMut<Orders>) {
    let is_played = session.people().count() > 0 && !session.is_afar();
    if is_played && session.is_unrolled() && options.dice != session.papers().dice.source {
        orders.change(&session, Change::RollBy(options.dice));
    }
}
