//! Without a compositor, X11 forgets the part of a window that another one covers.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask};
use x11rb::rust_connection::RustConnection;

/// Hears when a part of a window must be painted again. winit reports that just as it does each redraw
/// that the program has asked for, so this listens on a connection of its own.
pub struct Exposures(RustConnection);

impl Exposures {
    /// For the window with this X11 id.
    pub fn of(window: u32) -> Option<Exposures> {
        let (server, _) = x11rb::connect(None).ok()?;
        let listen = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
        server
            .change_window_attributes(window, &listen)
            .ok()?
            .check()
            .ok()?;
        Some(Exposures(server))
    }

    /// Whether anything was uncovered since the last call.
    pub fn take(&self) -> bool {
        std::iter::from_fn(|| self.0.poll_for_event().ok()?).count() > 0
    }
}
