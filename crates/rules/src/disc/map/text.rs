//! A map's written form.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Map, MapDraft, MapError, Mark, Symmetry, places};

pub(super) fn symbol(mark: Mark, in_ring: bool) -> char {
    match (mark, in_ring) {
        (Mark::Empty, false) => '.',
        (Mark::Empty, true) => '-',
        (Mark::Wild, false) => 'Y',
        (Mark::Wild, true) => 'J',
        (Mark::Black, _) => 'B',
        (Mark::White, _) => 'W',
        (Mark::Wall, _) => '#',
        (Mark::Bonus, _) => '*',
    }
}

fn read_mark(found: char, col: u8, row: u8) -> Result<Mark, MapError> {
    let in_ring = Map::is_ring(col, row);
    let [col, row] = [col, row].map(|line| usize::from(line) + 1);
    let (mark, of_ring) = match found.to_ascii_uppercase() {
        '-' => (Mark::Empty, true),
        'J' => (Mark::Wild, true),
        '.' => (Mark::Empty, false),
        'Y' => (Mark::Wild, false),
        'B' => (Mark::Black, false),
        'W' => (Mark::White, false),
        '#' => (Mark::Wall, false),
        '*' => (Mark::Bonus, false),
        _ => return Err(MapError::UnknownMark { row, col, found }),
    };
    match (in_ring, of_ring) {
        (true, false) => Err(MapError::NotInRing { row, col, found }),
        (false, true) => Err(MapError::NotOnBoard { row, col, found }),
        _ => Ok(mark),
    }
}

impl FromStr for MapDraft {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let visible = |c: &char| !c.is_whitespace() && *c != '\u{feff}';
        let rows: Vec<Vec<char>> = text
            .split(['/', '\n', '\r'])
            .map(|row| row.chars().filter(visible).collect::<Vec<_>>())
            .filter(|row| !row.is_empty())
            .collect();
        let size = usize::from(Map::SIZE);
        if rows.len() != size {
            return Err(MapError::RowCount(rows.len()));
        }
        if let Some(index) = rows.iter().position(|row| row.len() != size) {
            return Err(MapError::RowLength {
                row: index + 1,
                found: rows[index].len(),
            });
        }
        let mut draft = MapDraft::blank();
        for ((col, row), &found) in places().zip(rows.iter().flatten()) {
            draft.set(col, row, read_mark(found, col, row)?, Symmetry::None)?;
        }
        Ok(draft)
    }
}

impl fmt::Display for MapDraft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (col, row) in places() {
            if col == 0 && row > 0 {
                f.write_char(if f.alternate() { '\n' } else { '/' })?;
            }
            f.write_char(symbol(self.mark(col, row), Map::is_ring(col, row)))?;
        }
        Ok(())
    }
}

impl FromStr for Map {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Map::new(text.parse()?)
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
