//! What a line holds, judged by its shape, so that a mistyped game is reported and a title is not.

use crate::formats::{MAX_GAME_BYTES, reversi};
use crate::game::{disc_tokens, read_result};
use crate::{Action, Record, backgammon, disc};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind<'a> {
    Link(&'a str),
    /// An XGID, a GNU Backgammon ID, or the Position ID that is its first half.
    Id(&'a str),
    /// The second half, which GNU Backgammon prints on a line of its own.
    MatchId(&'a str),
    /// OBF, and perhaps moves from there.
    Position(&'a str),
    /// Who is to move, as OBF's mark. Zebra gives it a line of its own under the squares.
    Mover(&'a str),
    /// A game's name, and what follows it.
    Named(&'a str, &'a str),
    Moves(&'a str),
    /// A title, a comment or a diagram.
    Prose,
}

impl<'a> Kind<'a> {
    pub(crate) fn of(line: &'a str) -> Kind<'a> {
        if line.len() > MAX_GAME_BYTES {
            // It will be refused for its length, whatever it is.
            return Kind::Position(line);
        }
        if Record::is_link(line) {
            return Kind::Link(line);
        }
        if is_comment(line) {
            return Kind::Prose;
        }
        let line = without_remark(line).trim_matches('"');
        let labelled = || {
            let (label, rest) = line.split_once(": ")?;
            Kind::bare(rest.trim()).filter(|_| Kind::bare(label).is_none())
        };
        Kind::id(line)
            .or_else(labelled)
            .or_else(|| Kind::bare(line))
            .or_else(|| {
                (line.len() < 20)
                    .then(|| reversi::mover(line))
                    .flatten()
                    .map(Kind::Mover)
            })
            .unwrap_or(Kind::Prose)
    }

    /// What the line adds to the game above it, if it is part of that.
    pub(crate) fn continuation(self) -> Option<&'a str> {
        match self {
            Kind::Moves(text) | Kind::MatchId(text) | Kind::Mover(text) => Some(text),
            _ => None,
        }
    }

    fn id(line: &'a str) -> Option<Kind<'a>> {
        if line.contains("+from-") {
            // The ID is a part of a game's name, and moves may follow.
            return None;
        }
        if let Some(at) = line.find("XGID=") {
            return line[at..].split_whitespace().next().map(Kind::Id);
        }
        if let Some(at) = line
            .find("Position ID")
            .or_else(|| line.find("Position-ID"))
        {
            return Some(Kind::Id(&line[at..]));
        }
        let last = line.rsplit([' ', ':']).next()?;
        if (line.starts_with("Match ID") || line.starts_with("Match-ID")) && last.len() == 12 {
            return Some(Kind::MatchId(line));
        }
        let word = line.rsplit(' ').next()?.trim_start_matches("ID:");
        let is_shaped = match word.split_once(':') {
            Some((board, state)) if board.len() == 14 => state.len() == 12,
            Some((board, fields)) => board.len() == 26 && fields.matches(':').count() > 6,
            None => {
                word == line
                    && word.len() == 14
                    && !is_moves(word)
                    && backgammon::Setup::from_id(word).is_ok()
            }
        };
        is_shaped.then_some(Kind::Id(word))
    }

    fn bare(line: &'a str) -> Option<Kind<'a>> {
        let (word, rest) = first_word(line);
        let name = word.trim_end_matches(':');
        let game = name.split('+').next()?;
        let is_game =
            game.eq_ignore_ascii_case("backgammon") || game.parse::<disc::Setup>().is_ok();
        let is_start = || split_map(rest).or_else(|| split_position(rest)).is_some();
        if is_game && (rest.is_empty() || is_moves(rest) || is_start()) {
            return Some(Kind::Named(name, rest));
        }
        if split_position(line).is_some() {
            return Some(Kind::Position(line));
        }
        is_moves(line).then_some(Kind::Moves(line))
    }
}

pub(in crate::formats) fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '%', ';']) || line.starts_with("//")
}

fn without_remark(line: &str) -> &str {
    let starts = [" #", "\t#", " //"]
        .into_iter()
        .filter_map(|mark| line.find(mark));
    line[..starts.min().unwrap_or(line.len())].trim_end()
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// Whether a text starts as a game does, or is mostly squares.
fn is_moves(text: &str) -> bool {
    let bytes = text.as_bytes();
    let is_square = |pair: &&[u8]| matches!(pair, [b'a'..=b'j' | b'A'..=b'J', b'0'..=b'9']);
    let squares = bytes.windows(2).filter(is_square).count();
    let letters = bytes
        .iter()
        .filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
        .count();
    let is_binary = bytes
        .iter()
        .any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    if is_binary || squares * 2 > letters {
        return !is_binary;
    }
    let tokens = disc_tokens(text);
    let is_token =
        |token: &&str| token.parse::<Action>().is_ok() || token.eq_ignore_ascii_case("start");
    let opens = |token: &&str| match token.parse::<disc::Square>() {
        Ok(square) => [square.col(), square.row()]
            .iter()
            .all(|line| (2..6).contains(line)),
        Err(_) => is_token(token) && (token.contains(':') || *token == "start"),
    };
    // Without a letter, a rule of dashes would read as a run of passes.
    tokens.first().is_some_and(opens)
        || !tokens.is_empty() && letters > 0 && tokens.iter().all(is_token)
}

/// Whether a token is a score or a margin, such as `33-31`, `(+2)` or `*`.
pub(super) fn is_result(token: &str) -> bool {
    let token = token.trim_matches(['(', ')']);
    token == "*" || read_result(token).is_some() || token.parse::<i8>().is_ok()
}

/// The map at the start of a text, sound or not, and the rest.
pub(super) fn split_map(text: &str) -> Option<(&str, &str)> {
    Some(first_word(text)).filter(|(word, _)| word.starts_with(['-', 'J']) && word.contains('/'))
}

/// The OBF position at the start of a text, sound or not, and the rest.
pub(super) fn split_position(text: &str) -> Option<(&str, &str)> {
    let marks = || text.char_indices().filter(|(_, c)| !c.is_whitespace());
    let count = |set: &str| marks().take(64).filter(|&(_, c)| set.contains(c)).count();
    let kinds = [count("Xx*Bb"), count("OoWw"), count("-.")];
    // A rule under a title repeats one mark, and a position also says who is to move.
    let is_rule =
        kinds.contains(&marks().take(64).count()) && !text.contains(" X") && !text.contains(" O");
    if kinds.iter().sum::<usize>() < 56 || is_rule || text.starts_with(['+', '|']) {
        return None;
    }
    let (start, rest) = text.split_at(marks().nth(65).map_or(text.len(), |(at, _)| at));
    let ends_there = rest.is_empty() || rest.starts_with([';', '%']) || is_moves(rest);
    Some(if ends_there {
        (start, rest)
    } else {
        (text, "")
    })
}
