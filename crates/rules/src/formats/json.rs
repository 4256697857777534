//! JSON: records, save files that hold one, and bare `game` and `moves` objects.

use serde::Deserialize;
use serde_json::Value;

use super::{Entry, Problem, Source};
use crate::record::FORMAT;
use crate::setup::SetupText;
use crate::{Game, Record, RecordError};

/// Reads a file that is one JSON value, or several that span lines. One a line is left to `lines`.
pub(super) fn read(source: &Source) -> Option<Vec<Entry>> {
    let text = source.text.trim_start();
    let opens_json = text
        .trim_start_matches(|c: char| c == '[' || c.is_whitespace())
        .starts_with('{');
    let mut later_lines = text.lines().skip(1).filter(|line| !line.trim().is_empty());
    let one_a_line = text.starts_with('{')
        && later_lines
            .next()
            .is_some_and(|line| line.trim_start().starts_with('{'));
    if !opens_json || one_a_line {
        return None;
    }
    let mut entries = Vec::new();
    for value in serde_json::Deserializer::from_str(source.text).into_iter() {
        match value {
            Ok(Value::Array(values)) => entries.extend(values.into_iter().map(read_value)),
            Ok(value) => entries.push(read_value(value)),
            Err(error) => entries.push(Err(malformed(error))),
        }
    }
    Some(
        entries
            .into_iter()
            .map(|entry| entry.map_err(|problem| problem.at(None)))
            .collect(),
    )
}

pub(super) fn read_line(line: &str) -> Result<Record, Problem> {
    read_value(serde_json::from_str(line).map_err(malformed)?)
}

fn read_value(mut value: Value) -> Result<Record, Problem> {
    if let Some(record) = value.get_mut("record") {
        return Ok(record.take().try_into()?);
    }
    if value["format"] == FORMAT {
        return Ok(value.try_into()?);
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

fn malformed(reason: impl ToString) -> Problem {
    RecordError::Malformed(reason.to_string()).into()
}
