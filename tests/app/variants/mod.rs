//! The other disc games, the picker and the rule pages.

mod picker;
mod pieces;
mod whole_games;

pub(crate) use whole_games::pick;
