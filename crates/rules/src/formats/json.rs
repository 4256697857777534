//! JSON: records, save files that hold one, Othello Quest's games, and bare `game` and `moves` objects.

use std::ops::Range;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::file::{Reader, single, spanned_lines};
use super::{Problem, ReadError};
use crate::record::FORMAT;
use crate::setup::SetupText;
use crate::{Game, Record, RecordError};

pub(super) static READER: Reader = Reader {
    claims: |line, _| claims(line),
    split: |text, _| Box::new(objects(text)),
    read: |text, _| match serde_json::from_str(text.trim_end()) {
        Ok(value) => single(read_value(value)),
        Err(error) => vec![Err(broken(&error))],
    },
};

fn claims(line: &str) -> bool {
    let members = line
        .trim_start_matches(['[', ' '])
        .strip_prefix('{')
        .map(str::trim_start);
    members.is_some_and(|members| members.is_empty() || members.starts_with('"'))
}

/// The objects of a text, whether they stand alone or in a list.
fn objects(text: &str) -> impl Iterator<Item = Range<usize>> {
    let first = spanned_lines(text).find(|(_, line)| claims(line));
    let mut end = first.map_or(text.len(), |(span, _)| span.start);
    std::iter::from_fn(move || {
        let start = end + text[end..].find('{')?;
        end = start + object_length(&text[start..]);
        Some(start..end)
    })
}

/// A damaged object reaches to the next line that opens one, so that those after it still load.
fn object_length(text: &str) -> usize {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let Some(Err(error)) = values.next() else {
        return values.byte_offset();
    };
    // A line that is cut short shows as a fault on the next line, or the one after.
    let sound = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(3));
    let sound: usize = sound.map(str::len).sum();
    text[sound..]
        .find("\n{")
        .map_or(text.len(), |at| sound + at)
}

/// The parser counts lines from the game's first, and so must not be quoted with its place.
fn broken(error: &serde_json::Error) -> ReadError {
    if error.is_eof() {
        return Problem::CutShort.into();
    }
    let message = error.to_string();
    let reason = message.split(" at line ").next().unwrap_or_default();
    ReadError {
        line: Some(error.line()),
        ..Problem::BrokenJson(reason.to_owned()).into()
    }
}

fn read_value(mut value: Value) -> Result<Record, Problem> {
    if let Some(record) = value.get_mut("record") {
        return Ok(record.take().try_into()?);
    }
    if value["format"] == FORMAT {
        return Ok(value.try_into()?);
    }
    if let Some(game) = super::quest::game_in(&value) {
        return super::quest::read(game);
    }
    let mut game = Game::new(
        SetupText::deserialize(&value)
            .map_err(malformed)?
            .try_into()?,
    );
    match &value["moves"] {
        Value::Null => return Err(malformed("missing field `moves`")),
        Value::String(text) => game.play_text(text)?,
        tokens => game.play_tokens(Vec::<&str>::deserialize(tokens).map_err(malformed)?)?,
    }
    Ok(game.into())
}

pub(super) fn malformed(reason: impl ToString) -> Problem {
    RecordError::Malformed(reason.to_string()).into()
}
