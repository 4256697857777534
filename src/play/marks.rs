//! What a lesson, the coach or an editor shows on the board. The boards draw it, each in its own
//! way, without knowing who wrote it.

use std::sync::Arc;

use bevy::prelude::*;
use tabuleiro_rules::backgammon::{Board, Cube};
use tabuleiro_rules::disc::{MapDraft, Square};
use tabuleiro_rules::{Action, Side};

use super::starts;
use crate::base::Phase;
use crate::ui::egui::Color32;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>();
    let clear = (|mut marks: ResMut<Marks>| *marks = default()).run_if(starts);
    app.add_systems(Update, clear.after(Phase::Apply).before(Phase::Follow));
}

/// It is cleared whenever another game comes on the table. Write it in [`Phase::Follow`].
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    /// A move to make in the position on the table.
    pub good: Option<Action>,
    /// An error. In a disc game it may be the move that has just been played.
    pub bad: Option<Action>,
    pub spots: Vec<(Spot, Highlight)>,
    /// What each legal move is worth, best first.
    pub values: Arc<[Worth]>,
    /// Whether to leave the legal squares unmarked, since to find one may be the question.
    pub hides_legal: bool,
    /// What to show instead of the position.
    pub sketch: Option<Sketch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spot {
    Square(Square),
    /// A place of backgammon's, in a side's own numbering.
    Point(Side, u8),
}

/// Why a spot is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Highlight {
    Look,
    Good,
    /// Also crossed out, so that it differs by more than its colour.
    Bad,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Worth {
    pub action: Action,
    pub text: String,
    pub colour: Color32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sketch {
    Map(MapDraft),
    Checkers(Board, Cube),
}
