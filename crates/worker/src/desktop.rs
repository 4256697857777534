//! Jobs on a thread of their own. Bevy's pools are small, and also compile shaders.

use std::any::Any;
use std::num::NonZero;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{OnceLock, mpsc};
use std::thread;

use futures_channel::oneshot;
use tabuleiro_engine::{Engine, Stop};

use crate::pending::Reply;
use crate::wire::Program;
use crate::{JobError, serve};

const TABLE_BYTES: usize = 128 << 20;
const STACK_BYTES: usize = 16 << 20;

type Work = Box<dyn FnOnce(&mut (Engine, serve::Files), &Stop) -> Result<String, JobError> + Send>;

struct Job {
    work: Work,
    stop: Stop,
    reply: oneshot::Sender<Result<String, JobError>>,
}

/// Cancels its job when dropped.
pub(crate) struct Ticket(Stop);

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.stop();
    }
}

#[derive(Debug, Default)]
pub(crate) struct Queue(OnceLock<mpsc::Sender<Job>>);

impl Queue {
    pub(crate) fn push(
        &self,
        program: Program,
        job: String,
        bytes: Vec<u8>,
    ) -> Result<(Ticket, Reply), JobError> {
        self.push_work(Box::new(move |(engine, files), stop| match program {
            Program::Engine => serve::engine(engine, &job, stop),
            Program::Dice => serve::dice(&job),
            Program::Files => files.run(&job, bytes),
        }))
    }

    /// The weights are built in, so there is only the thread to start.
    pub(crate) fn prepare(&self, _job: String) {
        let _ = self.thread();
    }

    fn push_work(&self, work: Work) -> Result<(Ticket, Reply), JobError> {
        let (reply, receiver) = oneshot::channel();
        let stop = Stop::default();
        let ticket = Ticket(stop.clone());
        // If the thread is gone, the job is dropped, and the receiver learns of that.
        let _ = self.thread()?.send(Job { work, stop, reply });
        Ok((ticket, receiver))
    }

    fn thread(&self) -> Result<&mpsc::Sender<Job>, JobError> {
        if let Some(sender) = self.0.get() {
            return Ok(sender);
        }
        let (sender, jobs) = mpsc::channel();
        thread::Builder::new()
            .name("worker".to_owned())
            .stack_size(STACK_BYTES)
            .spawn(move || run(jobs))
            .map_err(|error| JobError::Worker(error.to_string()))?;
        Ok(self.0.get_or_init(|| sender))
    }
}

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

fn run(jobs: mpsc::Receiver<Job>) {
    let mut tools = (Engine::new(TABLE_BYTES), serve::Files::default());
    for Job { work, stop, reply } in jobs.iter().filter(|job| !job.stop.is_stopped()) {
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(&mut tools, &stop)));
        let _ = reply.send(outcome.unwrap_or_else(|panic| {
            tools.0 = Engine::new(TABLE_BYTES);
            Err(JobError::Worker(message_of(&*panic).to_owned()))
        }));
    }
}

fn message_of(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted
        .or_else(|| panic.downcast_ref::<&str>().copied())
        .unwrap_or("it panicked")
}

#[cfg(test)]
mod tests {
    use pollster::block_on;

    use super::*;
    use crate::Pending;

    fn ask(queue: &Queue, work: Work) -> Pending<String> {
        Pending::new(queue.push_work(work), |answer| Ok(answer.to_owned()))
    }

    #[test]
    fn a_panic_is_an_error_and_the_next_job_runs() {
        let queue = Queue::default();
        let first = ask(&queue, Box::new(|_, _| panic!("out of discs")));
        let second = ask(&queue, Box::new(|_, _| Ok("fine".into())));
        assert_eq!(
            block_on(first),
            Err(JobError::Worker("out of discs".into()))
        );
        assert_eq!(block_on(second).unwrap(), "fine");
    }

    #[test]
    fn dropping_stops_a_running_job_and_skips_a_queued_one() {
        let queue = Queue::default();
        let (report, reports) = mpsc::channel();
        let endless = |name: &'static str| -> Work {
            let report = report.clone();
            Box::new(move |_, stop| {
                report.send(name).unwrap();
                while !stop.is_stopped() {
                    thread::yield_now();
                }
                Ok(String::new())
            })
        };
        let running = ask(&queue, endless("running"));
        drop(ask(&queue, endless("queued")));
        let last = ask(&queue, Box::new(|_, _| Ok("last".into())));
        assert_eq!(reports.recv(), Ok("running"));
        drop(running);
        assert_eq!(block_on(last).unwrap(), "last");
        assert!(reports.try_recv().is_err());
    }
}
