//! Starting the game in a window or on a page.

pub(crate) mod app;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod console;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod failure;
#[cfg(not(target_arch = "wasm32"))]
mod icon;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_arch = "wasm32"))]
mod recording;
#[cfg(not(target_arch = "wasm32"))]
mod screenshot;

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::run;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::run;
