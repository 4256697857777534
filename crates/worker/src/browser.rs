//! Jobs in web workers, through `web/js/jobs.js`. Numbers stand for its queues and jobs, because
//! JavaScript's objects are not `Send`.

use futures_channel::oneshot;
use wasm_bindgen::prelude::*;

use crate::JobError;
use crate::pending::Reply;
use crate::wire::{Program, decode};

#[wasm_bindgen(raw_module = "./js/jobs.js")]
extern "C" {
    #[wasm_bindgen(js_name = openQueue)]
    fn open_queue() -> u32;
    #[wasm_bindgen(js_name = closeQueue)]
    fn close_queue(queue: u32);
    fn push(queue: u32, program: &str, job: &str, bytes: &[u8]) -> u32;
    fn prepare(queue: u32, program: &str, job: &str);
    fn cancel(ticket: u32);
    async fn outcome(ticket: u32) -> JsValue;

    type Outcome;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &Outcome) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Outcome) -> String;
}

/// Cancels its job when dropped.
pub(crate) struct Ticket(u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        cancel(self.0);
    }
}

#[derive(Debug)]
pub(crate) struct Queue(u32);

impl Default for Queue {
    fn default() -> Self {
        Queue(open_queue())
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        close_queue(self.0);
    }
}

impl Queue {
    pub(crate) fn push(
        &self,
        program: Program,
        job: String,
        bytes: Vec<u8>,
    ) -> Result<(Ticket, Reply), JobError> {
        let ticket = push(self.0, binary(program), &job, &bytes);
        let (sender, receiver) = oneshot::channel();
        wasm_bindgen_futures::spawn_local(async move {
            let _ = sender.send(unseal(&outcome(ticket).await.unchecked_into()));
        });
        Ok((Ticket(ticket), receiver))
    }

    pub(crate) fn prepare(&self, job: String) {
        prepare(self.0, binary(Program::Engine), &job);
    }
}

/// Threads need headers that a plain file host does not send.
pub(crate) fn cores() -> usize {
    1
}

fn binary(program: Program) -> &'static str {
    match program {
        Program::Engine => "engine-worker",
        Program::Dice => "dice-worker",
        Program::Files => "files-worker",
    }
}

fn unseal(outcome: &Outcome) -> Result<String, JobError> {
    match outcome.kind().as_str() {
        "reply" => decode(&outcome.text())?,
        "no-weights" => Err(JobError::Weights(outcome.text())),
        _ => Err(JobError::Worker(outcome.text())),
    }
}
