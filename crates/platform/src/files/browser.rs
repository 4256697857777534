//! The browser's file picker, drops and downloads, through `web/js/files.js`.

use futures_channel::oneshot;
use wasm_bindgen::prelude::*;

use super::FileError;

#[wasm_bindgen(raw_module = "./js/files.js")]
extern "C" {
    /// A file that was read, or that has a `failure`, or else was too large.
    type Opened;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Opened) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Opened) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn failure(this: &Opened) -> Option<String>;

    #[wasm_bindgen(js_name = pick)]
    async fn show_picker() -> JsValue;
    #[wasm_bindgen(js_name = takeDropped)]
    fn next_drop() -> Vec<Opened>;
    fn download(name: &str, bytes: &[u8]);
}

pub(super) async fn pick() -> Result<Vec<(String, Vec<u8>)>, FileError> {
    // A promise is not `Send`, so a task of its own waits for it.
    let (sender, receiver) = oneshot::channel();
    wasm_bindgen_futures::spawn_local(async move {
        let files: js_sys::Array = show_picker().await.unchecked_into();
        let _ = sender.send(files.iter().map(JsCast::unchecked_into).map(take).collect());
    });
    receiver.await.unwrap_or(Ok(Vec::new()))
}

pub(super) async fn save(name: String, bytes: Vec<u8>) -> Result<bool, FileError> {
    download(&name, &bytes);
    Ok(true)
}

pub(super) fn take_dropped() -> Result<Vec<(String, Vec<u8>)>, FileError> {
    next_drop().into_iter().map(take).collect()
}

fn take(file: Opened) -> Result<(String, Vec<u8>), FileError> {
    let name = file.name();
    match (file.bytes(), file.failure()) {
        (Some(bytes), _) => Ok((name, bytes)),
        (None, Some(reason)) => Err(FileError::Io { name, reason }),
        (None, None) => Err(FileError::TooLarge { name }),
    }
}
