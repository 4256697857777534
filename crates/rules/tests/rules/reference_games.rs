//! Games played by a slow and literal implementation of the rules, compared at every move.

use serde::Deserialize;
use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::{Position, Setup};

/// One game of each kind, a line each.
pub(crate) const SAMPLE: &str = include_str!("../data/disc-games.jsonl");

#[derive(Deserialize)]
pub(crate) struct Reference {
    pub game: String,
    map: Option<String>,
    pub moves: Vec<String>,
    legal: Vec<String>,
    pub scores: Vec<Option<[u32; 2]>>,
}

fn agree_at_every_move(lines: &str) {
    assert!(!lines.is_empty());
    for line in lines.lines() {
        let reference: Reference = serde_json::from_str(line).unwrap();
        let mut setup: Setup = reference.game.parse().unwrap();
        assert_eq!(setup.name(), reference.game);
        if let Some(map) = &reference.map {
            setup = setup.with_map(map.parse().unwrap()).unwrap();
        }
        let mut position = Position::new(&setup);
        for (ply, expected) in reference.legal.iter().enumerate() {
            let played = &reference.moves[..ply];
            let mut legal: Vec<_> = position
                .legal_actions()
                .iter()
                .map(ToString::to_string)
                .collect();
            legal.sort();
            assert_eq!(
                &legal.join(" "),
                expected,
                "{} after {played:?}",
                reference.game
            );
            assert_eq!(
                position.score(),
                reference.scores[ply],
                "{} after {played:?}",
                reference.game
            );
            assert_eq!(position.outcome().is_some(), expected.is_empty());
            if let Some(token) = reference.moves.get(ply) {
                position.apply(&token.parse().unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn the_sample_agrees_at_every_move() {
    agree_at_every_move(SAMPLE);
}

#[test]
#[ignore = "needs TABULEIRO_TEST_DATA"]
fn shared_data_games_agree_at_every_move() {
    let files = std::fs::read_dir(crate::shared_data().join("disc-games")).unwrap();
    let paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert!(paths.len() >= 21);
    for path in paths {
        agree_at_every_move(&std::fs::read_to_string(path).unwrap());
    }
}
