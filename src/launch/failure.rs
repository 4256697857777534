//! What happens on the desktop when the graphics cannot start, or stop working.
//!
//! Bevy can make a new device, but bevy_egui keeps the old one's textures. So the program starts again.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};

use crate::base::{NAME, Notice, Quality, Settings, Words, phrase, t};

/// The exit code of a run whose graphics have failed.
pub(super) const GRAPHICS_FAILED: AppExit = AppExit::from_code(CODE);
const CODE: u8 = 3;
/// A run that lasts longer than this has shown that the graphics can work.
const TRIAL: Duration = Duration::from_secs(120);

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Says why the program ends. Started with no arguments, it may have no terminal.
pub(super) fn tell(sentence: &str) {
    eprintln!("tabuleiro: {sentence}");
    if std::env::args_os().len() == 1 {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(NAME).set_description(sentence).show();
    }
}

/// Bevy panics when it finds no display or no graphics driver, and offers no way to ask first. wgpu
/// panics at some uses of a device that is lost.
pub(super) fn watch_panics() {
    const CAUSES: [(&str, &str); 3] = [
        (
            "Failed to build event loop",
            "there is no display to open a window on; run it from a desktop, or use tabuleiro-cli.",
        ),
        (
            "Unable to find a GPU",
            "no graphics driver was found; install one for Vulkan, Metal or DirectX 12.",
        ),
        (
            "libxkbcommon-x11",
            "the system library libxkbcommon-x11 is missing; install it with your package manager.",
        ),
    ];
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        if let Some((_, sentence)) = CAUSES.iter().find(|(sign, _)| message.contains(sign)) {
            tell(sentence);
            std::process::exit(1);
        }
        let file = panic.location().map_or("", |place| place.file());
        HAS_FAILED.fetch_or(
            file.contains("wgpu") || file.contains("bevy_render"),
            Relaxed,
        );
        usual(panic);
    }));
}

/// Runs the app. If so many runs in a row have just failed, the player is told.
pub(super) fn run(mut app: App, failures: u8) -> AppExit {
    app.insert_resource(RenderErrorHandler(|_, world, _| {
        HAS_FAILED.store(true, Relaxed);
        world.write_message(GRAPHICS_FAILED);
        RenderErrorPolicy::StopRendering
    }));
    let world = app.world_mut();
    if failures == 1 {
        world.write_message(Notice::warning(phrase!("graphics-restarted")));
    } else if failures > 1 {
        world.resource_mut::<Settings>().quality = Some(Quality::Low);
        world.write_message(Notice::warning(phrase!("graphics-lowered")));
    }
    let exit = catch_unwind(AssertUnwindSafe(|| app.run()));
    match HAS_FAILED.load(Relaxed) {
        true => GRAPHICS_FAILED,
        false => exit.unwrap_or(AppExit::from_code(101)),
    }
}

/// Runs the program again, which `again` makes for a count of failures, until that is no use.
pub(super) fn start_again(again: impl Fn(u8) -> std::io::Result<Command>) -> AppExit {
    let mut failures = 1;
    while failures <= 2 {
        let start = Instant::now();
        match again(failures)
            .and_then(|mut it| it.status())
            .map(|it| it.code())
        {
            Ok(Some(code)) if code != i32::from(CODE) => return AppExit::from_code(code as u8),
            Ok(None) => return AppExit::error(),
            _ => {
                failures = if start.elapsed() < TRIAL {
                    failures + 1
                } else {
                    1
                }
            }
        }
    }
    tell(&t!(Words::default(), "graphics-failed"));
    GRAPHICS_FAILED
}
