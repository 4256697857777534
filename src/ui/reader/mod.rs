//! The screen for screen readers: as HTML in a browser, and through AccessKit on the desktop.
//!
//! It is read off the widgets that report themselves and the text that is painted, so a new screen
//! needs no code for it.

#[cfg_attr(target_arch = "wasm32", path = "in_page.rs")]
mod host;
mod outline;
mod reading;

use bevy::prelude::*;

pub(crate) use outline::{Grid, Outline, Place, Typed, is_read};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((outline::plugin, host::plugin));
}
