//! A match file as it is written, before any of it is played.

use super::row::{self, Deed, Item};
use crate::backgammon::{Board, Cube, IdError};
use crate::formats::tags;
use crate::{Details, Side};

#[derive(Default)]
pub(in crate::formats) struct Sheet {
    pub details: Details,
    /// The points that win the match; 0 for money.
    pub length: u32,
    /// `None` where the file does not say.
    pub jacoby: Option<bool>,
    pub beavers: bool,
    pub automatic_doubles: bool,
    pub no_cube: bool,
    pub largest_cube: Option<u32>,
    /// The first game's checkers, if they are set up.
    pub board: Option<Result<Board, IdError>>,
    /// Its cube, likewise.
    pub cube: Option<Cube>,
    /// Who is on roll in that position, unless the first play shows it.
    pub turn: Option<Side>,
    /// Another game on the same board, such as Nackgammon.
    pub variation: Option<String>,
    pub games: Vec<Page>,
}

/// One game.
#[derive(Default)]
pub(in crate::formats) struct Page {
    pub number: usize,
    pub line: usize,
    /// The match score before it.
    pub score: Option<[u32; 2]>,
    /// How many opening throws were tied, where the file says.
    pub ties: u32,
    /// Whether its columns are the other way round from the first game's.
    pub swapped: bool,
    pub items: Vec<Item>,
}

/// The N of `N point match`.
pub(super) fn match_length(line: &str) -> Option<u32> {
    let mut words = line
        .split([' ', '\t', '-', '\u{a0}'])
        .filter(|word| !word.is_empty());
    let length = words.next()?.parse().ok()?;
    let mut is_next = |word: &str| {
        words
            .next()
            .is_some_and(|next| next.trim_end_matches('s').eq_ignore_ascii_case(word))
    };
    (is_next("point") && is_next("match") && words.next().is_none()).then_some(length)
}

/// The N of `Game N`.
pub(super) fn game_number(line: &str) -> Option<usize> {
    let (word, number) = line.split_at_checked(4)?;
    word.eq_ignore_ascii_case("game")
        .then(|| number.trim().parse().ok())?
}

/// The names and the score of `Ana : 3     Rui : 0`.
fn score_line(line: &str) -> Option<([&str; 2], [u32; 2])> {
    let (rest, right_score) = line.rsplit_once(':')?;
    let right_score = right_score.trim().parse().ok()?;
    rest.match_indices(':').take(8).find_map(|(at, _)| {
        let after = rest[at + 1..].trim_start();
        let (left_score, right) = after.split_once(char::is_whitespace)?;
        Some((
            [&rest[..at], right].map(without_rating),
            [left_score.parse().ok()?, right_score],
        ))
    })
}

/// Some sites write `name,1667`.
fn without_rating(name: &str) -> &str {
    let is_rating = |text: &str| {
        text.len() >= 3
            && text
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'.')
    };
    let name = name.trim();
    name.rsplit_once(',')
        .filter(|(_, rating)| is_rating(rating))
        .map_or(name, |(name, _)| name)
}

impl Sheet {
    pub(crate) fn scan(text: &str) -> Sheet {
        let (mut sheet, mut title) = (Sheet::default(), None);
        for (text, line) in text.lines().zip(1..) {
            let trimmed = text.trim();
            let comment = trimmed.strip_prefix([';', '#']).map(str::trim);
            if let Some(position) = comment.unwrap_or(trimmed).strip_prefix("Set Pos=") {
                sheet.set_up(position, line);
            } else if let Some(comment) = comment {
                sheet.note(comment);
            } else if let Some(length) = match_length(trimmed) {
                sheet.length = length;
            } else if let Some(number) = game_number(trimmed) {
                sheet.games.push(Page {
                    number,
                    line,
                    ..Page::default()
                });
            } else if sheet.games.is_empty() && !row::has_roll(text) {
                // A title, which may be in a box.
                title = Some(trimmed).filter(|it| !it.is_empty()).or(title);
                sheet.note(trimmed.trim_matches(['|', '+', '-', '=', '*', ' ']));
            } else if row::is_row(text) {
                if sheet.games.is_empty() {
                    sheet.begin_under(title.unwrap_or_default(), line);
                }
                sheet.add_row(text, line);
            } else if let Some((names, score)) = score_line(trimmed) {
                sheet.add_score(names, score);
            }
        }
        sheet.games.iter_mut().for_each(Page::mend_columns);
        sheet
    }

    /// A file of a single game has no `Game` line, and may have the names alone over the columns.
    fn begin_under(&mut self, title: &str, line: usize) {
        let names: Vec<_> = title.split("   ").filter_map(tags::known).collect();
        if let Ok(names) = <[String; 2]>::try_from(names) {
            self.details.players = names.map(Some);
            self.details.comments.pop_if(|comment| comment == title);
        }
        self.games.push(Page {
            number: 1,
            line,
            ..Page::default()
        });
    }

    /// Takes in eXtreme Gammon's `LETTERS/CUBE`.
    fn set_up(&mut self, position: &str, line: usize) {
        let (letters, cube) = position.split_once('/').unwrap_or((position, "0"));
        if !self.is_before_play(line) {
            return;
        }
        self.board = Some(Board::from_letters(letters.trim()));
        if cube.trim() != "0" {
            self.variation = Some(format!("Set Pos, with the cube at {cube}"));
        }
    }

    /// Whether a position can still be set up. If not, the attempt becomes its game's fault.
    pub(crate) fn is_before_play(&mut self, line: usize) -> bool {
        let is_first = self.games.len() == 1;
        let Some(page) = self
            .games
            .last_mut()
            .filter(|it| !is_first || !it.items.is_empty())
        else {
            return true;
        };
        let row = page.items.last().map_or(1, |item| item.row);
        page.items.push(Item {
            deed: Deed::SetUp,
            text: String::new(),
            side: Side::First,
            row,
            line,
        });
        false
    }

    fn add_row(&mut self, text: &str, line: usize) {
        if let Some(page) = self.games.last_mut() {
            let last_row = page.items.last().map_or(1, |item| item.row);
            page.items.extend(row::items(text, line, last_row));
        }
    }

    fn add_score(&mut self, names: [&str; 2], [left, right]: [u32; 2]) {
        let is_first = self.games.len() == 1;
        let Some(page) = self.games.last_mut().filter(|page| page.score.is_none()) else {
            return;
        };
        let [first, second] = names.map(tags::known);
        if is_first {
            self.details.players = [first, second];
        } else {
            page.swapped = first != second && self.details.players == [second, first];
        }
        page.score = Some(if page.swapped {
            [right, left]
        } else {
            [left, right]
        });
    }

    /// Takes in `[Name "value"]`, `Name: value` or free text.
    fn note(&mut self, comment: &str) {
        let tag = tags::split(comment).map(|(name, value, _)| (name, tags::value(value)));
        let is_tag = tag.is_some();
        let labelled = || {
            comment
                .split_once(':')
                .map(|(name, value)| (name, tags::known(value)))
        };
        let (name, value) = tag.or_else(labelled).unwrap_or_default();
        let is = |words: &[&str]| {
            value
                .as_ref()
                .is_some_and(|value| words.contains(&&*value.to_lowercase()))
        };
        let is_on = is(&["on", "true", "yes"]);
        match name.to_lowercase().as_str() {
            "jacoby" | "jacoby rule" | "jacobi rule" => self.jacoby = Some(is_on),
            "beaver" | "beavers" => self.beavers = is_on,
            "autodoubles" => self.automatic_doubles = is_on,
            "cubelimit" => {
                self.no_cube = is(&["1"]);
                // eXtreme Gammon writes 1024 where none was agreed.
                let limit = value.and_then(|it| it.parse().ok());
                self.largest_cube = limit.filter(|it| (2..1024).contains(it));
            }
            "variation" | "variant" | "game type" | "gametype"
                if !is(&["backgammon", "standard"]) =>
            {
                self.variation = value
            }
            "app" => self.details.site = value,
            "match start date" => self.details.date = value,
            name if is_tag => tags::note(&mut self.details, name, value),
            _ => self.details.comments.extend(tags::known(comment)),
        }
    }
}

impl Page {
    /// Whether no game is left out between the two, going by their numbers.
    pub(crate) fn follows(&self, last: &Page) -> bool {
        self.number.saturating_sub(last.number) <= 1
    }

    /// A paste may have lost the blank that stands for the left player's missing first turn.
    fn mend_columns(&mut self) {
        if let [first, second, ..] = &mut self.items[..]
            && first.line != second.line
            && matches!(second.deed, Deed::Roll(..) | Deed::Double(_))
            && second.side == Side::First
        {
            first.side = Side::Second;
        }
        if self.swapped {
            self.items
                .iter_mut()
                .for_each(|item| item.side = item.side.other());
        }
    }
}
