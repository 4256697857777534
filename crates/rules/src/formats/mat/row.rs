//! One row of a game: its number, and what each player did.

use crate::Side;
use crate::backgammon::Dice;

/// Programs start the right-hand column anywhere from 30 on, and the left one before 10.
const MIDDLE: usize = 18;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::formats) enum Deed {
    /// The dice, and the play as written.
    Roll(Dice, String),
    /// With the stake offered, if that is written.
    Double(Option<u32>),
    Beaver,
    Take,
    Drop,
    Resign,
    Win(Option<u32>),
    /// Checkers or the cube are set by hand.
    SetUp,
    Unreadable,
}

#[derive(Clone, Debug)]
pub(in crate::formats) struct Item {
    pub deed: Deed,
    /// Its words.
    pub text: String,
    /// Whose column it is in.
    pub side: Side,
    /// The number of its row.
    pub row: usize,
    /// Its line of the text, from 1.
    pub line: usize,
}

/// The number of `12) …`, and the rest.
fn numbered(line: &str) -> Option<(usize, &str)> {
    let rest = line
        .trim_start()
        .trim_start_matches(|c: char| c.is_ascii_digit());
    let number = line[..line.len() - rest.len()].trim_start().parse().ok()?;
    Some((number, rest.strip_prefix(')')?))
}

/// The dice of `31:`, and whatever is written right against them.
fn roll(word: &str) -> Option<(Dice, &str)> {
    let (digits, play) = word.split_once(':')?;
    Some((Dice::from_digits(digits)?, play))
}

pub(super) fn has_roll(line: &str) -> bool {
    numbered(line).is_some_and(|(_, rest)| roll(rest.trim_start()).is_some())
}

/// A row has a number, or is the line that ends a game.
pub(super) fn is_row(line: &str) -> bool {
    let first = line.split_whitespace().next().unwrap_or_default();
    numbered(line).is_some() || matches!(keyword(first), Some(Deed::Win(_) | Deed::Resign))
}

fn keyword(word: &str) -> Option<Deed> {
    let is = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    Some(match () {
        () if is(&["doubles", "double", "redoubles"]) => Deed::Double(None),
        () if is(&["beavers", "beaver"]) => Deed::Beaver,
        () if is(&["takes", "take", "accepts"]) => Deed::Take,
        () if is(&["drops", "drop", "passes", "rejects"]) => Deed::Drop,
        () if is(&[
            "resigns", "resign", "resigned", "forfeits", "losses", "loses",
        ]) =>
        {
            Deed::Resign
        }
        () if is(&["wins", "win"]) => Deed::Win(None),
        () if is(&["raccoons", "raccoon"]) => Deed::Unreadable,
        () => return None,
    })
}

/// The items of a line. Some sites begin the row that ends a game on the line of the one before.
pub(super) fn items(text: &str, line: usize, last_row: usize) -> Vec<Item> {
    let mut gaps = text
        .match_indices("  ")
        .take(200)
        .map(|(at, _)| text.split_at(at));
    let has_ending = |row: &str| numbered(row.trim_start()).is_some_and(|(_, rest)| is_row(rest));
    match gaps.find(|(first, second)| numbered(first).is_some() && has_ending(second)) {
        Some((first, second)) => [first, second.trim_start()]
            .into_iter()
            .flat_map(|row| row_items(row, line, last_row))
            .collect(),
        None => row_items(text, line, last_row),
    }
}

/// The items of a row. One without a number takes `last_row`.
fn row_items(text: &str, line: usize, last_row: usize) -> Vec<Item> {
    let (row, rest) = numbered(text).unwrap_or((last_row, text));
    let mut column = text[..text.len() - rest.len()].chars().count();
    let mut items: Vec<Item> = Vec::new();
    for piece in rest.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        if word.starts_with([';', '#']) {
            break;
        }
        let deed = roll(word)
            .map(|(dice, play)| Deed::Roll(dice, play.to_owned()))
            .or_else(|| keyword(word));
        // "Wins 1 point and wins the match" is one item.
        let has_won = items
            .last()
            .is_some_and(|item| matches!(item.deed, Deed::Win(_)));
        match (deed.filter(|_| !has_won), items.last_mut()) {
            _ if word.is_empty() => {}
            (None, Some(item)) => item.extend(word),
            (deed, _) => items.push(Item {
                deed: deed.unwrap_or(Deed::Unreadable),
                text: word.to_owned(),
                side: if column >= MIDDLE || !items.is_empty() {
                    Side::Second
                } else {
                    Side::First
                },
                row,
                line,
            }),
        }
        column += piece.chars().count();
        if piece.ends_with('\t') {
            column = column.next_multiple_of(8);
        }
    }
    if let [left, _] = &mut items[..]
        && !matches!(left.deed, Deed::Drop | Deed::Resign)
    {
        left.side = Side::First;
    }
    items
}

impl Item {
    fn extend(&mut self, word: &str) {
        self.text.extend([" ", word]);
        match &mut self.deed {
            Deed::Roll(_, play) => play.extend([" ", word]),
            Deed::Double(number @ None) | Deed::Win(number @ None) => {
                *number = word.trim_start_matches(['=', '>']).parse().ok();
            }
            _ => {}
        }
    }
}
