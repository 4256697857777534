//! A slow iterator, run in batches that never hold up a frame.

use std::time::Duration;

use bevy::tasks::{AsyncComputeTaskPool, Task};
use web_time::Instant;

use crate::base::Tasks;

/// How long a batch may take. In a browser, tasks share the thread that draws.
const BATCH: Duration = Duration::from_millis(if cfg!(target_arch = "wasm32") { 8 } else { 60 });
/// The most items in a batch, since the frame that receives them goes through them.
const MOST: usize = 2_000;

type Items<T> = Box<dyn Iterator<Item = T> + Send + Sync>;

/// Each batch hands on the iterator, unless that has ended. Work stops when polling does.
pub(crate) struct Source<T>(Option<Task<(Vec<T>, Option<Items<T>>)>>);

impl<T> Default for Source<T> {
    fn default() -> Self {
        Source(None)
    }
}

impl<T: Send + 'static> Source<T> {
    pub(crate) fn new(items: impl Iterator<Item = T> + Send + Sync + 'static) -> Self {
        Source::resume(Box::new(items))
    }

    fn resume(mut items: Items<T>) -> Self {
        Source(Some(AsyncComputeTaskPool::get().spawn(async move {
            let (start, mut batch) = (Instant::now(), Vec::new());
            for item in items.by_ref() {
                batch.push(item);
                if batch.len() == MOST || start.elapsed() > BATCH {
                    return (batch, Some(items));
                }
            }
            (batch, None)
        })))
    }

    /// The items that have come since the last call.
    pub(crate) fn poll(&mut self, tasks: &Tasks) -> Vec<T> {
        let Some((batch, rest)) = self.0.as_mut().and_then(|task| tasks.poll(task)) else {
            return Vec::new();
        };
        *self = rest.map(Source::resume).unwrap_or_default();
        batch
    }

    pub(crate) fn is_done(&self) -> bool {
        self.0.is_none()
    }
}
