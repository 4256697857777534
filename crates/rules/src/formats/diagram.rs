//! Reversi boards in eight rows, as Zebra, Edax and Egaroucid print them, or as people type them.

use std::ops::Range;

use super::file::{MAX_TITLE_LINES, Reader, between, single, spanned_lines};
use super::{Problem, reversi};
use crate::disc::ObfError;
use crate::{Game, Record, Setup, SetupError};

pub(super) static READER: Reader = Reader {
    claims: |_, _| false,
    split: |text, _| between(starts(text), text.len()),
    read: |text, _| single(read(text)),
};

/// Where the letters a to h stand in a line that has nothing else before them.
fn columns(line: &str) -> Option<Vec<usize>> {
    let letters = line
        .chars()
        .enumerate()
        .filter(|(_, c)| c.is_alphanumeric());
    let (places, letters): (Vec<_>, String) = letters.take(8).unzip();
    letters.eq_ignore_ascii_case("abcdefgh").then_some(places)
}

/// A row's eight marks. Under letters, a blank is an empty square.
fn row(line: &str, number: usize, columns: Option<&[usize]>) -> Option<String> {
    let label = char::from(b'0' + number as u8);
    let marks: String = match (columns, line.trim_start().strip_prefix(label)) {
        (Some(columns), Some(_)) => columns
            .iter()
            .map(|&at| {
                line.chars()
                    .nth(at)
                    .filter(|c| !c.is_whitespace())
                    .unwrap_or('-')
            })
            .collect(),
        (_, rest) => rest
            .unwrap_or(line)
            .chars()
            .filter(|&c| !c.is_whitespace() && c != '|')
            .take(8)
            .collect(),
    };
    (marks.len() == 8 && marks.chars().all(|c| "XxOo*-.BbWw".contains(c))).then_some(marks)
}

/// The 64 marks of the board at the start of a text, and the length of its lines.
fn board(text: &str) -> Option<(String, usize)> {
    let mut lines = spanned_lines(text).map(|(span, _)| span).peekable();
    let line = |span: &Range<usize>| &text[span.clone()];
    let columns = columns(line(lines.peek()?));
    let mut lines = lines
        .skip(columns.is_some().into())
        .take(20)
        .filter(|span| !line(span).trim_start().starts_with('+'));
    let (mut marks, mut end) = (String::new(), 0);
    for number in 1..=8 {
        let span = lines.next()?;
        marks += &row(line(&span), number, columns.as_deref())?;
        end = span.end;
    }
    // The middle is never empty, so eight rules under a title are no board.
    (!matches!(&marks[27..28], "-" | ".")).then_some((marks, end))
}

fn starts(text: &str) -> impl Iterator<Item = usize> {
    let (mut end, mut idle) = (0, 0);
    let lines = spanned_lines(text).map_while(move |(span, line)| {
        let found = (span.start >= end && line.len() < 200)
            .then(|| board(&text[span.start..]))
            .flatten();
        idle = if found.is_some() { 0 } else { idle + 1 };
        end = found
            .as_ref()
            .map_or(end, |(_, length)| span.start + length);
        (idle < MAX_TITLE_LINES).then_some(found.map(|_| span.start))
    });
    lines.flatten()
}

/// Whether a place is within the first board. Zebra prints the last moves beside the rows.
pub(super) fn surrounds(text: &str, at: usize) -> bool {
    let first = starts(text).next().filter(|&start| start < at);
    first.is_some_and(|start| board(&text[start..]).is_some_and(|(_, length)| at < start + length))
}

fn read(text: &str) -> Result<Record, Problem> {
    let (marks, _) = board(text).ok_or(Problem::NoGame)?;
    let mover = text
        .lines()
        .find_map(reversi::mover)
        .ok_or(SetupError::from(ObfError::SideToMove))?;
    Ok(Game::new(reversi::starting_at(&Setup::default(), &(marks + mover))?).into())
}
