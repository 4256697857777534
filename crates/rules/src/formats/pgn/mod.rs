//! Othello PGN: tags, then numbered moves with comments and side lines.

mod read;
mod write;

pub(super) use write::write;

use super::file::{Reader, between, single, spanned_lines};
use super::tags;

pub(super) static READER: Reader = Reader {
    claims: |line, _| tags::split(line).is_some(),
    split: |text, _| between(starts(text), text.len()),
    read: |text, _| single(read::read(text)),
};

/// A game starts at a tag that follows moves, or that repeats the first tag of the game above.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    let mut first_tag = None;
    spanned_lines(text).filter_map(move |(span, line)| {
        let Some((name, ..)) = tags::split(line) else {
            first_tag = first_tag.filter(|_| line.starts_with(['[', '%', ';']));
            return None;
        };
        first_tag.is_none_or(|first| first == name).then(|| {
            first_tag = Some(name);
            span.start
        })
    })
}
