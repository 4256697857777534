//! The dice's physics in a web worker. `web/js/worker.js` calls it.

use tabuleiro_worker::serve;
use wasm_bindgen::prelude::*;

/// Runs a throw, and gives the sealed reply.
#[wasm_bindgen]
pub fn run(job: &str) -> String {
    serve::seal(&serve::dice(job))
}

fn main() {}
