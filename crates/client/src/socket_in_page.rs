//! The browser's own WebSocket, which `web/js/socket.js` keeps.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/socket.js")]
extern "C" {
    fn open(url: &str) -> u32;
    fn send(socket: u32, text: &str);
    #[wasm_bindgen(catch)]
    fn receive(socket: u32) -> Result<Option<String>, JsValue>;
    fn close(socket: u32);
}

pub(crate) struct Socket(u32);

impl Socket {
    pub(crate) fn open(url: String) -> Socket {
        Socket(open(&url))
    }

    pub(crate) fn send(&mut self, text: String) {
        send(self.0, &text);
    }

    /// A page is not told why a socket has closed.
    pub(crate) fn receive(&mut self) -> Result<Option<String>, String> {
        receive(self.0).map_err(|_| String::new())
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        close(self.0);
    }
}
