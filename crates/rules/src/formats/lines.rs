//! Text with a game to a line: transcripts, tokens, links, OBF positions or JSON.

use super::{Entry, Problem, Source, json};
use crate::game::disc_tokens;
use crate::{Game, MoveError, Record, Rules, Setup, SetupError, disc};

pub(super) fn read(source: &Source) -> Option<Vec<Entry>> {
    if source
        .text
        .contains(|c: char| c.is_ascii_control() && !c.is_whitespace())
    {
        return None;
    }
    let read = |(line, text): (usize, String)| {
        read_game(&text, source.default).map_err(|problem| problem.at(line))
    };
    Some(games(source.text).into_iter().map(read).collect())
}

/// The text of each game with the number of its first line.
fn games(text: &str) -> Vec<(usize, String)> {
    let mut games: Vec<(usize, String)> = Vec::new();
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        let is_comment =
            (line.starts_with(['#', '%']) || line.starts_with("//")) && !Record::is_link(line);
        if is_comment || disc_tokens(line).is_empty() {
            continue;
        }
        match games.last_mut() {
            Some((_, game)) if continues(game, line) => game.extend([" ", line]),
            _ => games.push((number, line.to_owned())),
        }
    }
    games
}

/// A numbered line carries on the game above it, unless it starts with a first move again.
fn continues(game: &str, line: &str) -> bool {
    let number = line
        .split_once(['.', ')'])
        .and_then(|(number, _)| number.parse::<u32>().ok());
    // A square is played once, and every game opens within the same few: a list of numbered games repeats one.
    let repeats_a_square = || {
        let earlier = disc_tokens(game);
        let is_repeat = |token: &&str| {
            token.parse::<disc::Square>().is_ok()
                && earlier.iter().any(|old| old.eq_ignore_ascii_case(token))
        };
        disc_tokens(line)
            .iter()
            .filter(|token| is_repeat(token))
            .count()
            > 2
    };
    number.is_some_and(|number| number > 1) && !repeats_a_square()
}

fn read_game(text: &str, default: &Setup) -> Result<Record, Problem> {
    if text.starts_with('{') {
        return json::read_line(text);
    }
    if Record::is_link(text) {
        return Ok(Record::from_link(text)?);
    }
    if let Ok(start) = text.parse::<disc::Obf>() {
        let setup = disc::Setup::default()
            .with_start(start)
            .map_err(SetupError::from)?;
        return Ok(Game::new(setup.into()).into());
    }
    let (first_word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let (setup, moves) = match first_word.trim_end_matches(':').parse::<Setup>() {
        Ok(named) if named.name() != default.name() => (named, rest),
        Ok(_) => (default.clone(), rest),
        Err(_) if first_word.eq_ignore_ascii_case("start") => (default.clone(), rest),
        Err(_) => (default.clone(), text),
    };
    let mut game = Game::new(setup);
    match game.play_text(moves) {
        Err(error) if !only_closing_marks(&game, moves, &error) => Err(error.into()),
        _ => Ok(game.into()),
    }
}

/// Programs end a finished game with the passes that showed it was over, and people with the result.
fn only_closing_marks(game: &Game, moves: &str, error: &MoveError) -> bool {
    let (MoveError::Unreadable { number, .. } | MoveError::Illegal { number, .. }) = error;
    let is_result = |token: &str| {
        token
            .chars()
            .all(|c| c.is_ascii_digit() || "+-–:()/".contains(c))
    };
    let mut rest = disc_tokens(moves).into_iter().skip(number - 1);
    game.setup().as_disc().is_some()
        && game.position().outcome().is_some()
        && rest.all(|token| token == "pass" || is_result(token))
}
