//! Records and links as version 1 wrote them. They must open in every release: never edit them.

use serde_json::Value;
use tabuleiro_rules::formats::Format;
use tabuleiro_rules::{Record, RecordError, Rules};

pub(crate) const DISCS: &str = include_str!("../data/record-v1.json");
pub(crate) const BACKGAMMON: &str = include_str!("../data/backgammon-v1.json");
pub(crate) const LINKS: [&str; 4] = [
    "https://example.org/play/#v=1&game=reversi&moves=f5d6c3",
    "v=1&game=reversi&start=---------------------------XO------OX---------------------------_X&moves=e3",
    "#v=1&game=mapello&map=J--------J/-%23......%2A-/-........-/-........-/-...WB...-/-...BW%2A..-/-........-/-........-/-Y.......-/----------&moves=f5d6",
    "v=1&game=backgammon+match-3&dice=ABlnwP2u0LjyYY07H0qfhUHtMVUFrMJvWkHzgtqL3ZlUZ29vZCBsdWNr&moves=dice:11_dice:12_24/22,6/5",
];

#[test]
fn records_of_version_1_open_whole() {
    let mut record = Record::from_json(DISCS).unwrap();
    assert_eq!(record.game.position().score(), Some([6, 3]));
    assert_eq!(record.details.players, [Some("Pretas".into()), None]);
    record.game.go_to(1);
    record.game.play_text("f6").unwrap();
    assert_eq!(record.game.line().len(), 3);

    let record = Record::from_json(BACKGAMMON).unwrap();
    assert_eq!(record.game.position().score(), Some([1, 2]));
    assert_eq!(record.dice.unwrap().roll(2).unwrap().to_string(), "34");

    for text in [DISCS, BACKGAMMON] {
        let saved = serde_json::to_value(Record::from_json(text).unwrap()).unwrap();
        assert_eq!(saved, serde_json::from_str::<Value>(text).unwrap());
    }
}

#[test]
fn a_byte_order_mark_is_no_damage() {
    let marked = Record::from_json(&format!("\u{feff}{DISCS}"));
    assert_eq!(marked.unwrap(), Record::from_json(DISCS).unwrap());
}

#[test]
fn links_of_version_1_open_whole() {
    for (link, score) in LINKS.into_iter().zip([[5, 2], [4, 1], [6, 3], [0, 0]]) {
        let record = Record::from_link(link).unwrap();
        assert_eq!(record.game.position().score(), Some(score));
        assert!(link.ends_with(&record.to_link()), "{}", record.to_link());
    }
}

#[test]
fn an_unfinished_game_is_shared_without_its_seed() {
    let mut record = Record::from_json(BACKGAMMON).unwrap();
    let seeds = |record: &Record| {
        let json = Record::from_json(&Format::Json.write(record).unwrap());
        [json, Record::from_link(&record.to_link())]
            .map(|copy| copy.unwrap().dice.unwrap().seed().is_some())
    };
    assert_eq!(seeds(&record), [false; 2]);
    record
        .game
        .play_text("next resign:1:single accept")
        .unwrap();
    assert_eq!(seeds(&record), [true; 2]);
}

#[test]
fn a_newer_record_is_told_from_a_damaged_one() {
    let changed = |from, to| Record::from_json(&DISCS.replace(from, to)).unwrap_err();
    assert_eq!(
        changed("\"version\": 1", "\"version\": 2"),
        RecordError::Newer(2)
    );
    assert_eq!(Record::from_link("v=7&other"), Err(RecordError::Newer(7)));
    assert!(matches!(changed("\"e6\"", "\"a8\""), RecordError::Move(_)));
    assert!(matches!(changed("mapello", "chess"), RecordError::Setup(_)));
    for (from, to) in [
        ("\"ply\": 2", "\"ply\": 4"),
        ("\"after\": 1", "\"after\": 9"),
        ("}", ""),
    ] {
        assert!(
            matches!(changed(from, to), RecordError::Malformed(_)),
            "{to}"
        );
    }
}
