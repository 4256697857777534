//! Runs the real program, as a script would.

mod backgammon;
mod reversi;
mod run;
