//! Reading what JavaScript hands over.

use wasm_bindgen::JsValue;

/// The `name` and `message` of a thrown value.
pub(crate) fn describe(error: &JsValue) -> (String, String) {
    let field = |name: &str| {
        js_sys::Reflect::get(error, &name.into())
            .ok()
            .and_then(|value| value.as_string())
            .unwrap_or_default()
    };
    (field("name"), field("message"))
}
