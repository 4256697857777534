//! The browser's file picker, drops and downloads, through `web/js/files.js`.

use futures_channel::oneshot;
use wasm_bindgen::prelude::*;

use super::{Cause, FileError, Opened};

#[wasm_bindgen(raw_module = "./js/files.js")]
extern "C" {
    /// A file that was read, or that has a `failure`, or else was too large.
    type PageFile;
    #[wasm_bindgen(method, getter)]
    fn name(this: &PageFile) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &PageFile) -> Option<js_sys::Uint8Array>;
    #[wasm_bindgen(method, getter)]
    fn failure(this: &PageFile) -> Option<String>;

    #[wasm_bindgen(js_name = pick)]
    async fn show_picker() -> JsValue;
    #[wasm_bindgen(js_name = takeDropped)]
    fn next_drop() -> Vec<PageFile>;
    fn download(name: &str, bytes: &[u8]);
}

/// Asks for files, and reads them: none if the player cancels.
pub async fn pick() -> Vec<Opened> {
    // A promise is not `Send`, so a task of its own waits for it.
    let (sender, receiver) = oneshot::channel();
    wasm_bindgen_futures::spawn_local(async move {
        let files: js_sys::Array = show_picker().await.unchecked_into();
        let _ = sender.send(files.iter().map(JsCast::unchecked_into).map(take).collect());
    });
    receiver.await.unwrap_or_default()
}

pub(super) async fn save(name: String, bytes: Vec<u8>) -> Result<bool, FileError> {
    download(&name, &bytes);
    Ok(true)
}

/// The files of the next drop on the page, if there was one.
pub fn take_dropped() -> Vec<Opened> {
    next_drop().into_iter().map(take).collect()
}

fn take(file: PageFile) -> Opened {
    let name = file.name();
    let bytes = file.bytes();
    let cause = match (bytes, file.failure()) {
        (Some(bytes), _) => return Ok((name, bytes.to_vec())),
        (None, None) => Cause::TooLarge,
        (None, Some(_)) if name.is_empty() => Cause::NoDialog,
        (None, Some(failure)) => match failure.split(':').next() {
            Some("NotFoundError") => Cause::Missing,
            Some("NotReadableError" | "SecurityError") => Cause::Forbidden,
            _ => Cause::Other(failure),
        },
    };
    Err(FileError { name, cause })
}
