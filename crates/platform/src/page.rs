//! The web page around the game. On the desktop there is none, and nothing here has any effect.

#[cfg(target_arch = "wasm32")]
mod host {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./js/page.js")]
    extern "C" {
        #[wasm_bindgen(js_name = takeLink)]
        pub fn take_link() -> Option<String>;
        pub fn address() -> Option<String>;
        pub fn ready();
        #[wasm_bindgen(js_name = setStatus)]
        pub fn set_status(text: &str);
        #[wasm_bindgen(js_name = requestPaste)]
        pub fn request_paste();
        #[wasm_bindgen(js_name = takePasted)]
        pub fn take_pasted() -> Option<String>;
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod host {
    pub fn take_link() -> Option<String> {
        None
    }

    pub fn address() -> Option<String> {
        None
    }

    pub fn ready() {}

    pub fn set_status(_: &str) {}

    pub fn request_paste() {}

    pub fn take_pasted() -> Option<String> {
        None
    }
}

/// The URL's fragment without its `#`, once: it is cleared, so that a reload does not open it again.
///
/// It is cheap enough to ask every frame, which also catches a link pasted into the address bar.
pub fn take_link() -> Option<String> {
    host::take_link()
}

/// The page's URL without its fragment.
pub fn address() -> Option<String> {
    host::address()
}

/// Hides the loading screen.
pub fn ready() {
    host::ready();
}

/// Sets the line that screen readers announce.
pub fn set_status(text: &str) {
    host::set_status(text);
}

/// Asks for the clipboard's text, which [`take_pasted`] then gives. Where the browser refuses, the
/// player gets a box to paste into.
pub fn request_paste() {
    host::request_paste();
}

/// The text that [`request_paste`] asked for, once, when it has come.
pub fn take_pasted() -> Option<String> {
    host::take_pasted()
}
