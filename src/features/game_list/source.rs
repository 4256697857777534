//! Items that come in batches, none of which holds up a frame.

use std::pin::Pin;
use std::time::Duration;

use bevy::tasks::futures_lite::{Stream, StreamExt, stream};
use bevy::tasks::{AsyncComputeTaskPool, Task};
use web_time::Instant;

use crate::base::Tasks;

/// How long a batch may take. In a browser, tasks share the thread that draws.
const BATCH: Duration = Duration::from_millis(if cfg!(target_arch = "wasm32") { 8 } else { 60 });
/// The most items in a batch, since the frame that receives them goes through them.
const MOST: usize = 2_000;

type Batches<T> = Pin<Box<dyn Stream<Item = Vec<T>> + Send + Sync>>;

/// Each batch hands on the stream. Work stops when polling does.
pub(crate) struct Source<T>(Option<Task<Option<(Vec<T>, Batches<T>)>>>);

impl<T> Default for Source<T> {
    fn default() -> Self {
        Source(None)
    }
}

/// A slow iterator, in batches.
pub(super) fn batched<T>(mut items: impl Iterator<Item = T>) -> impl Stream<Item = Vec<T>> {
    stream::iter(std::iter::from_fn(move || {
        let (start, mut batch) = (Instant::now(), vec![items.next()?]);
        while batch.len() < MOST
            && start.elapsed() < BATCH
            && let Some(item) = items.next()
        {
            batch.push(item);
        }
        Some(batch)
    }))
}

impl<T: Send + 'static> Source<T> {
    pub(crate) fn new(mut batches: Batches<T>) -> Self {
        let next = async move { Some((batches.next().await?, batches)) };
        Source(Some(AsyncComputeTaskPool::get().spawn(next)))
    }

    /// The items of a slow iterator.
    pub(crate) fn of(items: impl Iterator<Item = T> + Send + Sync + 'static) -> Self {
        Source::new(Box::pin(batched(items)))
    }

    /// The items that have come since the last call.
    pub(crate) fn poll(&mut self, tasks: &Tasks) -> Vec<T> {
        let Some(next) = self.0.as_mut().and_then(|task| tasks.poll(task)) else {
            return Vec::new();
        };
        let (batch, rest) = next.unzip();
        *self = rest.map(Source::new).unwrap_or_default();
        batch.unwrap_or_default()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.0.is_none()
    }
}
