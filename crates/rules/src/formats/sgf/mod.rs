//! SGF: GNU Backgammon's own format, in which a tree is one game of a match, and Othello's.

mod backgammon;
mod othello;
mod tokens;
mod write;

pub(super) use write::write;

use super::file::{Reader, between, single};
use super::{Entry, Problem, tags};
use crate::Details;
use crate::text::excerpt;
use tokens::{Property, Token, tokens};

const OTHELLO: &str = "2";
const BACKGAMMON: &str = "6";

pub(super) static READER: Reader = Reader {
    claims,
    split: |text, _| between(starts(text), text.len()),
    read: |text, _| read(text).unwrap_or_else(|problem| single(Err(problem))),
};

/// GGF looks alike, but names its game in words and gives its board as `BO`.
fn claims(line: &str, onward: &str) -> bool {
    let head = &onward[..onward.floor_char_boundary(1000)];
    let opens = line.starts_with('(') && head.trim_start()[1..].trim_start().starts_with(';');
    let numbers_game = head
        .split("GM[")
        .nth(1)
        .map(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    opens && !head.contains("BO[") && numbers_game.unwrap_or(head.contains("FF["))
}

/// The properties of a tree's first node.
fn root(tree: &str) -> impl Iterator<Item = Property<'_>> {
    tokens(tree).skip(2).map_while(|(_, token)| match token {
        Token::Property(property) => Some(property),
        _ => None,
    })
}

/// Where each tree starts, but for those that are the later games of a match.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    let is_later = |at: usize| {
        let number = |it: Property| {
            it.values()
                .find_map(|value| value.strip_prefix("game:")?.parse::<u32>().ok())
        };
        root(&text[at..])
            .filter(|it| it.key == "MI")
            .find_map(number)
            > Some(0)
    };
    let trees = tokens(text).filter(|(_, token)| matches!(token, Token::Open { depth: 0 }));
    let trees = trees.map(|(at, _)| at).enumerate();
    trees.filter_map(move |(index, at)| (index == 0 || !is_later(at)).then_some(at))
}

fn read(text: &str) -> Result<Vec<Entry>, Problem> {
    let game = root(text).find(|it| it.key == "GM").map(|it| it.text());
    match game.as_deref() {
        Some(BACKGAMMON) => backgammon::read(text),
        Some(OTHELLO) => Ok(single(othello::read(text))),
        None | Some("1") => Err(Problem::OtherGame("Go".into())),
        Some(other) => Err(Problem::OtherGame(excerpt(&format!("SGF game {other}")))),
    }
}

/// Keeps what both games say alike. `players` are the keys of the sides' names.
fn note(details: &mut Details, property: &Property, players: [&str; 2]) {
    let value = || tags::known(&property.text());
    match property.key {
        "EV" => details.event = value(),
        "PC" => details.site = value(),
        "DT" => details.date = value().map(|date| date.replace('-', ".")),
        "GC" | "C" => details.comments.extend(value()),
        key if let Some(side) = players.iter().position(|&it| it == key) => {
            details.players[side] = value()
        }
        _ => {}
    }
}
