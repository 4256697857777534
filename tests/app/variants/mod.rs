//! The other disc games, the picker and the rule pages.

mod pieces;
mod whole_games;
