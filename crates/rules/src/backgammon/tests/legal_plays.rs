//! Our plays against GNU Backgammon's.

use sha2::{Digest, Sha256};

use super::*;

fn check_rows(table: &str) -> usize {
    let check = |row: &str| {
        let fields: Vec<&str> = row.split('\t').collect();
        let position = Position::from_id(fields[0]).expect(row);
        assert_eq!(position.gnu_id(), fields[0]);
        let mut results: Vec<String> = (position.plays().iter())
            .filter(|(play, _)| !play.steps().is_empty())
            .map(|(_, board)| board.position_id(position.turn().other()))
            .collect();
        results.sort();
        assert_eq!(results.len().to_string(), fields[1], "{row}");
        let digest = hex::encode(Sha256::digest(results.join(" ")));
        assert_eq!(&digest[..16], fields[2], "{row}");
    };
    table.lines().skip(1).map(check).count()
}

#[test]
fn a_sample_agrees_with_gnu_backgammon() {
    assert_eq!(check_rows(include_str!("legal-plays.tsv")), 100);
}

#[test]
#[ignore = "needs TABULEIRO_TEST_DATA"]
fn shared_data_legal_plays_agree_with_gnu_backgammon() {
    let data = std::env::var("TABULEIRO_TEST_DATA").expect("TABULEIRO_TEST_DATA is not set");
    let table = std::fs::read_to_string(format!("{data}/backgammon/legal-plays.tsv")).unwrap();
    assert_eq!(check_rows(&table), 5000);
}
