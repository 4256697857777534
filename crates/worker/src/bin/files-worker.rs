//! The readers of files in a web worker. `web/js/worker.js` calls it.

use std::cell::RefCell;

use tabuleiro_worker::serve::{self, Files};
use wasm_bindgen::prelude::*;

thread_local! {
    static FILES: RefCell<Files> = RefCell::default();
}

/// Runs a job, and gives the sealed reply.
#[wasm_bindgen]
pub fn run(job: &str, bytes: Option<Vec<u8>>) -> String {
    serve::seal(&FILES.with_borrow_mut(|files| files.run(job, bytes.unwrap_or_default())))
}

fn main() {}
