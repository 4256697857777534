//! An answer that has yet to come.

use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll};

use futures_channel::oneshot;

use crate::JobError;
use crate::host::Ticket;

/// A job's answer in JSON, on its way.
pub(crate) type Reply = oneshot::Receiver<Result<String, JobError>>;

/// The answer to a job. The job runs whether or not this is polled; dropping this cancels it.
#[must_use = "dropping a pending answer cancels its job"]
pub struct Pending<T>(Pin<Box<dyn Future<Output = Result<T, JobError>> + Send + Sync>>);

impl<T> Pending<T> {
    pub(crate) fn new(
        started: Result<(Ticket, Reply), JobError>,
        read: impl FnOnce(&str) -> Result<T, JobError> + Send + Sync + 'static,
    ) -> Self {
        Pending(Box::pin(async move {
            let (_cancels_when_dropped, reply) = started?;
            let ended = |_| JobError::Worker("it ended without an answer".to_owned());
            read(&reply.await.map_err(ended)??)
        }))
    }
}

impl<T> Future for Pending<T> {
    type Output = Result<T, JobError>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Self::Output> {
        self.0.as_mut().poll(context)
    }
}

impl<T> fmt::Debug for Pending<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pending").finish_non_exhaustive()
    }
}
