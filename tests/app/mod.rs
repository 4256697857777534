//! The whole game without a window, driven as a player drives it.
//!
//! These are compiled into the game's own test binary, so that nothing has to be public for them.

mod backgammon;
#[cfg(target_os = "linux")]
mod benchmarks;
mod camera;
mod clocks;
mod coach;
mod devices;
mod driver;
mod editor;
mod hands;
mod kills;
mod languages;
mod learn;
mod library;
mod marathon;
mod moments;
mod monkey;
mod online;
mod phones;
mod profiles;
mod reader;
mod released;
mod restarts;
mod reversi;
mod saving;
mod settings;
mod squares;
mod variants;
