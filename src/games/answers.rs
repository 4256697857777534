//! What each family of games tells the features, which then need not know which is on the table.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::Illegal;
use tabuleiro_rules::{Action, Side};

use crate::base::{Phrase, Words};
use crate::play::{Session, Spot};
use crate::ui::egui::Color32;

/// What marks the pieces that a move concerns, in a diagram.
pub(crate) const NOTE: Color32 = Color32::from_rgb(255, 200, 90);

/// A position's answers. An action of another family gets none.
pub(crate) trait Family {
    /// What an action is called where it is legal.
    fn action_name(&self, action: Action) -> Option<Phrase>;

    /// Tells a learner to play an action.
    fn instruction(&self, action: Action, words: &Words) -> Option<String>;

    /// The places that an action concerns.
    fn spots(&self, action: Action) -> Vec<Spot>;

    /// The game that has just ended, as a side saw it. In a match it may not be the last.
    fn ended(&self, own: Side) -> Option<Ended>;

    /// Whether a game that is played so is a fair test of its player.
    fn has_usual_terms(&self, session: &Session) -> bool;

    /// A move as a player types it, legal or not.
    fn read_move(&self, text: &str) -> Option<Result<Action, Illegal>>;

    /// The position's ID, in a family whose positions have no file format of their own.
    fn id(&self) -> Option<String> {
        None
    }

    /// The roll that is to be played, as it is written.
    fn roll(&self) -> Option<String> {
        None
    }

    /// What a puzzle here asks, if not just for the best move.
    fn question(&self, _words: &Words) -> Option<Vec<String>> {
        None
    }

    /// Whether the stake can be doubled, in a family that has a cube and rates its players.
    fn has_cube(&self) -> Option<bool> {
        None
    }
}

/// How a game ended.
pub(crate) struct Ended {
    /// Its number in a match, from 1.
    pub number: u32,
    pub winner: Option<Side>,
    /// Whether the loser stopped before the end.
    pub given_up: bool,
    pub feats: Vec<(Feat, u32)>,
}

/// Something about a win that a medal asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Feat {
    /// The discs held at the end.
    Discs,
    /// The corners held at the end.
    Corners,
    /// 1 for a gammon or a backgammon.
    Gammon,
    /// 1 if the cube had been turned.
    Cube,
    /// The length of the match that this game won.
    Match,
}
