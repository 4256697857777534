//! The browser's storage, through `web/js/store.js`.

use wasm_bindgen::prelude::*;

use super::{Backend, StoreError};
use crate::js;

#[wasm_bindgen(raw_module = "./js/store.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn names(prefix: &str) -> Result<Vec<String>, JsValue>;
}

#[derive(Debug)]
pub(super) struct Browser;

impl Backend for Browser {
    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        read(key).map_err(classify)
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StoreError> {
        write(key, text).map_err(classify)
    }

    fn remove(&self, key: &str) -> Result<(), StoreError> {
        remove(key).map_err(classify)
    }

    fn names(&self, prefix: &str) -> Result<Vec<String>, StoreError> {
        names(prefix).map_err(classify)
    }

    fn location(&self) -> String {
        "localStorage".to_owned()
    }
}

fn classify(error: JsValue) -> StoreError {
    let (name, message) = js::describe(&error);
    match name.as_str() {
        "QuotaExceededError" => StoreError::Full,
        "SecurityError" => StoreError::Blocked,
        _ => StoreError::Other(message),
    }
}
