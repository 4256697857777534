//! Sends errors to the browser's console.
//!
//! Bevy's `LogPlugin` would do it too, but its filters and formatting are a large download.

use std::fmt::{self, Write};

use tracing::field::Field;
use tracing::span::{Attributes, Id, Record};
use wasm_bindgen::prelude::wasm_bindgen;

pub(super) fn listen() {
    // Either fails only if somebody is listening already.
    let _ = tracing::subscriber::set_global_default(Console);
    let _ = log::set_logger(&Console);
    log::set_max_level(log::LevelFilter::Error);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn console_error(text: &str);
}

/// Hears both Bevy, which uses `tracing`, and wgpu, which uses `log`.
struct Console;

impl log::Log for Console {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() == log::Level::Error
    }

    fn log(&self, record: &log::Record) {
        console_error(&format!("{}: {}", record.target(), record.args()));
    }

    fn flush(&self) {}
}

impl tracing::Subscriber for Console {
    fn enabled(&self, metadata: &tracing::Metadata) -> bool {
        metadata.is_event() && *metadata.level() == tracing::Level::ERROR
    }

    fn event(&self, event: &tracing::Event) {
        let mut text = format!("{}:", event.metadata().target());
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            let _ = write!(text, " {value:?}");
        });
        console_error(&text);
    }

    fn new_span(&self, _: &Attributes) -> Id {
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record) {}

    fn record_follows_from(&self, _: &Id, _: &Id) {}

    fn enter(&self, _: &Id) {}

    fn exit(&self, _: &Id) {}
}
