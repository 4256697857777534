//! The engine in a web worker. `web/js/worker.js` calls it.

use std::cell::RefCell;

use tabuleiro_engine::{Engine, EngineError, Stop, Weights};
use tabuleiro_worker::{JobError, serve};
use wasm_bindgen::prelude::*;

/// Small enough for a phone that runs an opponent and a coach.
const TABLE_BYTES: usize = 24 << 20;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(TABLE_BYTES));
}

/// Runs a job, and gives the sealed reply.
///
/// # Errors
///
/// The name of a file of weights. The page fetches it, and sends the job again with its `bytes`.
#[wasm_bindgen]
pub fn run(job: &str, bytes: Option<Vec<u8>>) -> Result<String, String> {
    ENGINE.with_borrow_mut(|engine| {
        // Nothing can raise the flag here: the page cancels a job by ending the worker.
        let stop = Stop::default();
        let mut reply = serve::engine(engine, job, &stop);
        if let Some(weights) = missing(&reply) {
            reply = engine
                .load(weights, &bytes.ok_or(weights.file_name())?)
                .map_err(|error| JobError::Weights(error.to_string()))
                .and_then(|()| serve::engine(engine, job, &stop));
        }
        Ok(serve::seal(&reply))
    })
}

fn missing(reply: &Result<String, JobError>) -> Option<Weights> {
    match reply {
        Err(JobError::Engine(EngineError::MissingWeights(weights))) => Some(*weights),
        _ => None,
    }
}

fn main() {}
