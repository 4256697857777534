//! A match of backgammon. It is copied onto the sheet of a match file, and played as that is.

use super::note;
use super::tokens::{Property, Token, tokens};
use crate::Side;
use crate::backgammon::{BAR, Board, Cube, Dice, IdError, OFF};
use crate::formats::mat::{self, Deed, Item, Page, Sheet};
use crate::formats::{Entry, Problem};
use crate::text::excerpt;

/// GNU Backgammon's player 0 is White.
pub(super) const COLOURS: [&str; 2] = ["W", "B"];

/// The letter of a place in a side's own numbering. White's 1-point is `a`.
pub(super) fn letter(side: Side, place: u8) -> char {
    char::from(match (place, side) {
        (OFF, _) => b'z',
        (BAR, _) => b'y',
        (_, Side::First) => b'a' + place - 1,
        (_, Side::Second) => b'y' - place,
    })
}

fn place(side: Side, written: char) -> Option<u8> {
    (OFF..=BAR).find(|&place| letter(side, place) == written)
}

fn side(colour: &str) -> Option<Side> {
    Side::BOTH
        .into_iter()
        .find(|side| COLOURS[side.index()].eq_ignore_ascii_case(colour))
}

/// `31hefe` is 3 and 1, played 8/5 6/5.
fn deed(side: Side, written: &str) -> Option<Deed> {
    Some(match written {
        "double" => Deed::Double(None),
        "take" => Deed::Take,
        "drop" => Deed::Drop,
        _ => {
            let (dice, letters) = written.split_at_checked(2)?;
            let places: Vec<u8> = letters
                .chars()
                .map(|it| place(side, it))
                .collect::<Option<_>>()?;
            let (steps, []) = places.as_chunks() else {
                return None;
            };
            let steps = steps.iter().map(|[from, to]| format!("{from}/{to} "));
            Deed::Roll(Dice::from_digits(dice)?, steps.collect())
        }
    })
}

#[derive(Default)]
struct Scribe {
    sheet: Sheet,
    line: usize,
    /// How many nodes of this game have begun.
    nodes: usize,
    /// The checkers that are being set up.
    counts: Option<[[u8; 26]; 2]>,
    /// Dice that are set, and not yet played.
    dice: Option<Dice>,
    result: Option<(Side, u32)>,
}

pub(super) fn read(text: &str) -> Result<Vec<Entry>, Problem> {
    let (mut scribe, mut counted) = (
        Scribe {
            line: 1,
            ..Scribe::default()
        },
        0,
    );
    // GNU Backgammon follows only the first of a game's lines.
    let mut has_ended = false;
    for (at, token) in tokens(text) {
        scribe.line += text[counted..at].matches('\n').count();
        counted = at;
        match token {
            Token::CutShort => return Err(Problem::CutShort),
            Token::Open { depth: 0 } => {
                let (number, line) = (scribe.sheet.games.len() + 1, scribe.line);
                scribe.sheet.games.push(Page {
                    number,
                    line,
                    ..Page::default()
                });
                (scribe.nodes, has_ended) = (0, false);
            }
            _ if has_ended => {}
            Token::Open { .. } => {}
            Token::Close => {
                scribe.end_game();
                has_ended = true;
            }
            Token::Node => scribe.nodes += 1,
            Token::Property(property) => scribe.take(property)?,
        }
    }
    scribe.sheet.board = scribe.counts.map(Board::new);
    Ok(mat::replay(scribe.sheet))
}

impl Scribe {
    fn push(&mut self, side: Side, deed: Deed, text: &str) {
        if let Some(Page { items, .. }) = self.sheet.games.last_mut() {
            let is_double = |item: &Item| item.deed == Deed::Double(None);
            let is_raccoon = deed == Deed::Double(None)
                && items
                    .last_chunk::<2>()
                    .is_some_and(|it| it.iter().all(is_double));
            let (deed, text) = if is_raccoon {
                (Deed::Unreadable, "raccoon")
            } else {
                (deed, text)
            };
            let (row, line, text) = (items.len() / 2 + 1, self.line, excerpt(text));
            items.push(Item {
                deed,
                text,
                side,
                row,
                line,
            });
        }
    }

    fn end_game(&mut self) {
        if let Some((dice, side)) = self.dice.take().zip(self.sheet.turn) {
            self.push(side, Deed::Roll(dice, String::new()), &dice.to_string());
        }
        if let Some((winner, points)) = self.result.take() {
            self.push(winner, Deed::Win(Some(points)), "");
        }
    }

    fn take(&mut self, property: Property) -> Result<(), Problem> {
        let (key, text) = (property.key, property.text());
        match key {
            "MI" => property
                .values()
                .for_each(|fact| self.take_match_fact(fact)),
            "RU" => text.split(':').for_each(|rule| self.take_rule(rule)),
            "RE" => {
                let (winner, points) = text.split_once('+').unwrap_or_default();
                let points = points.trim_end_matches(|c: char| c.is_ascii_alphabetic());
                self.result = side(winner).zip(points.parse().ok());
            }
            // In the first node, it is the stake after automatic doubles.
            "CV" if self.nodes == 1 => {
                if let Some((page, stake)) =
                    self.sheet.games.last_mut().zip(text.parse::<u32>().ok())
                {
                    page.ties = stake.max(1).ilog2();
                    self.sheet.automatic_doubles |= stake > 1;
                }
            }
            "PL" => self.sheet.turn = side(&text),
            "DI" => self.dice = Dice::from_digits(&text),
            "AE" | "AW" | "AB" | "CV" | "CP" if self.sheet.is_before_play(self.line) => {
                self.set_up(property)
                    .map_err(|error| crate::SetupError::Backgammon(error.into()))?;
            }
            _ if let Some(side) = side(key) => {
                self.dice = None;
                self.push(side, deed(side, &text).unwrap_or(Deed::Unreadable), &text);
            }
            _ if self.sheet.games.len() == 1 => {
                note(&mut self.sheet.details, &property, ["PW", "PB"])
            }
            _ => {}
        }
        Ok(())
    }

    fn take_match_fact(&mut self, fact: &str) {
        let (name, value) = fact.split_once(':').unwrap_or_default();
        match (name, value.trim().parse(), self.sheet.games.last_mut()) {
            ("length", Ok(length), _) => self.sheet.length = length,
            ("game", Ok(index), Some(page)) => page.number = (index as usize).saturating_add(1),
            ("ws", Ok(points), Some(page)) => page.score.get_or_insert_default()[0] = points,
            ("bs", Ok(points), Some(page)) => page.score.get_or_insert_default()[1] = points,
            _ => {}
        }
    }

    fn take_rule(&mut self, rule: &str) {
        match rule {
            // The score tells which game is Crawford's, and a double in it is reported.
            "" | "Crawford" | "CrawfordGame" => {}
            "Jacoby" => self.sheet.jacoby = Some(true),
            "NoCube" => self.sheet.no_cube = true,
            _ => self.sheet.variation = Some(rule.to_owned()),
        }
    }

    fn set_up(&mut self, property: Property) -> Result<(), IdError> {
        let text = property.text();
        match property.key {
            "CP" => self.sheet.cube.get_or_insert(Cube::CENTRED).owner = side(&text),
            "CV" => {
                let value = text
                    .parse()
                    .ok()
                    .filter(|it: &u32| it.is_power_of_two() && *it <= Cube::MAX);
                self.sheet.cube.get_or_insert(Cube::CENTRED).value =
                    value.ok_or(IdError::Field("cube"))?;
            }
            "AE" => self.counts = Some([[0; 26]; 2]),
            key => {
                let side = side(&key[1..]).unwrap_or(Side::First);
                let counts = &mut self.counts.get_or_insert([[0; 26]; 2])[side.index()];
                for written in property.values() {
                    let place = written.parse().ok().and_then(|it| place(side, it));
                    let count = &mut counts[usize::from(place.ok_or(IdError::Field("board"))?)];
                    *count = count.saturating_add(1);
                }
            }
        }
        Ok(())
    }
}
