//! The web page around the game. On the desktop there is none, and nothing here has any effect.

#[cfg(target_arch = "wasm32")]
mod host {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./js/page.js")]
    extern "C" {
        #[wasm_bindgen(js_name = takeLink)]
        pub(super) fn take_link() -> Option<String>;
        pub(super) fn address() -> Option<String>;
        pub(super) fn server() -> Option<String>;
        pub(super) fn ready();
        #[wasm_bindgen(js_name = setLanguage)]
        pub(super) fn set_language(code: &str);
        pub(super) fn part(path: &str) -> Option<Vec<u8>>;
        #[wasm_bindgen(js_name = setStatus)]
        pub(super) fn set_status(text: &str);
        #[wasm_bindgen(js_name = failGraphics)]
        pub(super) fn fail_graphics();
        #[wasm_bindgen(js_name = followPages)]
        pub(super) fn follow_pages(open: usize) -> usize;
        #[wasm_bindgen(js_name = prefersReducedMotion)]
        pub(super) fn prefers_reduced_motion() -> bool;
        #[wasm_bindgen(js_name = isHandheld)]
        pub(super) fn is_handheld() -> bool;
        #[wasm_bindgen(js_name = isFullScreen)]
        pub(super) fn is_full_screen() -> Option<bool>;
        #[wasm_bindgen(js_name = setFullScreen)]
        pub(super) fn set_full_screen(on: bool);
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod host {
    pub(super) fn take_link() -> Option<String> {
        None
    }

    pub(super) fn address() -> Option<String> {
        None
    }

    pub(super) fn server() -> Option<String> {
        None
    }
    pub(super) fn ready() {}
    pub(super) fn set_language(_: &str) {}
    pub(super) fn part(_: &str) -> Option<Vec<u8>> {
        None
    }

    pub(super) fn set_status(_: &str) {}

    pub(super) fn fail_graphics() {}

    pub(super) fn follow_pages(open: usize) -> usize {
        open
    }

    pub(super) fn prefers_reduced_motion() -> bool {
        false
    }

    pub(super) fn is_handheld() -> bool {
        false
    }

    pub(super) fn is_full_screen() -> Option<bool> {
        None
    }

    pub(super) fn set_full_screen(_: bool) {}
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

/// The address of the game server that has served the page, if one has.
pub fn server() -> Option<String> {
    host::server()
}

/// Tells the page, and so a screen reader, which language is spoken.
pub fn set_language(code: &str) {
    host::set_language(code);
}

/// A language or a font of the site, once it has come. The first call starts its download.
pub fn part(path: &str) -> Option<Vec<u8>> {
    host::part(path)
}

/// Hides the loading screen.
pub fn ready() {
    host::ready();
}

/// Sets the line that screen readers announce.
pub fn set_status(text: &str) {
    host::set_status(text);
}

/// Covers the canvas with a sentence that says that drawing has failed, and a button to start again.
pub fn fail_graphics() {
    host::fail_graphics();
}

/// Gives the browser's history an entry for each open dialog, and tells how many are left open after
/// its Back button. Call it in every frame.
pub fn follow_pages(open: usize) -> usize {
    host::follow_pages(open)
}

/// Whether the player has asked the browser, or the system under it, for less motion.
pub fn prefers_reduced_motion() -> bool {
    host::prefers_reduced_motion()
}

/// Whether the page is on a phone or a tablet.
pub fn is_handheld() -> bool {
    host::is_handheld()
}

/// Whether the page fills the screen; `None` where it cannot, as on an iPhone.
pub fn is_full_screen() -> Option<bool> {
    host::is_full_screen()
}

/// Asks to fill the screen, or stops. A browser refuses unless the player has just pressed something.
pub fn set_full_screen(on: bool) {
    host::set_full_screen(on);
}
