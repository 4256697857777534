//! Answers and errors, for people or as JSON lines, and the exit code that follows from them.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::Result;

/// Standard output could not be written.
#[derive(Debug, thiserror::Error)]
#[error("cannot write the output: {0}")]
struct WriteError(io::Error);

/// Where a command's answers go. Each is flushed at once, so a program can converse over a pipe.
pub(crate) struct Output {
    json: bool,
    failed: bool,
}

impl Output {
    pub(crate) fn new(json: bool) -> Output {
        Output {
            json,
            failed: false,
        }
    }

    /// Prints an answer: serialised with `--json`, and displayed without.
    pub(crate) fn answer(&mut self, answer: &(impl Serialize + Display)) -> Result {
        if self.json {
            self.line(serde_json::to_string(answer)?)
        } else {
            self.line(printable(answer))
        }
    }

    /// Prints a line as it is, with or without `--json`.
    pub(crate) fn line(&mut self, text: impl Display) -> Result {
        let mut stdout = io::stdout().lock();
        let written = writeln!(stdout, "{text}").and_then(|()| stdout.flush());
        Ok(written.map_err(WriteError)?)
    }

    /// Reports an error after which the command goes on, and exits 1 at its end.
    pub(crate) fn fault(&mut self, error: impl Display) -> Result {
        self.failed = true;
        if self.json {
            self.line(serde_json::json!({ "error": error.to_string() }))
        } else {
            complain(error);
            Ok(())
        }
    }

    /// Reports the error that ended the command, if one did, and gives the exit code.
    pub(crate) fn finish(mut self, result: Result) -> ExitCode {
        if let Err(error) = result {
            match error.downcast_ref() {
                // The reader has all that it wants, as with `| head`.
                Some(WriteError(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {}
                Some(_) => {
                    self.failed = true;
                    complain(error);
                }
                None => {
                    if self.fault(&error).is_err() {
                        complain(error);
                    }
                }
            }
        }
        ExitCode::from(u8::from(self.failed))
    }
}

/// A file's names and faulty moves are quoted, and must not steer the terminal.
fn printable(text: impl Display) -> String {
    text.to_string()
        .replace(|c: char| c.is_control() && c != '\n', " ")
}

fn complain(error: impl Display) {
    // With standard error gone too there is nobody left to tell, and `eprintln!` would panic.
    let _ = writeln!(io::stderr(), "error: {}", printable(error));
}

/// An estimate to four decimals, without the digits that widening it would make up.
pub(crate) fn rounded(value: impl Into<f64>) -> f64 {
    // Adding zero turns -0 into 0.
    (value.into() * 1e4).round() / 1e4 + 0.0
}

/// A progress bar on standard error, which shows only in a terminal.
pub(crate) fn progress(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left {msg}");
    ProgressBar::new(steps).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
