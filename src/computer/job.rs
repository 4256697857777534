//! A worker's job, seen from a system.

use bevy::tasks::{AsyncComputeTaskPool, Task};
use tabuleiro_worker::{JobError, Pending};

use crate::tasks::check_ready;
use crate::text::phrase;
use crate::ui::Notice;

/// An async task that awaits a worker's answer. Dropping it stops the work.
pub struct Job<T> {
    task: Option<Task<Result<T, JobError>>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn new(pending: Pending<T>) -> Job<T> {
        Job {
            task: Some(AsyncComputeTaskPool::get().spawn(pending)),
        }
    }

    /// The answer, once: in the first call after it has come.
    pub fn poll(&mut self) -> Option<Result<T, JobError>> {
        let answer = check_ready(self.task.as_mut()?)?;
        self.task = None;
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
