//! Files that are dropped on a window under Wayland.

use std::ffi::OsString;
use std::io::Read;
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use wayland_backend::client::Backend;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_data_device::{self, WlDataDevice};
use wayland_client::protocol::wl_data_device_manager::{DndAction, WlDataDeviceManager};
use wayland_client::protocol::wl_data_offer::WlDataOffer;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::WlSeat;
use wayland_client::{
    Connection, Dispatch, EventQueue, QueueHandle, delegate_noop, event_created_child,
};

const FILES: &str = "text/uri-list";
/// Room for thousands of paths.
const MOST_BYTES: u64 = 1 << 20;

/// Takes drops on every window of a display.
pub struct WaylandDrops<D> {
    queue: EventQueue<Drag>,
    drag: Drag,
    dropped: Receiver<Vec<PathBuf>>,
    /// Last, so that the connection outlives the rest.
    _display: D,
}

struct Drag {
    /// What is held over the window.
    offer: Option<WlDataOffer>,
    dropped: Sender<Vec<PathBuf>>,
}

impl<D: HasDisplayHandle> WaylandDrops<D> {
    /// `None` unless the display is Wayland's, with a pointer that can drag.
    pub fn on(display: D) -> Option<Self> {
        let RawDisplayHandle::Wayland(handle) = display.display_handle().ok()?.as_raw() else {
            return None;
        };
        // SAFETY: the pointer is valid while `display` lives, and only `self` uses the backend.
        #[allow(unsafe_code)]
        let backend = unsafe { Backend::from_foreign_display(handle.display.as_ptr().cast()) };
        let (globals, queue) = registry_queue_init(&Connection::from_backend(backend)).ok()?;
        let seat: WlSeat = globals.bind(&queue.handle(), 1..=1, ()).ok()?;
        let manager: WlDataDeviceManager = globals.bind(&queue.handle(), 3..=3, ()).ok()?;
        manager.get_data_device(&seat, &queue.handle(), ());
        let (sender, dropped) = channel();
        let drag = Drag {
            offer: None,
            dropped: sender,
        };
        Some(WaylandDrops {
            queue,
            drag,
            dropped,
            _display: display,
        })
    }

    /// Answers the compositor, and gives the files of the next drop, if there was one.
    pub fn take(&mut self) -> Vec<PathBuf> {
        // A broken connection ends the window's own event loop too.
        let _ = self.queue.dispatch_pending(&mut self.drag);
        let _ = self.queue.flush();
        self.dropped.try_recv().unwrap_or_default()
    }
}

impl Dispatch<WlDataDevice, ()> for Drag {
    fn event(
        drag: &mut Drag,
        _: &WlDataDevice,
        event: wl_data_device::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Drag>,
    ) {
        use wl_data_device::Event;
        let ended = match event {
            Event::Enter {
                serial,
                id: Some(offer),
                ..
            } => {
                offer.accept(serial, Some(FILES.into()));
                offer.set_actions(DndAction::Copy, DndAction::Copy);
                drag.offer.replace(offer)
            }
            Event::Drop => {
                if let Some((offer, (from, to))) = drag.offer.take().zip(std::io::pipe().ok()) {
                    offer.receive(FILES.into(), to.as_fd());
                    let dropped = drag.dropped.clone();
                    // The other program writes when it pleases, and not at all once the offer is finished.
                    std::thread::spawn(move || {
                        let mut list = String::new();
                        let _ = from.take(MOST_BYTES).read_to_string(&mut list);
                        offer.finish();
                        offer.destroy();
                        dropped.send(list.lines().filter_map(path_of).collect())
                    });
                }
                None
            }
            Event::Leave => drag.offer.take(),
            Event::Selection { id } => id,
            _ => None,
        };
        if let Some(offer) = ended {
            offer.destroy();
        }
    }

    event_created_child!(Drag, WlDataDevice, [wl_data_device::EVT_DATA_OFFER_OPCODE => (WlDataOffer, ())]);
}

impl Dispatch<WlRegistry, GlobalListContents> for Drag {
    fn event(
        _: &mut Drag,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Drag>,
    ) {
    }
}

delegate_noop!(Drag: ignore WlSeat);
delegate_noop!(Drag: ignore WlDataOffer);
delegate_noop!(Drag: WlDataDeviceManager);

/// The path in a `file:` URI, whose host is this machine or is left out.
fn path_of(uri: &str) -> Option<PathBuf> {
    let host_and_path = uri.strip_prefix("file://")?;
    let path = &host_and_path[host_and_path.find('/')?..];
    Some(OsString::from_vec(percent_encoding::percent_decode_str(path).collect()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_files_of_a_list_are_taken() {
        let list = "# a comment\r\nfile:///tmp/Jo%C3%A3o%201.pgn\r\nhttps://a.example/b\r\nfile://localhost/c.mat";
        let paths: Vec<_> = list.lines().filter_map(path_of).collect();
        assert_eq!(paths, ["/tmp/João 1.pgn", "/c.mat"].map(PathBuf::from));
    }
}
