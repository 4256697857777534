//! The engine in a web worker. `web/js/worker.js` calls it.

use std::cell::RefCell;

use tabuleiro_engine::{Engine, EngineError, Stop};
use tabuleiro_worker::{JobError, serve};
use wasm_bindgen::prelude::*;

/// Small enough for a phone that runs an opponent and a coach.
const TABLE_BYTES: usize = 24 << 20;
/// `web/stamp` packs the opening book under this name, beside the weights.
const BOOK: &str = "book.txt.brotli";

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(TABLE_BYTES));
}

/// Runs a job, and gives the sealed reply.
///
/// # Errors
///
/// The name of a file that the job needs. The page fetches it, and sends the job again with its
/// `bytes`; the job may then ask for another.
#[wasm_bindgen]
pub fn run(job: &str, mut bytes: Option<Vec<u8>>) -> Result<String, String> {
    ENGINE.with_borrow_mut(|engine| {
        loop {
            // Nothing can raise the flag here: the page cancels a job by ending the worker.
            let loaded = match serve::engine(engine, job, &Stop::default()) {
                Err(JobError::Engine(EngineError::MissingWeights(weights))) => {
                    engine.load(weights, &bytes.take().ok_or(weights.file_name())?)
                }
                Err(JobError::MissingBook) => engine.load_book(&bytes.take().ok_or(BOOK)?),
                reply => return Ok(serve::seal(&reply)),
            };
            if let Err(error) = loaded {
                return Ok(serve::seal(&Err(JobError::Weights(error.to_string()))));
            }
        }
    })
}

fn main() {}
