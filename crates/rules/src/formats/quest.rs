//! A game as Othello Quest gives it, in JSON.

use serde_json::Value;

use super::json::malformed;
use super::{Problem, reversi, tags};
use crate::text::excerpt;
use crate::{Game, Record, Setup};

/// The game, which may be wrapped in the site's message.
pub(super) fn game_in(value: &Value) -> Option<&Value> {
    [value, &value["args"][0]]
        .into_iter()
        .find(|game| game["position"]["moves"].is_array())
}

pub(super) fn read(quest: &Value) -> Result<Record, Problem> {
    let (kind, position) = (
        quest["gtype"].as_str().unwrap_or("reversi"),
        &quest["position"],
    );
    if !kind.starts_with("reversi") {
        return Err(Problem::OtherGame(excerpt(kind)));
    }
    let mut game = Game::new(Setup::default());
    // A dealt opening is given as its moves, or as the board after them.
    match &position["startPos"] {
        Value::Null => {}
        Value::String(start) if game.play_text(start).is_ok() => {}
        Value::String(start) => game = Game::new(reversi::starting_at(&Setup::default(), start)?),
        _ => return Err(malformed("its `startPos` cannot be read")),
    }
    let entries = || position["moves"].as_array().into_iter().flatten();
    // A pass follows from the rules.
    let moves = entries()
        .filter_map(|entry| entry["m"].as_str())
        .filter(|&it| it != "-");
    for (token, number) in moves.zip(1..) {
        reversi::play(&mut game, number, token)?;
    }
    let text = |value: &Value| tags::known(value.as_str()?);
    let mut record = Record::new(game);
    let details = &mut record.details;
    details.players = [0, 1].map(|side| text(&quest["players"][side]["name"]));
    details.site = Some("Othello Quest".to_owned());
    details.date = text(&quest["created"]).and_then(|time| Some(time.get(..10)?.replace('-', ".")));
    details.result = entries().find_map(|entry| text(&entry["s"]));
    Ok(record)
}
