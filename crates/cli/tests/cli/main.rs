//! Runs the real program, as a script would.

mod backgammon;
mod files;
mod matches;
mod positions;
mod protocols;
mod reversi;
mod review;
mod run;
mod streams;
