//! Lines of standard input, whichever system or editor they come from.

use std::fmt::Display;
use std::io::{self, BufRead, Read};

use serde::Serialize;

use crate::{Output, Result};

/// The longest line. No game comes near it, and it keeps a stray binary file out of memory.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// Why a line could not be read.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("the line is not UTF-8 text")]
    NotUtf8,
    #[error("the line is longer than 1 MB")]
    TooLong,
    /// No more lines follow this one.
    #[error("cannot read standard input: {0}")]
    Io(#[from] io::Error),
}

/// The lines of standard input as they arrive, without byte-order marks, line ends or outer spaces.
pub fn lines() -> impl Iterator<Item = std::result::Result<String, LineError>> {
    let mut broken = false;
    std::iter::from_fn(move || {
        if broken {
            return None;
        }
        let line = read_line(&mut io::stdin().lock()).transpose()?;
        broken = matches!(line, Err(LineError::Io(_)));
        Some(line)
    })
}

fn read_line(input: &mut impl BufRead) -> std::result::Result<Option<String>, LineError> {
    let mut bytes = Vec::new();
    let length = input
        .take(MAX_LINE_BYTES + 1)
        .read_until(b'\n', &mut bytes)?;
    if length == 0 {
        return Ok(None);
    }
    if length as u64 > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Err(LineError::TooLong);
    }
    let text = str::from_utf8(&bytes).map_err(|_| LineError::NotUtf8)?;
    Ok(Some(text.trim_start_matches('\u{feff}').trim().to_owned()))
}

/// Answers each line of standard input that is not blank. A bad line is reported, and the next is read.
pub fn answer_lines<A: Serialize + Display>(
    out: &mut Output,
    mut answer: impl FnMut(&str) -> Result<A>,
) -> Result {
    for (line, number) in lines().zip(1_u64..) {
        let answered = match line {
            Ok(line) if line.is_empty() => continue,
            Ok(line) => answer(&line),
            Err(error) => Err(error.into()),
        };
        match answered {
            Ok(answer) => out.answer(&answer)?,
            Err(error) => out.fault(format_args!("line {number}: {error}"))?,
        }
    }
    Ok(())
}
