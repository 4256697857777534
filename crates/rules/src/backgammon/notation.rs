//! Plays as people write them: `bar/22 13/7* 6/off(2)`.

use std::cmp::Reverse;
use std::fmt;

use super::{BAR, Board, Draft, Illegal, Move, OFF, Play, Position, Step};
use crate::Side;

/// Prints a place as its number, `bar` or `off`.
pub(super) struct Place(pub u8);

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            BAR => f.write_str("bar"),
            OFF => f.write_str("off"),
            point => point.fmt(f),
        }
    }
}

pub(super) fn parse_place(text: &str) -> Option<u8> {
    match text {
        "bar" => Some(BAR),
        "off" => Some(OFF),
        _ => text.parse().ok().filter(|&place| place <= BAR),
    }
}

impl Position {
    /// The usual notation of a play from this position; empty for a pass.
    ///
    /// # Errors
    ///
    /// The play is not legal here.
    pub fn notation(&self, play: &Play) -> Result<String, Illegal> {
        let draft = self.draft().ok_or(Illegal::NotNow(self.phase()))?;
        Ok(Move::notation(draft.replay(play)?.moves()))
    }

    /// Reads a play in the usual notation. `25` and `0` may stand for `bar` and `off`, and hits
    /// need no `*`. A move over several dice hits on the way only if it says so or has to.
    ///
    /// # Errors
    ///
    /// The text is not a play, or the play is not legal here.
    pub fn parse_play(&self, text: &str) -> Result<Play, Illegal> {
        let draft = self.draft().ok_or(Illegal::NotNow(self.phase()))?;
        let steps = parse_written(&text.to_ascii_lowercase()).ok_or(Illegal::Unreadable)?;
        let enemy_on_bar = |board: &Board| board.count(self.turn.other(), BAR);
        let meant = (self.plays().into_iter())
            .filter(|(_, after)| leads_to(&self.board, self.turn, &steps, after))
            .min_by_key(|(_, after)| enemy_on_bar(after));
        match meant {
            Some((play, _)) => Ok(play),
            None => Err(first_fault(draft, &steps)),
        }
    }
}

impl Move {
    /// The usual notation of one turn's moves: rearmost first, each checker's steps joined, and
    /// repeats counted.
    pub fn notation(moves: &[Move]) -> String {
        let mut words: Vec<(String, bool, usize)> = Vec::new();
        for journey in journeys(moves) {
            let (word, hit) = journey_word(&journey);
            match words.iter_mut().find(|(known, ..)| *known == word) {
                Some(known) => (known.1, known.2) = (known.1 || hit, known.2 + 1),
                None => words.push((word, hit, 1)),
            }
        }
        let finish = |(word, hit, count): (String, bool, usize)| {
            let star = if hit { "*" } else { "" };
            match count {
                1 => format!("{word}{star}"),
                _ => format!("{word}{star}({count})"),
            }
        };
        words.into_iter().map(finish).collect::<Vec<_>>().join(" ")
    }
}

/// Groups the moves by checker.
fn journeys(moves: &[Move]) -> Vec<Vec<Move>> {
    let mut sorted = moves.to_vec();
    sorted.sort_by_key(|made| Reverse((made.from, made.to)));
    let mut journeys: Vec<Vec<Move>> = Vec::new();
    for made in sorted {
        let arrives = |journey: &&mut Vec<Move>| journey.last().is_some_and(|m| m.to == made.from);
        match journeys.iter_mut().rfind(arrives) {
            Some(journey) => journey.push(made),
            None => journeys.push(vec![made]),
        }
    }
    journeys
}

/// A checker's way, naming only the stops that hit, and whether its last step hits.
fn journey_word(journey: &[Move]) -> (String, bool) {
    let mut word = String::new();
    for (index, made) in journey.iter().enumerate() {
        if index == 0 {
            word += &Place(made.from).to_string();
        }
        if index + 1 == journey.len() {
            word += &format!("/{}", Place(made.to));
        } else if made.hit {
            word += &format!("/{}*", Place(made.to));
        }
    }
    (word, journey.last().is_some_and(|made| made.hit))
}

/// The written steps, each of which may take several dice.
fn parse_written(text: &str) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    for word in text.replace(',', " ").split_whitespace() {
        let (way, count) = match word.trim_end_matches('*').split_once('(') {
            Some((way, count)) => (way, count.strip_suffix(')')?.parse().ok()?),
            None => (word, 1),
        };
        let places = way.split('/').map(|p| parse_place(p.trim_end_matches('*')));
        let places: Vec<u8> = places.collect::<Option<_>>()?;
        if places.len() < 2 || !(1..=4).contains(&count) {
            return None;
        }
        for _ in 0..count {
            steps.extend(places.windows(2).map(|pair| Step {
                from: pair[0],
                to: pair[1],
            }));
        }
    }
    (steps.len() <= 4).then_some(steps)
}

/// Whether the steps move `side`'s checkers as `after` has them, and land on no enemy left there.
fn leads_to(before: &Board, side: Side, steps: &[Step], after: &Board) -> bool {
    let mut counts = before.counts(side).map(i32::from);
    for step in steps {
        counts[usize::from(step.from)] -= 1;
        counts[usize::from(step.to)] += 1;
    }
    let lands = |step: &Step| step.to == OFF || after.count(side.other(), BAR - step.to) == 0;
    counts == after.counts(side).map(i32::from)
        && steps.iter().all(|step| step.to < step.from && lands(step))
}

/// Why steps that match no legal play are refused.
fn first_fault(mut draft: Draft, steps: &[Step]) -> Illegal {
    let mut faults = steps.iter().filter_map(|s| draft.step(s.from, s.to).err());
    faults.next().unwrap_or(Illegal::MustPlayBothDice)
}
