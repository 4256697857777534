//! Looking in on background work from a system.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use tabuleiro_worker::{JobError, Pending};

use super::{Notice, phrase};

/// How tasks are polled: the function is given one look at a task, which tells whether it has ended.
///
/// Which frame a task ends in is the one thing that differs between two runs on the same input. So
/// all are polled through this resource, and whoever replaces it decides that.
#[derive(Resource)]
pub(crate) struct Tasks(pub fn(&mut dyn FnMut() -> bool));

impl Default for Tasks {
    fn default() -> Tasks {
        Tasks(|look| _ = look())
    }
}

impl Tasks {
    /// The task's result, if it has ended. It must not be polled again after that.
    pub(crate) fn poll<T>(&self, task: &mut Task<T>) -> Option<T> {
        let mut result = None;
        self.0(&mut || {
            result = check_ready(task);
            result.is_some()
        });
        result
    }
}

/// An async task that awaits a worker's answer. Dropping it stops the work.
pub(crate) struct Job<T>(Option<Task<Result<T, JobError>>>);

impl<T: Send + 'static> Job<T> {
    pub(crate) fn new(pending: Pending<T>) -> Job<T> {
        Job(Some(AsyncComputeTaskPool::get().spawn(pending)))
    }

    /// The answer, once: in the first call after it has come.
    pub(crate) fn poll(&mut self, tasks: &Tasks) -> Option<Result<T, JobError>> {
        let answer = tasks.poll(self.0.as_mut()?)?;
        self.0 = None;
        Some(answer)
    }
}

impl From<&JobError> for Notice {
    fn from(error: &JobError) -> Notice {
        Notice::warning(match error {
            JobError::Worker(_) => phrase!("computer-worker-failed"),
            JobError::Weights(_) => phrase!("computer-weights-failed"),
            _ => phrase!("computer-failed", reason = error.to_string()),
        })
    }
}
