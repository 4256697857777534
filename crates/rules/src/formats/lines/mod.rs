//! Text with a game to a line: transcripts, OBF positions, backgammon IDs and links.

mod kind;
mod split;

pub(super) use kind::is_comment;

use super::file::{Reader, single};
use super::{Problem, reversi};
use crate::disc::{self, Obf};
use crate::game::{disc_tokens, read_result};
use crate::setup::SetupText;
use crate::{Game, Record, Setup, SetupError, backgammon};
use kind::Kind;

pub(super) static READER: Reader = Reader {
    claims: |_, _| false,
    split: split::games,
    read: |text, default| single(read(text, default)),
};

/// Reads a line, with the lines that carry it on.
fn read(text: &str, default: &Setup) -> Result<Record, Problem> {
    let mut kinds = text.lines().map(|line| Kind::of(line.trim()));
    let first = kinds.next().unwrap_or(Kind::Prose);
    let more: Vec<&str> = kinds.filter_map(Kind::continuation).collect();
    let joined = |first: &str| format!("{first} {}", more.join(" "));
    match first {
        Kind::Link(link) => Ok(Record::from_link(link)?),
        Kind::Id(id) => {
            let setup = backgammon::Setup::from_id(&joined(id))
                .map_err(|error| SetupError::Backgammon(error.into()))?;
            Ok(Game::new(setup.into()).into())
        }
        Kind::Position(rest) => transcript(Setup::default(), &joined(rest)),
        Kind::Named(name, rest) => {
            let named: Setup = name.parse()?;
            let has_map = default
                .as_disc()
                .is_some_and(|setup| setup.custom_map().is_some());
            let setup = if has_map && named.name() == default.name() {
                default.clone()
            } else {
                named
            };
            transcript(setup, &joined(rest))
        }
        Kind::Moves(moves) => transcript(default.clone(), &joined(moves)),
        Kind::MatchId(_) | Kind::Mover(_) | Kind::Prose => Err(Problem::NoGame),
    }
}

/// Reads a map or a position if there is one, then moves, then perhaps a result.
fn transcript(mut setup: Setup, text: &str) -> Result<Record, Problem> {
    let mut moves = text.trim();
    let mut comments = Vec::new();
    if let Some((map, rest)) = kind::split_map(moves) {
        setup = SetupText {
            map: Some(map.to_owned()),
            ..setup.into()
        }
        .try_into()?;
        moves = rest;
    } else if let Some((start, rest)) = kind::split_position(moves) {
        setup = reversi::starting_at(&setup, start)?;
        let (rest, remark) = rest.split_once([';', '%']).unwrap_or((rest, ""));
        comments.extend(super::tags::known(remark));
        moves = rest;
    }
    let mut record = if setup.as_disc().is_some() {
        disc_game(setup, moves)?
    } else {
        let mut game = Game::new(setup);
        game.play_tokens(moves.split_whitespace().filter(|&word| word != "start"))?;
        Record::new(game)
    };
    record.details.comments = comments;
    Ok(record)
}

fn disc_game(setup: Setup, moves: &str) -> Result<Record, Problem> {
    let mut tokens = disc_tokens(moves);
    let results = tokens
        .iter()
        .rev()
        .take_while(|token| kind::is_result(token))
        .count();
    let result = tokens.split_off(tokens.len() - results).join(" ");
    tokens.retain(|token| !token.eq_ignore_ascii_case("start"));
    let mut game = Game::new(reversi::opened_by(setup, tokens.first().copied()));
    for (token, number) in tokens.into_iter().zip(1..) {
        reversi::play(&mut game, number, token)?;
    }
    if let Some(stated) = read_result(&result) {
        game = reversi::counted_as_stated(game, |score| score == stated);
    }
    let mut record = Record::new(game);
    record.details.result = super::tags::known(&result);
    Ok(record)
}

/// The game up to its cursor. Plain Reversi is squares run together, as every program reads it.
pub(super) fn write(game: &Game) -> String {
    let mut tokens = game.tokens();
    let SetupText {
        game: name,
        map,
        start,
    } = game.setup().clone().into();
    let is_implied = |start| start == Obf::MIRRORED && !tokens.is_empty();
    let is_plain = name == Setup::default().name()
        && reversi::classic(game)
            .and_then(disc::Setup::custom_start)
            .is_none_or(is_implied)
        && tokens.iter().all(|token| !token.contains(':'));
    if is_plain && !tokens.is_empty() {
        tokens.retain(|token| token != "pass");
        return tokens.concat() + "\n";
    }
    if tokens.is_empty() {
        tokens.push("start".to_owned());
    }
    let words: Vec<String> = [Some(name), map, start]
        .into_iter()
        .flatten()
        .chain(tokens)
        .collect();
    words.join(" ") + "\n"
}
