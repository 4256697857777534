//! Lines of standard input, whichever system or editor they come from.

use std::fmt::Display;
use std::io::{self, Read};

use serde::Serialize;

use crate::{Output, Result};

/// The longest line. No game comes near it, and it keeps a stray binary file out of memory.
const MAX_LINE_BYTES: usize = 1 << 20;

/// Why a line could not be read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LineError {
    #[error("the line is not UTF-8 text")]
    NotUtf8,
    #[error("the line is longer than 1 MB")]
    TooLong,
    /// No more lines follow this one.
    #[error("cannot read standard input: {0}")]
    Io(#[from] io::Error),
}

/// The lines of standard input as they arrive, without byte-order marks, line ends or outer spaces.
pub(crate) fn lines() -> impl Iterator<Item = std::result::Result<String, LineError>> {
    let (mut broken, mut after_return) = (false, false);
    std::iter::from_fn(move || {
        if broken {
            return None;
        }
        let line = read_line(&mut after_return).transpose()?;
        broken = matches!(line, Err(LineError::Io(_)));
        Some(line)
    })
}

/// A line ends in LF, CR LF or CR. It is given at its CR, since waiting for an LF could block.
fn read_line(after_return: &mut bool) -> std::result::Result<Option<String>, LineError> {
    let (mut bytes, mut ended) = (Vec::new(), false);
    for byte in io::stdin().lock().bytes() {
        let byte = byte?;
        match (std::mem::replace(after_return, byte == b'\r'), byte) {
            (true, b'\n') => {}
            (_, b'\n' | b'\r') => {
                ended = true;
                break;
            }
            _ if bytes.len() <= MAX_LINE_BYTES => bytes.push(byte),
            _ => {}
        }
    }
    if bytes.len() > MAX_LINE_BYTES {
        return Err(LineError::TooLong);
    }
    // UTF-16 passes for UTF-8, but for its zeros.
    let text = str::from_utf8(&bytes)
        .ok()
        .filter(|text| !text.contains('\0'));
    let text = text
        .ok_or(LineError::NotUtf8)?
        .trim_start_matches('\u{feff}');
    Ok((ended || !bytes.is_empty()).then(|| text.trim().to_owned()))
}

/// Answers each line of standard input that is not blank. A bad line is reported, and the next is read.
pub(crate) fn answer_lines<A: Serialize + Display>(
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

/// A line's first word, and the rest.
pub(crate) fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}
