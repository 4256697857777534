//! Lessons on the real board. They are data in `assets/lessons`; this runs them.

mod class;
mod judging;
mod lesson;
mod marks;
mod menu;
mod panel;
mod teacher;

use bevy::prelude::*;

pub use lesson::{Course, lessons};
#[cfg(test)]
pub use {
    class::{Class, Classroom, Remark, Stage},
    judging::script,
    lesson::{Task, Verdict},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((teacher::plugin, marks::plugin, menu::plugin, panel::plugin));
}
