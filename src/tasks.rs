//! Looking in on background work from a system.
//!
//! Which frame a task ends in is the one thing that differs between two runs on the same input, so
//! every task is polled here, where a test can decide it.

use bevy::tasks::Task;

/// The task's result, if it has ended. It must not be polled again after that.
pub fn check_ready<T>(task: &mut Task<T>) -> Option<T> {
    #[cfg(test)]
    match TIMING.get() {
        Timing::Natural => {}
        Timing::Late => return None,
        Timing::Prompt => return Some(bevy::tasks::block_on(task)),
    }
    bevy::tasks::futures::check_ready(task)
}

/// When a task is seen to have ended.
#[cfg(test)]
#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    /// When it has.
    Natural,
    /// Not yet.
    Late,
    /// At once: the frame waits for it.
    Prompt,
}

#[cfg(test)]
thread_local! {
    /// The timing for the app that runs on this thread.
    pub static TIMING: std::cell::Cell<Timing> = const { std::cell::Cell::new(Timing::Natural) };
}
