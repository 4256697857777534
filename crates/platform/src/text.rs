//! Text in a browser: the clipboard, the share sheet, and fields that are the page's own.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/clipboard.js")]
extern "C" {
    /// Asks for the clipboard's text, which [`take_pasted`] then gives. Where the browser refuses,
    /// the player gets a box to paste into.
    #[wasm_bindgen(js_name = requestPaste)]
    pub fn request_paste();

    /// The text that [`request_paste`] asked for, once, when it has come. It may be empty.
    #[wasm_bindgen(js_name = takePasted)]
    pub fn take_pasted() -> Option<String>;

    /// Puts a text on the clipboard. [`take_sent`] tells how that went.
    pub fn copy(text: &str);

    /// Whether the system has a share sheet.
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;

    /// Opens the system's share sheet. [`take_sent`] tells whether it came up.
    pub fn share(text: &str);

    /// Whether the last [`copy`] or [`share`] worked, once, when that is known.
    #[wasm_bindgen(js_name = takeSent)]
    pub fn take_sent() -> Option<bool>;
}

#[wasm_bindgen(raw_module = "./js/fields.js")]
extern "C" {
    /// Lays a real field over the canvas, and gives what it holds. With a `limit` of 0 it is a box of
    /// text that can only be selected.
    ///
    /// `area` and `clip` are left, top, right and bottom, in CSS pixels.
    #[wasm_bindgen(js_name = showField)]
    pub fn show_field(
        label: &str,
        text: &str,
        limit: usize,
        area: &[f32],
        clip: &[f32],
        zoom: f32,
    ) -> String;

    /// Gives a field that is shown the keyboard.
    #[wasm_bindgen(js_name = focusField)]
    pub fn focus_field(label: &str);

    /// Whether Enter has been pressed in a field, once.
    #[wasm_bindgen(js_name = takeEntered)]
    pub fn take_entered(label: &str) -> bool;

    /// Removes the fields that have not been shown since the last call.
    #[wasm_bindgen(js_name = sweepFields)]
    pub fn sweep_fields();
}

#[wasm_bindgen(raw_module = "./js/mirror.js")]
extern "C" {
    /// Shows screen readers a tree of nodes, given as JSON, under a name.
    pub fn mirror(nodes: &str, name: &str);

    /// The next thing that one has done, as JSON.
    #[wasm_bindgen(js_name = takeDeed)]
    pub fn take_deed() -> Option<String>;
}
