//! Jellyfish match files, `.mat` and `.txt`: two columns of rolls and plays, a player to each.

mod game;
mod replay;
mod row;
mod sheet;
mod write;

pub(super) use replay::replay;
pub(super) use row::{Deed, Item};
pub(super) use sheet::{Page, Sheet};
pub(super) use write::{suits, write};

use super::file::{Reader, between, spanned_lines};

pub(super) static READER: Reader = Reader {
    claims: |line, _| sheet::match_length(line).is_some() || row::has_roll(line),
    split: |text, _| between(starts(text), text.len()),
    read: |text, _| replay(Sheet::scan(text)),
};

/// Each further `N point match` starts a match, whose header reaches up to the last row above.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    let (mut last_row_end, mut has_game) = (0, false);
    let later = spanned_lines(text).filter_map(move |(span, line)| {
        if sheet::game_number(line).is_some() || row::is_row(line) {
            (last_row_end, has_game) = (span.end, true);
        }
        (sheet::match_length(line).is_some() && std::mem::take(&mut has_game))
            .then_some(last_row_end)
    });
    std::iter::once(0).chain(later)
}
